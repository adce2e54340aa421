/* Looks for a few boxes that lose the position at the start of the maze. It tries ever larger
 * groups round each suspect, and then all of them again with more effort. */
#pragma once

#include "solver/deadlock/few_boxes.h"

typedef struct LosingGroups LosingGroups;

/* Borrows few. The suspects are boxes, the likeliest first; the others follow in later rounds. */
LosingGroups *losing_groups_new(FewBoxes *few, const Maze *maze, const Ints *suspects,
                                int most_boxes);
void losing_groups_free(LosingGroups *groups);

/* Tries one group. FEW_LOST if that loses, and FEW_FREE once there is none left to try. */
FewOutcome losing_groups_try_next(LosingGroups *groups, Budget *budget);

/* The group last tried: its boxes, and after them the goals that no other box is on. */
const Word *losing_groups_last(const LosingGroups *groups);
