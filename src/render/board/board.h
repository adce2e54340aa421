/* Drawing a position. The window, the thumbnails and `boxman render` all come through here. */
#pragma once

#include "core/position.h"
#include "render/board/tiles.h"

/* In pixels: the part of the target to draw in, the board's top left corner, and a cell's size. */
typedef struct {
    SDL_Rect area;
    int x, y, tile;
    SDL_Point origin; /* added to a cell's place to choose its variant, for a grid that grows */
    bool bare;        /* without props */
} Placement;

/* The player, and the box that he pushes, may be on their way: `lag` cells short of where the
 * position has them. */
typedef struct {
    SokDirection facing;
    Pose pose;
    double lag;
    bool pushing;
    int64_t since; /* the clock's time when the pose began, if its animation must start with it */
    const int *homes; /* see box_homes.h; NULL if no box has moved */
    double hop;       /* how far the player is off the ground, in cells */
    int bouncing_box; /* its cell, or SOK_NO_CELL */
    double bounce;    /* and how far that is; it swells as it rises */
} PlayerMotion;

/* How many cells what is tall may reach above the top row. */
double board_headroom(Tiles *tiles, const SokGrid *grid);
Placement board_fit(Tiles *tiles, const SokGrid *grid, SDL_Rect area, int margin);
int board_cell_at(const Placement *placement, const SokGrid *grid, int x,
                  int y); /* or SOK_NO_CELL */
SDL_Rect board_cell_rect(const Placement *placement, const SokGrid *grid, int cell);
uint32_t board_cell_seed(const Placement *placement, const SokGrid *grid, int cell);

void board_draw_ground(Tiles *tiles, Target target, const Placement *placement,
                       const SokGrid *grid);
void board_draw_pieces(Tiles *tiles, const Placement *placement, const SokPosition *position,
                       PlayerMotion motion);
/* With the tall walls. If anything is tall they go from the back row to the front; otherwise, and
 * within a row, in the order given. */
void board_draw_figures(Tiles *tiles, const Placement *placement, const SokGrid *grid,
                        const Figures *figures);

/* The whole board with its headroom. Outside the walls it is transparent, unless `filled`. */
SDL_Surface *board_image(Tiles *tiles, const SokPosition *position, int tile, PlayerMotion motion,
                         bool filled);
