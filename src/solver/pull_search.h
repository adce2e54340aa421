/* The one search of the generator and the rating. It begins with every box on a goal, and pulls
 * them off, a layer of single pulls at a time:
 *
 *     layer 0      layer 1      layer 2
 *     #*@  #       #.$@ #       #. $@#
 *
 * A position's layer is the fewest pushes that solve it, and of the ways that long, the one with
 * the fewest changes of box is kept. Where a layer is too wide, only its most promising positions
 * are followed (a beam search). It uses the solver's board, but none of its proofs or guidance, so
 * no tuning of the solver changes a rating or what a seed gives. */
#pragma once

#include "core/position.h"
#include "solver/query.h"

/* Of a position, and the solution that undoes the pulls that led to it. */
typedef struct {
    int pushes;
    int returns; /* changes to a box that has been pushed before */
    int away;    /* pushes that take a box further from the nearest goal */
    int on_goals;
} ScrambleCounts;

typedef struct {
    int (*estimate)(const ScrambleCounts *counts); /* how hard that looks */
    int ceiling;               /* positions with a higher estimate are passed over */
    int width;                 /* how many positions of each layer to go on from */
    int most_positions;        /* it goes no deeper once it has met so many */
    const atomic_bool *cancel; /* may be NULL; a cancelled search finds nothing */
} ScrambleQuery;

typedef struct {
    int estimate;      /* 0 if no position was found */
    SokPosition start; /* these two are set only if one was */
    char *solution;
    int64_t work;
} Scramble;

/* Makes a start from a finished position: the one that looks hardest. */
Scramble scramble_from(const SokPosition *packed, ScrambleQuery query);
void scramble_free(Scramble *scramble);

/* Pulls until it comes to the start. The answer's steps are the positions that it went on
 * from. It has no letters if the search gave up, which proves nothing. */
Answer pull_to_start(const SokPosition *start, Limits limits);

/* Per cell: the pushes that a lone box needs from there to the nearest goal, or a large number if
 * it can reach none. The caller frees it. */
int *goal_distances(const SokPosition *position);
