/* The idea of each chapter, defined so that a search can prove that a level needs it. Each takes a
 * level that can be won, within the limits of restricted.h. */
#pragma once

#include "core/position.h"

/* It has at most four boxes, and can be won in 50 moves. */
bool is_a_first_step(const SokPosition *start);

/* Of its two boxes, one must pass up the nearer goal: it cannot be won with the pairing of boxes
 * and goals that is shorter, counted along rows and columns. */
bool needs_the_farther_goal(const SokPosition *start);

/* It cannot be won if a box that enters a corridor, with a wall on either hand, must be pushed
 * straight on until it is out or on a goal. */
bool needs_a_box_left_in_a_corridor(const SokPosition *start);

/* It cannot be won if no box may be pushed both left and right, or both up and down. */
bool needs_going_round(const SokPosition *start);

/* It cannot be won if each box must go home in one journey. */
bool needs_parking(const SokPosition *start);

/* It has several goals, all empty, and every solution fills them for good in the same order. */
bool needs_one_goal_order(const SokPosition *start);

/* It cannot be won if the boxes that start on goals may not leave them. */
bool needs_leaving_home(const SokPosition *start);

/* It has at most seven cells for each box, and cannot be won if any empty one is walled up. */
bool needs_every_cell(const SokPosition *start);

/* Going round and parking, and at least one of the corridor, the goal order and leaving home. */
bool needs_three_ideas(const SokPosition *start);
