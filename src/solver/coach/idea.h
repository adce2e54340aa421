/* The thought behind a solution's next moves. Each is true of that solution, and `must` is set only
 * where it is proved of every solution. */
#pragma once

#include "base/array.h"
#include "core/position.h"
#include "solver/query.h"

typedef enum {
    IDEA_FILL_GOAL,  /* `cell` is filled next. Must: before the goals in `later` */
    IDEA_PARK_BOX,   /* `box` waits on `cell`, and moves on later. Never a must */
    IDEA_LEAVE_GOAL, /* `box` comes off its goal. Must: it cannot stay there */
    IDEA_KEEP_DOOR,  /* boxes have yet to pass through `cell`. Must: it cannot stay blocked */
} IdeaKind;

typedef struct {
    IdeaKind kind;
    bool must;
    int box, cell; /* SOK_NO_CELL where the kind has none */
    Ints later;
} Idea;

/* The solution wins from the position, and has a push. The limits are for proving a must. */
Idea idea_find(const SokPosition *position, const char *solution, Limits limits);
void idea_free(Idea *idea);

/* The goals in the order that the solution fills them for good. Those whose box never moves are
 * left out. */
Ints idea_goal_order(const SokPosition *position, const char *solution);
