/* Drawing a position. The window, the thumbnails and `boxman render` all come through here. */
#pragma once

#include "core/position.h"
#include "render/tiles.h"

/* In pixels: the part of the target to draw in, the board's top left corner, and a cell's size. */
typedef struct {
    SDL_Rect area;
    int x, y, tile;
} Placement;

/* The player, and the box that he pushes, may be on their way: `lag` cells short of where the
 * position has them. */
typedef struct {
    SokDirection facing;
    Pose pose;
    double lag;
    bool pushing;
} Stride;

Placement board_fit(const Skin *skin, const SokGrid *grid, SDL_Rect area, int margin);
int board_cell_at(const Placement *placement, const SokGrid *grid, int x,
                  int y); /* or SOK_NO_CELL */
SDL_Rect board_cell_rect(const Placement *placement, const SokGrid *grid, int cell);

void board_draw_ground(Tiles *tiles, Target target, const Placement *placement,
                       const SokGrid *grid);
void board_draw_pieces(Tiles *tiles, const Placement *placement, const SokPosition *position,
                       Stride stride);

/* The whole board and nothing else. Outside the walls it is transparent, unless `filled`. */
SDL_Surface *board_image(Tiles *tiles, const SokPosition *position, int tile, SokDirection facing,
                         bool filled);
