/* Where the walls, the boxes and the player stand, and the rules by which they move. */
#pragma once

#include "core/grid.h"

typedef enum { STEP_BLOCKED, STEP_WALK, STEP_PUSH } Step;

typedef struct {
    Grid grid;
    int player; /* NO_CELL in a drawing that has none */
    int boxes, placed;
} Position;

/* From XSB rows, each ended by a newline. Any drawing will do; level_new() is what judges it. */
Position position_from_text(const char *board);
char *position_to_text(const Position *position);
Position position_copy(const Position *position);
void position_free(Position *position);

Step position_step(Position *position, Direction direction);
void position_step_back(Position *position, Direction direction, Step step);

/* A level whose boxes all start on goals is solved only after a push. */
static inline bool position_is_solved(const Position *position, int pushes)
{
    return position->placed == position->boxes && pushes > 0;
}

/* The cell's XSB character, and the flags that such a character stands for. */
char position_symbol(const Position *position, int cell);
int position_symbol_flags(char symbol);
