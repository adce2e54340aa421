/* How much of the current line is winnable, and from where it is lost. It is worked out on another
 * thread; until then, what was known of the moves that have not changed still holds. */
#pragma once

#include "play/insight.h"
#include "play/task.h"

/* A zeroed one is ready for line_fate_follow(). */
typedef struct {
    Fate fate;
    Insight insight;
    Text letters; /* the line, with its undone moves */
    int revision; /* of the session */
    bool is_stale;
    Task *task;
    int unchanged; /* the moves that are as they were when the task began */
} LineFate;

/* Returns whether the fate has changed. */
bool line_fate_follow(LineFate *line, const Session *session, Insight insight, Tasks *tasks);
void line_fate_free(LineFate *line);
