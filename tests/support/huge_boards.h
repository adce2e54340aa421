/* Boards of the largest size, each shaped to make some loop of the solver as long as it can be.
 * The tests and bench/limits.c share them. */
#pragma once

#include "base/text.h"
#include "core/position.h"

enum { HUGE_SIDE = SOK_GRID_LIMIT, HUGE_MIDDLE = HUGE_SIDE / 2, HUGE_LAST = HUGE_SIDE - 2 };

/* The symbol for a cell inside the outer wall. The player is put in the top left corner. */
typedef char HugeShape(int x, int y);

static inline bool huge_is_inside(int x, int y, int margin)
{
    return MIN(x, y) > margin && MAX(x, y) <= HUGE_LAST - margin;
}

/* Boxes above the middle, and goals as their mirror image. */
static inline char huge_mirrored(bool marked, int y)
{
    if (!marked || y == HUGE_MIDDLE)
        return ' ';
    return y < HUGE_MIDDLE ? '$' : '.';
}

static inline char huge_chessboard(int x, int y)
{
    return huge_mirrored(huge_is_inside(x, y, 1) && (x + y) % 2 == 0, y);
}

static inline char huge_lattice(int x, int y)
{
    return huge_mirrored(huge_is_inside(x, y, 2) && x % 3 == 1 && y % 3 == 1, y);
}

static inline char huge_long_row(int x, int y)
{
    return huge_mirrored(huge_is_inside(x, y, 2) && abs(y - HUGE_MIDDLE) == 60 && x % 2, y);
}

/* Few enough boxes for a packing plan and the assignment bound. */
static inline char huge_short_row(int x, int y)
{
    return huge_mirrored(abs(y - HUGE_MIDDLE) == 60 && x % 16 == 0, y);
}

static inline char huge_pillars(int x, int y)
{
    if (x % 2 == 0 && y % 2 == 0)
        return '#';
    return huge_mirrored(abs(y - HUGE_MIDDLE) == 60 && x % 12 == 3, y);
}

/* The finished position has thousands of regions, and each is a root of the backward search. */
static inline char huge_pockets(int x, int y)
{
    if (y == 2 && (x == 2 || x == 4))
        return x == 2 ? '$' : '.';
    return y > 4 && (x + y) % 2 ? '*' : ' ';
}

/* Staircases of boxes, which come loose one at a time from their ends. */
static inline char huge_stairs(int x, int y)
{
    if (y == 2 && (x == 2 || x == 4))
        return x == 2 ? '$' : '.';
    return huge_is_inside(x, y, 4) && (x + y) % 4 < 2 ? '*' : ' ';
}

/* One passage that bends every few cells, with boxes in halls at its two ends. */
static inline char huge_zigzag(int x, int y)
{
    bool is_hall = y < 8 || y > 248;
    if (is_hall && (y == 4 || y == 251) && x % 40 >= 20 && x % 40 < 22)
        return x % 2 ? '.' : '$';
    if (is_hall)
        return ' ';
    if (y % 4 == 0)
        return x == (y % 8 ? 1 : HUGE_LAST) ? ' ' : '#';
    return x % 2 || y % 4 == (x % 4 ? 1 : 3) ? ' ' : '#';
}

/* Rooms with doors, and a box and a goal in each. */
static inline char huge_rooms(int x, int y)
{
    if (x % 6 == 0 || y % 6 == 0)
        return x % 6 == 3 || y % 6 == 3 ? ' ' : '#';
    if (x % 6 == 2 && y % 6 == 2)
        return '$';
    return x % 6 == 4 && y % 6 == 4 ? '.' : ' ';
}

/* Each box has its own corridor. */
static inline char huge_corridors(int x, int y)
{
    if (x > 1 && y % 2 == 0)
        return '#';
    if (y % 2 && (x == 3 || x == HUGE_LAST))
        return x == 3 ? '$' : '.';
    return ' ';
}

static const struct {
    const char *name;
    HugeShape *shape;
    int side;
} huge_shapes[] = {
    {"chessboard", huge_chessboard, HUGE_SIDE},
    {"lattice", huge_lattice, HUGE_SIDE},
    {"long row", huge_long_row, HUGE_SIDE},
    {"short row", huge_short_row, HUGE_SIDE},
    {"pillars", huge_pillars, HUGE_SIDE},
    {"pockets", huge_pockets, HUGE_SIDE},
    {"stairs", huge_stairs, HUGE_SIDE},
    {"zigzag", huge_zigzag, HUGE_SIDE},
    {"rooms", huge_rooms, HUGE_SIDE},
    {"corridors", huge_corridors, HUGE_SIDE},
    /* The largest that the corral proofs, and the matching of boxes to goals, take on. */
    {"small pockets", huge_pockets, 87},
    {"small rooms", huge_rooms, 85},
    {"smaller pockets", huge_pockets, 71},
};

/* With a side less than HUGE_SIDE it is the top left corner, which suits only some shapes. */
static inline SokPosition huge_position(HugeShape *shape, int side)
{
    Text board = {0};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            if (MIN(x, y) == 0 || MAX(x, y) == side - 1)
                text_add_char(&board, '#');
            else if (x == 1 && y == 1)
                text_add_char(&board, '@');
            else
                text_add_char(&board, shape(x, y));
        }
        text_add_char(&board, '\n');
    }
    SokPosition position = sok_position_from_text(board.data);
    text_free(&board);
    return position;
}

static inline void huge_repeat(Text *letters, const char *moves, int times)
{
    for (int i = 0; i < times; i++)
        text_add(letters, moves);
}

/* Solves huge_pockets and huge_stairs, after pushing the loose box to and fro: 10 moves a round. */
static inline char *huge_dawdling_solution(int rounds)
{
    Text letters = {0};
    text_add(&letters, "d");
    huge_repeat(&letters, "RurrdLulld", rounds);
    text_add(&letters, "RR");
    return text_take(&letters);
}

static inline char *huge_corridors_solution(void)
{
    Text letters = {0};
    for (int y = 1; y <= HUGE_LAST; y += 2) {
        huge_repeat(&letters, "r", HUGE_LAST - 2);
        huge_repeat(&letters, "l", HUGE_LAST - 2);
        huge_repeat(&letters, "d", y < HUGE_LAST ? 2 : 0);
    }
    return text_take(&letters);
}
