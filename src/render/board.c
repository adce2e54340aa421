#include "render/board.h"

#include <math.h>

Placement board_fit(const Skin *skin, const SokGrid *grid, SDL_Rect area, int margin)
{
    int tile = skin_tile_size(skin, MIN((area.w - 2 * margin) / MAX(grid->width, 1),
                                        (area.h - 2 * margin) / MAX(grid->height, 1)));
    return (Placement){.area = area,
                       .x = area.x + (area.w - tile * grid->width) / 2,
                       .y = area.y + (area.h - tile * grid->height) / 2,
                       .tile = tile};
}

static int cells_in(int pixels, int tile)
{
    return (int)floor((double)pixels / tile);
}

int board_cell_at(const Placement *placement, const SokGrid *grid, int x, int y)
{
    if (!placement->tile || !SDL_PointInRect(&(SDL_Point){x, y}, &placement->area))
        return SOK_NO_CELL;
    int column = cells_in(x - placement->x, placement->tile),
        row = cells_in(y - placement->y, placement->tile);
    return column >= 0 && row >= 0 && column < grid->width && row < grid->height
               ? sok_grid_cell(grid, column, row)
               : SOK_NO_CELL;
}

SDL_Rect board_cell_rect(const Placement *placement, const SokGrid *grid, int cell)
{
    int tile = placement->tile;
    return (SDL_Rect){.x = placement->x + sok_grid_x(grid, cell) * tile,
                      .y = placement->y + sok_grid_y(grid, cell) * tile,
                      .w = tile,
                      .h = tile};
}

typedef struct {
    int left, top, right, bottom;
} CellRange;

static CellRange cells_in_view(const Placement *placement)
{
    SDL_Rect area = placement->area;
    int x = area.x - placement->x, y = area.y - placement->y, tile = placement->tile;
    return (CellRange){.left = cells_in(x, tile),
                       .top = cells_in(y, tile),
                       .right = cells_in(x + area.w - 1, tile),
                       .bottom = cells_in(y + area.h - 1, tile)};
}

void board_draw_ground(Tiles *tiles, Target target, const Placement *placement, const SokGrid *grid)
{
    enum { SMALLEST_PATTERN = 8 };
    tiles_use(tiles, target, placement->tile);
    CellRange view = cells_in_view(placement);
    bool patterned = picture_exists(skin_picture(tiles_skin(tiles), SPRITE_BACKGROUND)) &&
                     (target.surface || placement->tile >= SMALLEST_PATTERN);
    /* The rim is drawn too, for the shadows that fall on it. */
    if (!patterned)
        view = (CellRange){.left = MAX(view.left, 0),
                           .top = MAX(view.top, 0),
                           .right = MIN(view.right, grid->width),
                           .bottom = MIN(view.bottom, grid->height)};
    for (int row = view.top; row <= view.bottom; row++) {
        for (int column = view.left; column <= view.right; column++) {
            int x = placement->x + column * placement->tile,
                y = placement->y + row * placement->tile;
            bool on_grid = column >= 0 && row >= 0 && column <= grid->width && row <= grid->height;
            if (patterned)
                tiles_draw(tiles, SPRITE_BACKGROUND, x, y);
            if (on_grid)
                tiles_draw_ground(tiles, grid, sok_grid_cell(grid, column, row), x, y);
        }
    }
}

void board_draw_pieces(Tiles *tiles, const Placement *placement, const SokPosition *position,
                       Stride stride)
{
    const SokGrid *grid = &position->grid;
    CellRange view = cells_in_view(placement);
    int offset = sok_grid_offset(grid, stride.facing),
        back = (int)lround(stride.lag * placement->tile);
    int dx = -back * sok_direction_x(stride.facing), dy = -back * sok_direction_y(stride.facing);
    int short_by = stride.lag > 0.35 ? offset : 0; /* a piece changes its look as it arrives */
    for (int row = MAX(view.top - 1, 0); row <= MIN(view.bottom + 1, grid->height - 1); row++) {
        for (int column = MAX(view.left - 1, 0); column <= MIN(view.right + 1, grid->width - 1);
             column++) {
            int cell = sok_grid_cell(grid, column, row);
            if (!sok_grid_has(grid, cell, SOK_CELL_BOX))
                continue;
            bool moving = stride.pushing && cell == position->player + offset;
            SDL_Rect at = board_cell_rect(placement, grid, cell);
            Sprite sprite = sok_grid_has(grid, cell - (moving ? short_by : 0), SOK_CELL_GOAL)
                                ? SPRITE_BOX_ON_GOAL
                                : SPRITE_BOX;
            tiles_draw(tiles, sprite, at.x + (moving ? dx : 0), at.y + (moving ? dy : 0));
        }
    }
    if (position->player == SOK_NO_CELL)
        return;
    SDL_Rect at = board_cell_rect(placement, grid, position->player);
    tiles_draw_player(tiles, stride.facing, stride.pose,
                      sok_grid_has(grid, position->player - short_by, SOK_CELL_GOAL), at.x + dx,
                      at.y + dy);
}

SDL_Surface *board_image(Tiles *tiles, const SokPosition *position, int tile, SokDirection facing,
                         bool filled)
{
    SDL_Surface *image = pixels_new(position->grid.width * tile, position->grid.height * tile);
    SDL_Color color = tiles_skin(tiles)->colors[COLOR_BACKGROUND];
    if (filled)
        SDL_FillRect(image, NULL, SDL_MapRGB(image->format, color.r, color.g, color.b));
    Placement placement = {.area = pixels_bounds(image), .tile = tile};
    board_draw_ground(tiles, (Target){.surface = image}, &placement, &position->grid);
    board_draw_pieces(tiles, &placement, position, (Stride){.facing = facing});
    return image;
}
