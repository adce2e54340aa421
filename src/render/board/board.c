/* A board is drawn in two passes: first the ground, which is all that lies flat, and then the
 * figures that stand on it. A tall sprite overhangs the row behind it, so where a skin has any, the
 * figures and the tall walls are drawn together, from the back row to the front. */
#include "render/board/board.h"

#include "render/board/backdrop.h"
#include "render/board/props.h"
#include "render/board/tall_sprites.h"

#include <math.h>

enum { SMALLEST_PATTERN = 8 };

static double tallest_piece(Tiles *tiles)
{
    static const Sprite pieces[] = {SPRITE_BOX,    SPRITE_BOX_ON_GOAL,
                                    SPRITE_PLAYER, SPRITE_STAND_FACING + SOK_DOWN,
                                    SPRITE_CHEER,  SPRITE_MONSTER};
    double tallest = 1;
    for (int i = 0; i < COUNT_OF(pieces); i++)
        tallest = fmax(tallest, tiles_height_in_cells(tiles, pieces[i]));
    return tallest;
}

double board_headroom(Tiles *tiles, const SokGrid *grid)
{
    double wall = tiles_wall_height(tiles), piece = tallest_piece(tiles), headroom = 0;
    for (int row = 0; row < MIN(grid->height, TALLEST_SPRITE); row++) {
        for (int column = 0; column < grid->width; column++) {
            int cell = sok_grid_cell(grid, column, row);
            if (sok_grid_has(grid, cell, SOK_CELL_WALL))
                headroom = fmax(headroom, wall - 1 - row);
            else if (sok_grid_has(grid, cell, SOK_CELL_FLOOR | SOK_CELL_BOX))
                headroom = fmax(headroom, piece - 1 - row);
        }
    }
    return headroom;
}

