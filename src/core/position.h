/* Where the walls, the boxes and the player stand, and the rules by which they move. */
#pragma once

#include "grid.h"

SOK_BEGIN_DECLS

typedef enum { SOK_STEP_BLOCKED, SOK_STEP_WALK, SOK_STEP_PUSH } SokStep;

typedef struct {
    SokGrid grid;
    int player;        /* SOK_NO_CELL in a drawing that has none */
    int boxes, placed; /* all of them, and those on goals */
} SokPosition;

/* From XSB rows, each ended by a newline. Any drawing will do: sok_level_new() judges it. */
SokPosition sok_position_from_text(const char *board);
char *sok_position_to_text(const SokPosition *position);
SokPosition sok_position_copy(const SokPosition *position);
void sok_position_free(SokPosition *position);

SokStep sok_position_step(SokPosition *position, SokDirection direction);
void sok_position_step_back(SokPosition *position, SokDirection direction, SokStep step);

/* A level whose boxes all start on goals is solved only after a push: the player must take a box
 * off its goal and bring it back.
 *
 *     #######
 *     #     #
 *     #@*   #      not solved until RurrdL is played
 *     #######
 */
static inline bool sok_position_is_solved(const SokPosition *position, int pushes)
{
    return position->placed == position->boxes && pushes > 0;
}

/* The cell's XSB character, and the flags that such a character stands for. */
char sok_position_symbol(const SokPosition *position, int cell);
int sok_position_symbol_flags(char symbol);

SOK_END_DECLS
