/* Pares a proof that the start of the maze is lost down to the boxes and goals that it needs. */
#pragma once

#include "solver/deadlock/few_boxes.h"

/* The boxes lose, with no other box on the goals. Afterwards fewer of each may do so. */
void culprits_pare_boxes(FewBoxes *few, const Maze *maze, Word *boxes, Word *goals, Budget *budget);
void culprits_pare_goals(FewBoxes *few, const Maze *maze, Word *boxes, Word *goals, Budget *budget);

/* By any kind of exit. FEW_FREE is certain. */
FewOutcome culprits_test(FewBoxes *few, const Word *boxes, const Word *goals, int effort);
