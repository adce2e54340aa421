/* How much of the current line is winnable, and from where it is lost. It is worked out on another
 * thread; until then, what was known of the moves that have not changed still holds. */
#pragma once

#include "base/task.h"
#include "play/lines/spoiler_policy.h"

/* A zeroed one is ready for line_winnability_follow(). */
typedef struct {
    WinnableRange range;
    SpoilerPolicy spoilers;
    Text letters; /* the line, with its undone moves */
    int revision; /* of the session */
    bool is_stale;
    Task *task;
    int unchanged; /* the moves that are as they were when the task began */
} LineWinnability;

/* Returns whether the range has changed. */
bool line_winnability_follow(LineWinnability *line, const Session *session, SpoilerPolicy spoilers,
                             Tasks *tasks);
void line_winnability_free(LineWinnability *line);
