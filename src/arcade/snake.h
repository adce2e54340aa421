/* The rules of Snake: eat, grow, and run into nothing. */
#pragma once

#include "arcade/round.h"
#include "base/array.h"

enum { SNAKE_LARGE_FIELD = 30, SNAKE_SMALL_FIELD = 15, SNAKE_QUEUED_TURNS = 3 };

typedef struct {
    Round round;
    Ints body;   /* cells, head first */
    int vacated; /* the tail's cell before the last tick; SOK_NO_CELL if it did not move */
    SokDirection facing, turns[SNAKE_QUEUED_TURNS];
    int turn_count;
    int food; /* SOK_NO_CELL once the field is full */
} Snake;

Snake snake_new(int side, uint64_t seed); /* the side includes the walls, and is at least 6 */
void snake_free(Snake *snake);
void snake_steer(Round *round, SokDirection direction);
void snake_steer_toward(Round *round, int cell); /* a turn to the side that it lies on */
void snake_tick(Round *round);
