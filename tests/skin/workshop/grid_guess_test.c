/* A guess cannot always be right, so it is held to a share of many sheets drawn by chance. */
#include "skin/workshop/grid_guess.h"
#include "support/support.h"

#include <SDL_image.h>

/* Set from the compiler's command line, these measure the guess on more sheets, or others. */
#ifndef TRIALS
#define TRIALS 12
#endif
#ifndef SEED
#define SEED 1
#endif

typedef enum { TILES, SPRITES, MIXED } Content;

typedef struct {
    const char *name;
    Content content;
    bool spaced, bordered, oblong, strip, lone, solid_ground, jpeg;
} Kind;

static int between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

static Pixel any_colour(Random *random)
{
    return (Pixel){.r = (Uint8)between(random, 40, 215),
                   .g = (Uint8)between(random, 40, 215),
                   .b = (Uint8)between(random, 40, 215),
                   .a = SDL_ALPHA_OPAQUE};
}

static Pixel shaded(Pixel colour, int by)
{
    return (Pixel){.r = (Uint8)(colour.r + by),
                   .g = (Uint8)(colour.g + by),
                   .b = (Uint8)(colour.b + by),
                   .a = colour.a};
}

static void draw_tile(SDL_Surface *sheet, SDL_Rect cell, Pixel colour, Random *random)
{
    enum { PLAIN, BRICKS, FRAMED, PLANKS, CROSSED };
    int style = between(random, PLAIN, CROSSED), grain = between(random, 0, 10);
    int course = MAX(cell.h / 4, 1), rim = 1 + cell.w / 24;
    for (int y = 0; y < cell.h; y++) {
        for (int x = 0; x < cell.w; x++) {
            int inset = MIN(MIN(x, y), MIN(cell.w - 1 - x, cell.h - 1 - y));
            bool mortar =
                y % course == 0 || (x + y / course * cell.w / 4) % MAX(cell.w / 2, 1) == 0;
            bool dark = (style == BRICKS && mortar) || (style >= FRAMED && inset < rim) ||
                        (style == PLANKS && x % MAX(cell.w / 4, 1) == 0) ||
                        (style == CROSSED && abs(x - y) < rim);
            *pixel_at(sheet, cell.x + x, cell.y + y) =
                shaded(colour, between(random, -grain, grain) - (dark ? 30 : 0));
        }
    }
}

static void draw_sprite(SDL_Surface *sheet, SDL_Rect cell, Random *random)
{
    for (int blob = between(random, 2, 4); blob > 0; blob--) {
        Pixel colour = any_colour(random);
        int wide = between(random, cell.w / 6, cell.w * 2 / 5);
        int high = between(random, cell.h / 6, cell.h * 2 / 5);
        int middle_x = cell.w / 2 + between(random, -cell.w / 10, cell.w / 10);
        int middle_y = between(random, high, cell.h - high);
        for (int y = -high; y < high; y++)
            for (int x = -wide; x < wide; x++)
                if (x * x * high * high + y * y * wide * wide < wide * wide * high * high)
                    *pixel_at(sheet, cell.x + middle_x + x, cell.y + middle_y + y) = colour;
    }
}

static SDL_Surface *through_jpeg(SDL_Surface *sheet)
{
    require(IMG_SaveJPG(sheet, "sheet.jpg", 80) == 0);
    SDL_Surface *raw = IMG_Load("sheet.jpg");
    require(raw);
    SDL_Surface *lossy = pixels_convert(raw, pixels_bounds(raw));
    SDL_FreeSurface(raw);
    SDL_FreeSurface(sheet);
    return lossy;
}

static SDL_Surface *draw_sheet(Kind kind, SheetGrid grid, int columns, int rows, Random *random)
{
    SDL_Rect last = sheet_grid_cell(grid, columns - 1, rows - 1);
    SDL_Surface *sheet = pixels_new(last.x + last.w + grid.margin, last.y + last.h + grid.margin);
    if (kind.solid_ground)
        SDL_FillRect(sheet, NULL, between(random, 0, 1) ? 0xFFFF00FF : 0xFF000000);
    int unused = rows > 1 ? between(random, 0, columns - 1) : 0;
    Pixel colour = any_colour(random);
    for (int i = 0; i < columns * rows - unused; i++) {
        SDL_Rect cell = sheet_grid_cell(grid, i % columns, i / columns);
        if (between(random, 0, 2)) /* neighbours are often of one material */
            colour = any_colour(random);
        if (kind.content == TILES || (kind.content == MIXED && between(random, 0, 1)))
            draw_tile(sheet, cell, colour, random);
        else
            draw_sprite(sheet, cell, random);
    }
    return kind.jpeg ? through_jpeg(sheet) : sheet;
}

