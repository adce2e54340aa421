/* The format, which other Sokoban programs share, gives each sprite a fixed place:
 *
 *     floor           player           box           .
 *     goal            player on goal   box on goal   .
 *     wall, crossing  wall, across     wall cap      background
 *     wall, down      lone wall        .             .
 *     player up       left             down          right         (optional)
 *     the same four, on a goal                                     (optional) */
#include "skin/load/common_sheet.h"

#include "base/paths.h"
#include "image/picture_decode.h"
#include "skin/load/sheet_content.h"

enum { COLUMNS = 4, LEAST_ROWS = 4, FACING_ROW = 4, SMALLEST_TILE = 4 };

static bool has_square_tiles(const SDL_Surface *sheet)
{
    return sheet->w % COLUMNS == 0 && sheet->h >= sheet->w && sheet->h % (sheet->w / COLUMNS) == 0;
}

static int tile_height(const SDL_Surface *sheet)
{
    return has_square_tiles(sheet) ? sheet->w / COLUMNS : sheet->h / LEAST_ROWS;
}

/* Tiles that are not square come in exactly four rows, and are not far from square. */
static bool has_sheet_size(const SDL_Surface *sheet)
{
    if (sheet->w % COLUMNS || MIN(sheet->w, sheet->h) < COLUMNS * SMALLEST_TILE)
        return false;
    return has_square_tiles(sheet) ||
           (sheet->h % LEAST_ROWS == 0 && 2 * sheet->w <= 3 * sheet->h && sheet->h <= 2 * sheet->w);
}

SDL_Surface *sheet_decode(const char *name, Slice bytes, Error *error)
{
    Picture sheet;
    if (!picture_decode_raw(bytes, &sheet, error))
        return NULL;
    SDL_Surface *image = sheet.pixels;
    bool vouched = image && has_square_tiles(image) &&
                   slice_starts_with_nocase(slice_of(path_name(name)), "common-sheet.");
    bool fits = vouched || (image && has_sheet_size(image) &&
                            sheet_content_fits(image, image->w / COLUMNS, tile_height(image)));
    if (fits)
        return image;
    picture_free(&sheet);
    error_set(
        error,
        _("it is not a sheet in the Common Skin Format; drop it on the game's window to choose its tiles"));
    return NULL;
}

bool sheet_check_file(const char *name, Slice bytes, Error *error)
{
    SDL_Surface *sheet = sheet_decode(name, bytes, error);
    bool fits = sheet != NULL;
    SDL_FreeSurface(sheet);
    return fits;
}

SheetGrid sheet_tiles(const SDL_Surface *sheet)
{
    return (SheetGrid){.width = sheet->w / COLUMNS, .height = tile_height(sheet)};
}

static SDL_Surface *cut(SDL_Surface *sheet, int column, int row)
{
    int width = sheet->w / COLUMNS, height = tile_height(sheet);
    if ((row + 1) * height > sheet->h)
        return NULL;
    SDL_Surface *tile = pixels_convert(
        sheet, (SDL_Rect){.x = column * width, .y = row * height, .w = width, .h = height});
    if (width == height)
        return tile;
    SDL_Surface *stretched = pixels_scale(tile, MAX(width, height), MAX(width, height), true);
    SDL_FreeSurface(tile);
    return stretched;
}

static bool is_opaque(SDL_Surface *sheet)
{
    enum { STRIP_ROWS = 64 };
    bool opaque = true;
    for (int y = 0; opaque && y < sheet->h; y += STRIP_ROWS) {
        SDL_Rect part = {.y = y, .w = sheet->w, .h = MIN(STRIP_ROWS, sheet->h - y)};
        SDL_Surface *strip = pixels_convert(sheet, part);
        opaque = pixels_are_opaque(strip);
        SDL_FreeSurface(strip);
    }
    return opaque;
}

/* A tile of one colour is a blank, unless the sheet is drawn in such tiles throughout. */
static Picture cut_unless_empty(SDL_Surface *sheet, int column, int row, bool plain_style)
{
    Picture tile = {.pixels = cut(sheet, column, row)};
    if (tile.pixels && pixels_are_plain(tile.pixels) &&
        !(plain_style && pixel_at(tile.pixels, 0, 0)->a))
        picture_free(&tile);
    picture_shrink(&tile, PICTURE_LARGEST_KEPT);
    return tile;
}

static void cut_players(SDL_Surface *sheet, int row, Picture *facing, bool plain_style)
{
    static const int columns[SOK_DIRECTION_COUNT] = {
        [SOK_UP] = 0, [SOK_LEFT] = 1, [SOK_DOWN] = 2, [SOK_RIGHT] = 3};
    SOK_EACH_DIRECTION (direction)
        facing[direction] = cut_unless_empty(sheet, columns[direction], row, plain_style);
    SOK_EACH_DIRECTION (direction) {
        int turns = ((int)direction - SOK_UP + SOK_DIRECTION_COUNT) % SOK_DIRECTION_COUNT;
        if (!facing[direction].pixels && facing[SOK_UP].pixels)
            facing[direction].pixels = pixels_turn(facing[SOK_UP].pixels, turns, false);
    }
}

void sheet_cut(SDL_Surface *sheet, Picture sprites[SPRITE_COUNT], Skin *skin)
{
    static const struct {
        Sprite sprite;
        int column, row;
    } layout[] = {
        {SPRITE_FLOOR, .column = 0, .row = 0},
        {SPRITE_PLAYER, .column = 1, .row = 0},
        {SPRITE_BOX, .column = 2, .row = 0},
        {SPRITE_GOAL, .column = 0, .row = 1},
        {SPRITE_PLAYER_ON_GOAL, .column = 1, .row = 1},
        {SPRITE_BOX_ON_GOAL, .column = 2, .row = 1},
        {SPRITE_WALL_CROSS, .column = 0, .row = 2},
        {SPRITE_WALL_ACROSS, .column = 1, .row = 2},
        {SPRITE_BACKGROUND, .column = 3, .row = 2},
        {SPRITE_WALL_DOWN, .column = 0, .row = 3},
        {SPRITE_WALL, .column = 1, .row = 3},
    };
    bool plain_style = false;
    for (int i = 0; i < COUNT_OF(layout); i++) {
        Picture *tile = &sprites[layout[i].sprite];
        tile->pixels = cut(sheet, layout[i].column, layout[i].row);
        if (layout[i].sprite == SPRITE_BOX)
            plain_style = pixels_are_plain(tile->pixels);
        picture_shrink(tile, PICTURE_LARGEST_KEPT);
    }
    sprites[SPRITE_WALL_CAP] = cut_unless_empty(sheet, 2, 2, plain_style);
    for (int on_goal = 0; on_goal < 2; on_goal++) {
        Picture *facing = &sprites[on_goal ? SPRITE_ON_GOAL_FACING : SPRITE_STAND_FACING];
        cut_players(sheet, FACING_ROW + on_goal, facing, plain_style);
        Picture *plain = &sprites[on_goal ? SPRITE_PLAYER_ON_GOAL : SPRITE_PLAYER];
        if (!facing[SOK_DOWN].pixels)
            continue;
        picture_free(plain);
        *plain = picture_copy(&facing[SOK_DOWN]);
    }
    skin->jumps = is_opaque(sheet);
    skin->pixel_art = sheet->w / COLUMNS <= LARGEST_PIXEL_ART;
}
