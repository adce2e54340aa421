/* A real sheet has its pieces where the format puts them, and its grid has four columns, no more.
 * The grid shows either as players that keep to their tiles, or as sharp edges between tiles. */
#include "skin/load/sheet_content.h"

#include <math.h>

enum { TILES_ACROSS = 4, MOST_ROWS = 5, LARGEST_SAMPLE = 128, ALIKE = 12 };

typedef struct {
    SDL_Surface *pixels;
    int side; /* of a tile */
} SheetSample;

typedef struct {
    int column, row;
} SheetCell;

static const SheetCell floor_tile = {.column = 0, .row = 0}, goal = {.column = 0, .row = 1},
                       player = {.column = 1, .row = 0}, player_on_goal = {.column = 1, .row = 1},
                       player_up = {.column = 0, .row = 4}, box = {.column = 2, .row = 0},
                       box_on_goal = {.column = 2, .row = 1}, wall_across = {.column = 1, .row = 2};

/* Pixels are picked and not averaged, which keeps edges sharp. Missing rows are transparent. */
static SheetSample take_sample(SDL_Surface *raw, int tile_width, int tile_height)
{
    int side = MIN(MIN(tile_width, tile_height), LARGEST_SAMPLE);
    SDL_Surface *pixels = pixels_new(TILES_ACROSS * side, MOST_ROWS * side);
    for (int y = 0; y < pixels->h && y * tile_height / side < raw->h; y++) {
        SDL_Surface *row =
            pixels_convert(raw, (SDL_Rect){.y = y * tile_height / side, .w = raw->w, .h = 1});
        for (int x = 0; x < pixels->w; x++)
            *pixel_at(pixels, x, y) = *pixel_at(row, x * tile_width / side, 0);
        SDL_FreeSurface(row);
    }
    return (SheetSample){.pixels = pixels, .side = side};
}

static Pixel pixel_in(SheetSample sample, SheetCell tile, int x, int y)
{
    return *pixel_at(sample.pixels, tile.column * sample.side + x, tile.row * sample.side + y);
}

static double share_covered(SheetSample sample, SheetCell tile)
{
    int covered = 0;
    for (int y = 0; y < sample.side; y++)
        for (int x = 0; x < sample.side; x++)
            covered += pixel_in(sample, tile, x, y).a > 0;
    return (double)covered / (sample.side * sample.side);
}

/* A floor fills its tile or is left out; on a sheet of characters, a figure stands there. */
static bool has_pieces(SheetSample sample)
{
    double floor_covered = share_covered(sample, floor_tile);
    bool has_player = share_covered(sample, player) > 0 || share_covered(sample, player_up) > 0;
    return has_player && share_covered(sample, box) > 0 && share_covered(sample, box_on_goal) > 0 &&
           share_covered(sample, wall_across) > 0 && (floor_covered > 0.75 || floor_covered < 0.05);
}

/* What a figure stands on: transparency and another tile, or else the colour of its own corner. */
typedef struct {
    SheetCell tile;
    bool is_plain;
} Ground;

static bool is_drawn(SheetSample sample, SheetCell figure, Ground ground, int x, int y)
{
    Pixel pixel = pixel_in(sample, figure, x, y);
    Pixel under =
        ground.is_plain ? pixel_in(sample, figure, 0, 0) : pixel_in(sample, ground.tile, x, y);
    return pixel.a && pixel_difference(pixel, under) > ALIKE;
}

/* Whether it is in the middle of its tile and leaves most of the rim to the ground. */
static bool stands_on(SheetSample sample, SheetCell figure, Ground ground)
{
    int last = sample.side - 1, margin = sample.side / 4;
    double rim = 0, drawn_on_rim = 0, middle = 0, drawn_in_middle = 0;
    for (int y = 0; y <= last; y++) {
        for (int x = 0; x <= last; x++) {
            int depth = MIN(MIN(x, last - x), MIN(y, last - y));
            bool drawn = is_drawn(sample, figure, ground, x, y);
            rim += depth == 0;
            drawn_on_rim += depth == 0 && drawn;
            middle += depth >= margin;
            drawn_in_middle += depth >= margin && drawn;
        }
    }
    return drawn_on_rim / rim < 0.4 && drawn_in_middle / middle > 0.2 + 1.5 * drawn_on_rim / rim;
}

