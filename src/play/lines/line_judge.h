/* Decides whether the ends of lines can be won, one at a time on another thread. */
#pragma once

#include "base/task.h"
#include "play/lines/line_ends.h"
#include "play/lines/spoiler_policy.h"

typedef struct {
    Tasks *tasks;
    const Session *session;
    SpoilerPolicy spoilers;
    Knowledge knowledge; /* the spoiler policy's, and what has been learnt since */
    Task *task;          /* drop it before the ends are listed again */
    int index;           /* of the end that the task is for */
} LineJudge;

LineJudge line_judge_new(Tasks *tasks, const Session *session, SpoilerPolicy spoilers);
void line_judge_free(LineJudge *judge);

/* Works on the ends from `first` to before `end`. Returns whether one of them has changed. */
bool line_judge_tick(LineJudge *judge, LineEnds *ends, int first, int end);
