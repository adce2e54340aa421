/* A search with only some of the boxes on the board. The others can only be in the way, so what is
 * lost without them is lost. They might fill any goal that a box could be pushed onto at some
 * moment; the goals that never give them that chance are left to the few. Here the upper box is
 * on a goal, and yet it loses alone: the player must stand there to fill the other.
 *
 *     #####
 *     #* .#
 *     #  ##
 *     # $ #
 *     # @ #
 *     #####
 */
#pragma once

#include "solver/deadlock/detector.h"

typedef enum { FEW_LOST, FEW_FREE, FEW_UNDECIDED } FewOutcome;

/* A box vanishes once it can be taken to an exit, which makes the search smaller and weaker. */
typedef enum { EXIT_AT_GOALS, EXIT_NEARBY, EXIT_FURTHER, EXIT_NOWHERE, EXIT_KINDS } Exits;

typedef struct {
    const Word *boxes;
    const Word *goals; /* that none of the other boxes is on; any of them may be left out */
    Exits exits;
    int effort; /* positions */
} FewQuery;

typedef struct FewBoxes FewBoxes;

FewBoxes *few_boxes_new(Detector *detector, Macro *macro); /* borrows both */
void few_boxes_free(FewBoxes *few);

/* The player starts where the maze has him. FEW_FREE is certain only with EXIT_NOWHERE. */
FewOutcome few_boxes_search(FewBoxes *few, FewQuery query);

/* Whether some floor was shut off from the player in every position of the last search. */
bool few_boxes_stayed_sealed(const FewBoxes *few);
