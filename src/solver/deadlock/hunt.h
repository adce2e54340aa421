/* Looks for a few boxes that lose the position at the start of the maze. It tries ever larger
 * groups round each suspect, and then all of them again with more effort. */
#pragma once

#include "solver/deadlock/few_boxes.h"

typedef struct Hunt Hunt;

/* Borrows few. The suspects are boxes, the likeliest first; the others follow in later rounds. */
Hunt *hunt_new(FewBoxes *few, const Maze *maze, const Ints *suspects, int most_boxes);
void hunt_free(Hunt *hunt);

/* Tries one group. FEW_LOST if that loses, and FEW_FREE once there is none left to try. */
FewOutcome hunt_try_next(Hunt *hunt, Budget *budget);

/* The group last tried: its boxes, and after them the goals that no other box is on. */
const Word *hunt_group(const Hunt *hunt);