/* A player may be left out, as the rows of players that face each way can stand in for it. */
static bool keeps_to_tile(SheetSample sample, SheetCell figure)
{
    return share_covered(sample, figure) == 0 ||
           stands_on(sample, figure, (Ground){.tile = floor_tile}) ||
           stands_on(sample, figure, (Ground){.tile = goal}) ||
           stands_on(sample, figure, (Ground){.is_plain = true});
}

typedef enum { UPRIGHT, LEVEL } Slope;

static Pixel pixel_on_line(SheetSample sample, Slope slope, int line, int along)
{
    return slope == UPRIGHT ? *pixel_at(sample.pixels, line, along)
                            : *pixel_at(sample.pixels, along, line);
}

/* Between a line of pixels and the one before it, over four tiles. */
static double contrast(SheetSample sample, Slope slope, int line)
{
    int length = TILES_ACROSS * sample.side, total = 0;
    for (int along = 0; along < length; along++)
        total += pixel_difference(pixel_on_line(sample, slope, line, along),
                                  pixel_on_line(sample, slope, line - 1, along));
    return (double)total / length;
}

static bool has_sharp_edges(SheetSample sample, Slope slope)
{
    double first = contrast(sample, slope, sample.side);
    double second = contrast(sample, slope, 2 * sample.side);
    double inner = 0; /* the strongest through the middle half of the second column or row */
    for (int offset = sample.side / 4 + 1; offset < sample.side * 3 / 4; offset++)
        inner = fmax(inner, contrast(sample, slope, sample.side + offset));
    return MAX(first, second) > 2 * inner + 4;
}

/* A line of one colour through the players and the walls below them parts smaller tiles. */
static bool has_gutter(SheetSample sample)
{
    int length = TILES_ACROSS * sample.side;
    for (int offset = sample.side * 3 / 10; offset <= sample.side * 7 / 10; offset++) {
        int line = sample.side + offset, along = 0;
        Pixel top = pixel_on_line(sample, UPRIGHT, line, 0);
        while (along < length &&
               pixel_difference(pixel_on_line(sample, UPRIGHT, line, along), top) <= ALIKE)
            along++;
        if (along == length)
            return true;
    }
    return false;
}

bool sheet_content_fits(SDL_Surface *raw, int tile_width, int tile_height)
{
    SheetSample sample = take_sample(raw, tile_width, tile_height);
    bool shows_grid = (keeps_to_tile(sample, player) && keeps_to_tile(sample, player_on_goal)) ||
                      (has_sharp_edges(sample, UPRIGHT) && has_sharp_edges(sample, LEVEL));
    bool fits = has_pieces(sample) && shows_grid && !has_gutter(sample);
    SDL_FreeSurface(sample.pixels);
    return fits;
}

/* Ground is stretched over its cell, so it may have any shape. A bench or a chest may be twice as
 * wide as high, but the player is not. */
int strip_guess(Sprite role, SDL_Rect picture)
{
    enum { MOST_FRAMES = 32 };
    bool is_ground = role == SPRITE_FLOOR || role == SPRITE_BACKGROUND || role == SPRITE_BACKDROP ||
                     (role >= SPRITE_WALL && role <= SPRITE_WALL_CAP);
    if (is_ground || picture.h < 1 || picture.w % picture.h)
        return 0;
    int frames = picture.w / picture.h;
    int fewest = role >= SPRITE_PLAYER && role <= SPRITE_CHEER ? 2 : 3;
    return frames >= fewest && frames <= MOST_FRAMES ? frames : 0;
}
