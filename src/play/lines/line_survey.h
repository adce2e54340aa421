/* Finds how much of a line can be won, on another thread. */
#pragma once

#include "base/task.h"
#include "play/lines/spoiler_policy.h"

typedef struct {
    SokLevel *level;
    char *letters;
    Knowledge knowledge;
    bool has_knowledge, tells_stuck;
    double seconds;
    Winnability winnability; /* of its end, after a search of so many seconds; */
    WinnableRange range;     /* or, with no seconds, what is known without one */
} LineSurvey;

/* It copies what it is given. Its result is the LineSurvey. */
Task *line_survey_start(Tasks *tasks, const SokLevel *level, const char *letters,
                        SpoilerPolicy spoilers, double seconds);