Placement board_fit(Tiles *tiles, const SokGrid *grid, SDL_Rect area, int margin)
{
    double headroom = board_headroom(tiles, grid);
    int across = (area.w - 2 * margin) / MAX(grid->width, 1),
        down = (int)((area.h - 2 * margin) / (MAX(grid->height, 1) + headroom));
    int tile = skin_tile_size(tiles_skin(tiles), MIN(across, down));
    int above = (int)ceil(headroom * tile);
    return (Placement){.area = area,
                       .x = area.x + (area.w - tile * grid->width) / 2,
                       .y = area.y + above + (area.h - above - tile * grid->height) / 2,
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

/* With the cells that may slide or reach into view. */
static CellRange cells_near_view(const Placement *placement, const SokGrid *grid)
{
    CellRange view = cells_in_view(placement);
    return (CellRange){.left = MAX(view.left - 1, 0),
                       .top = MAX(view.top - 1, 0),
                       .right = MIN(view.right + 1, grid->width - 1),
                       .bottom = MIN(view.bottom + TALLEST_SPRITE, grid->height - 1)};
}

static uint32_t seed_at(const Placement *placement, int column, int row)
{
    return sprite_variant_seed(placement->origin.x + column, placement->origin.y + row);
}

uint32_t board_cell_seed(const Placement *placement, const SokGrid *grid, int cell)
{
    return seed_at(placement, sok_grid_x(grid, cell), sok_grid_y(grid, cell));
}

static Figure figure_at(const Placement *placement, Sprite sprite, int column, int row)
{
    return (Figure){.sprite = sprite,
                    .seed = seed_at(placement, column, row),
                    .x = placement->x + column * placement->tile,
                    .y = placement->y + row * placement->tile};
}

/* The edge of the view may cut a prop only if it cuts the board too, which then scrolls. */
static void draw_props(Tiles *tiles, const Placement *placement, const SokGrid *grid)
{
    CellRange view = cells_in_view(placement);
    SDL_Rect area = placement->area;
    bool scrolls =
        grid->height * placement->tile > area.h || grid->width * placement->tile > area.w;
    double cells_high = tiles_height_in_cells(tiles, SPRITE_PROP);
    int rows = (int)ceil(cells_high);
    for (int row = view.top; row < view.bottom + rows; row++) {
        for (int column = view.left; column <= view.right; column++) {
            if (!props_stand_at(grid, column, row, rows))
                continue;
            Figure prop = figure_at(placement, SPRITE_PROP, column, row);
            int foot = prop.y + placement->tile;
            bool cut = foot > area.y + area.h || foot - cells_high * placement->tile < area.y;
            cut |= prop.x < area.x || prop.x + placement->tile > area.x + area.w;
            if (scrolls || !cut)
                tiles_draw_figure(tiles, &prop);
        }
    }
}

void board_draw_ground(Tiles *tiles, Target target, const Placement *placement, const SokGrid *grid)
{
    tiles_use(tiles, target, placement->tile);
    const Skin *skin = tiles_skin(tiles);
    CellRange view = cells_in_view(placement);
    bool patterned = skin_has(skin, SPRITE_BACKGROUND) &&
                     (target.surface || placement->tile >= SMALLEST_PATTERN);
    /* The rim is drawn too, for the shadows that fall on it. */
    if (!patterned)
        view = (CellRange){.left = MAX(view.left, 0),
                           .top = MAX(view.top, 0),
                           .right = MIN(view.right, grid->width),
                           .bottom = MIN(view.bottom, grid->height)};
    for (int row = view.top; row <= view.bottom; row++) {
        for (int column = view.left; column <= view.right; column++) {
            Figure here = figure_at(placement, SPRITE_BACKGROUND, column, row);
            bool on_grid = column >= 0 && row >= 0 && column <= grid->width && row <= grid->height;
            if (patterned)
                tiles_draw_figure(tiles, &here);
            if (on_grid)
                tiles_draw_ground(tiles, grid, sok_grid_cell(grid, column, row), here.seed, here.x,
                                  here.y);
        }
    }
    if (skin_has(skin, SPRITE_PROP) && !placement->bare && placement->tile >= SMALLEST_PATTERN)
        draw_props(tiles, placement, grid);
}

static void draw_tall_walls(Tiles *tiles, const Placement *placement, const SokGrid *grid, int row)
{
    CellRange near_view = cells_near_view(placement, grid);
    for (int column = near_view.left; column <= near_view.right; column++) {
        int cell = sok_grid_cell(grid, column, row);
        if (!sok_grid_has(grid, cell, SOK_CELL_WALL))
            continue;
        Figure wall = figure_at(placement, SPRITE_WALL, column, row);
        tiles_draw_wall(tiles, grid, cell, wall.seed, wall.x, wall.y);
    }
}

/* Figures that are level keep the order of their array. */
static int back_to_front(const void *first, const void *second)
{
    const Figure *a = *(const Figure *const *)first, *b = *(const Figure *const *)second;
    return a->y != b->y ? a->y - b->y : (int)(a - b);
}

void board_draw_figures(Tiles *tiles, const Placement *placement, const SokGrid *grid,
                        const Figures *figures)
{
    bool tall_walls = tiles_wall_height(tiles) > 1, tall = tall_walls;
    const Figure **order = NEW_ARRAY(const Figure *, figures->count + 1);
    for (int i = 0; i < figures->count; i++) {
        order[i] = &figures->items[i];
        tall |= tiles_height_in_cells(tiles, figures->items[i].sprite) > 1;
    }
    if (tall)
        qsort(order, (size_t)figures->count, sizeof(const Figure *), back_to_front);
    int next = 0;
    CellRange near_view = cells_near_view(placement, grid);
    for (int row = near_view.top; tall_walls && row <= near_view.bottom; row++) {
        int y = placement->y + row * placement->tile;
        for (; next < figures->count && order[next]->y < y; next++)
            tiles_draw_figure(tiles, order[next]);
        draw_tall_walls(tiles, placement, grid, row);
    }
    for (; next < figures->count; next++)
        tiles_draw_figure(tiles, order[next]);
    free(order);
}

static void hold_back(Figure *figure, const Placement *placement, PlayerMotion motion)
{
    int back = (int)lround(motion.lag * placement->tile);
    figure->x -= back * sok_direction_x(motion.facing);
    figure->y -= back * sok_direction_y(motion.facing);
}

/* A moving piece changes its look as it arrives. */
static bool looks_on_goal(const SokGrid *grid, int cell, PlayerMotion motion)
{
    static const double arriving = 0.35;
    int short_by = motion.lag > arriving ? sok_grid_offset(grid, motion.facing) : 0;
    return sok_grid_has(grid, cell - short_by, SOK_CELL_GOAL);
}

static Figure box_figure(const Placement *placement, const SokPosition *position, int cell,
                         PlayerMotion motion)
{
    const SokGrid *grid = &position->grid;
    bool moving = motion.pushing && cell == position->player + sok_grid_offset(grid, motion.facing);
    if (!moving)
        motion.lag = 0;
    Sprite sprite = looks_on_goal(grid, cell, motion) ? SPRITE_BOX_ON_GOAL : SPRITE_BOX;
    Figure box = figure_at(placement, sprite, sok_grid_x(grid, cell), sok_grid_y(grid, cell));
    box.seed = board_cell_seed(placement, grid, motion.homes ? motion.homes[cell] : cell);
    hold_back(&box, placement, motion);
    if (cell == motion.bouncing_box) {
        box.y -= (int)lround(motion.bounce * placement->tile);
        box.swell = 2 * motion.bounce;
    }
    return box;
}

static Figure player_figure(const Skin *skin, const Placement *placement,
                            const SokPosition *position, PlayerMotion motion)
{
    const SokGrid *grid = &position->grid;
    Figure player = figure_of_player(skin, motion.facing, motion.pose,
                                     looks_on_goal(grid, position->player, motion));
    SDL_Rect at = board_cell_rect(placement, grid, position->player);
    player.x = at.x;
    player.y = at.y - (int)lround(motion.hop * placement->tile);
    player.seed = sprite_variant_seed(grid->width, grid->height);
    player.since = motion.since;
    hold_back(&player, placement, motion);
    return player;
}

static bool has_player_on_goal(const Skin *skin, SokDirection facing)
{
    return figure_of_player(skin, facing, POSE_STAND, true).sprite !=
           figure_of_player(skin, facing, POSE_STAND, false).sprite;
}

void board_draw_pieces(Tiles *tiles, const Placement *placement, const SokPosition *position,
                       PlayerMotion motion)
{
    const SokGrid *grid = &position->grid;
    CellRange near_view = cells_near_view(placement, grid);
    Figures figures = {0};
    for (int row = near_view.top; row <= near_view.bottom; row++) {
        for (int column = near_view.left; column <= near_view.right; column++) {
            int cell = sok_grid_cell(grid, column, row);
            if (sok_grid_has(grid, cell, SOK_CELL_BOX))
                ARRAY_PUSH(&figures, box_figure(placement, position, cell, motion));
        }
    }
    if (position->player != SOK_NO_CELL)
        ARRAY_PUSH(&figures, player_figure(tiles_skin(tiles), placement, position, motion));
    board_draw_figures(tiles, placement, grid, &figures);
    if (position->player != SOK_NO_CELL && looks_on_goal(grid, position->player, motion) &&
        !has_player_on_goal(tiles_skin(tiles), motion.facing))
        tiles_draw_goal_pin(tiles, ARRAY_LAST(&figures).x, ARRAY_LAST(&figures).y);
    ARRAY_FREE(&figures);
}

SDL_Surface *board_image(Tiles *tiles, const SokPosition *position, int tile, PlayerMotion motion,
                         bool filled)
{
    const SokGrid *grid = &position->grid;
    int above = (int)ceil(board_headroom(tiles, grid) * tile);
    SDL_Surface *image = pixels_new(grid->width * tile, above + grid->height * tile);
    if (filled)
        backdrop_paint(tiles_skin(tiles), image);
    Placement placement = {.area = pixels_bounds(image), .y = above, .tile = tile};
    board_draw_ground(tiles, (Target){.surface = image}, &placement, grid);
    board_draw_pieces(tiles, &placement, position, motion);
    return image;
}
