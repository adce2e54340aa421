#include "ui/parts/measure_words.h"

#include "base/translate.h"

static const struct {
    const char *name, *meaning;
} words[SOK_MEASURE_COUNT] = {
    [SOK_MEASURE_MOVES] = {N_("Moves"), N_("Moves: every step, with a box or without.")},
    [SOK_MEASURE_PUSHES] = {N_("Pushes"), N_("Pushes: the steps that move a box.")},
    [SOK_MEASURE_BOX_LINES] =
        {N_("Box lines"), N_("Box lines: pushing a box straight on counts once, however far.")},
    [SOK_MEASURE_BOX_CHANGES] = {N_("Box changes"),
                                 N_("Box changes: how often you start on a different box.")},
    [SOK_MEASURE_PUSHING_SESSIONS] = {N_("Pushing sessions"),
                                      N_("Pushing sessions: pushes with no walk between them "
                                         "count once.")},
    [SOK_MEASURE_PLAYER_LINES] = {N_("Player lines"),
                                  N_("Player lines: going straight on counts once, however far.")},
};

const char *measure_name(SokMeasure measure)
{
    return translate(words[measure].name);
}

const char *measure_meaning(SokMeasure measure)
{
    return translate(words[measure].meaning);
}