static bool is_guessed(Kind kind, Random *random)
{
    static const int sizes[] = {12, 16, 16, 18, 20, 24, 32, 32, 40, 48, 64};
    int size = sizes[between(random, 0, COUNT_OF(sizes) - 1)];
    if (kind.lone)
        size = 16 << between(random, 0, 3);
    SheetGrid grid = {.width = size,
                      .height = kind.oblong ? size * between(random, 3, 4) / 2 : size,
                      .margin = kind.bordered ? between(random, 1, 6) : 0,
                      .spacing = kind.spaced ? between(random, 1, 4) : 0};
    int columns = kind.lone ? 1 : between(random, 3, 13);
    int rows = kind.lone || kind.strip ? 1 : between(random, 3, 8);
    SDL_Surface *sheet = draw_sheet(kind, grid, columns, rows, random);
    SheetGrid guess;
    bool is_sheet = grid_guess(sheet, "art.png", &guess);
    SDL_FreeSurface(sheet);
    return kind.lone ? !is_sheet : is_sheet && memcmp(&guess, &grid, sizeof grid) == 0;
}

TEST(most_sheets_of_each_kind_are_guessed_exactly)
{
    static const Kind kinds[] = {
        {.name = "packed tiles"},
        {.name = "packed tiles and sprites", .content = MIXED},
        {.name = "sprites", .content = SPRITES},
        {.name = "sprites on a colour", .content = SPRITES, .solid_ground = true},
        {.name = "spacing", .content = MIXED, .spaced = true},
        {.name = "margin", .content = MIXED, .bordered = true},
        {.name = "solid gutters", .spaced = true, .bordered = true, .solid_ground = true},
        {.name = "tall tiles", .content = MIXED, .oblong = true},
        {.name = "tall sprites", .content = SPRITES, .oblong = true},
        {.name = "strip of sprites", .content = SPRITES, .strip = true},
        {.name = "strip of tiles", .strip = true},
        {.name = "JPEG", .content = MIXED, .solid_ground = true, .jpeg = true},
        {.name = "JPEG with gutters", .spaced = true, .solid_ground = true, .jpeg = true},
        {.name = "one picture", .content = MIXED, .lone = true},
        {.name = "one tall picture", .content = MIXED, .lone = true, .oblong = true},
    };
    int fewest = TRIALS;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Random random = {.state = SEED + (uint64_t)i};
        int hits = 0;
        for (int trial = 0; trial < TRIALS; trial++)
            hits += is_guessed(kinds[i], &random);
        print_message("%s: %d of %d\n", kinds[i].name, hits, TRIALS);
        fewest = MIN(fewest, hits);
    }
    assert_in_range(fewest, TRIALS * 2 / 3, TRIALS);
}

TEST(a_size_in_the_name_decides_where_the_pixels_do_not)
{
    SDL_Surface *blank = pixels_new(240, 120);
    SheetGrid grid;
    assert_false(grid_guess(blank, "tiles_240x120.png", &grid));
    assert_true(grid_guess(blank, "v2/tiles_20x30.png", &grid));
    assert_int_equal(grid.width, 20);
    assert_int_equal(grid.height, 30);
    assert_true(grid_guess(blank, "Tiles-40PX.png", &grid));
    assert_int_equal(grid.height, 40);
    SDL_FreeSurface(blank);
}

TEST(the_smallest_pictures_get_a_grid_with_a_cell_in_it)
{
    for (int width = 1; width < 20; width += 3) {
        SDL_Surface *picture = pixels_new(width, 21 - width);
        SheetGrid grid;
        assert_false(grid_guess(picture, "99999999999999999999x9.png", &grid));
        assert_true(sheet_grid_columns(grid, picture->w) > 0);
        assert_true(sheet_grid_rows(grid, picture->h) > 0);
        SDL_FreeSurface(picture);
    }
}
