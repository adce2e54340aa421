#include "render/board/backdrop.h"
#include "render/board/board.h"
#include "render/board/box_homes.h"
#include "render/board/tall_sprites.h"
#include "support/skin_releases.h"
#include "support/support.h"

#define ROOM "#####\n# . #\n# $ #\n# @ #\n#####\n"

enum { TILE = 16, MIDDLE = TILE / 2, FRAME_TIME = 100 };
enum { GREY = 0x808080, BROWN = 0x804000, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF };

static Picture plain(int width, int height, uint32_t rgb)
{
    SDL_Surface *pixels = pixels_new(width, height);
    SDL_FillRect(pixels, NULL, 0xFF000000 | rgb);
    return (Picture){.pixels = pixels};
}

/* Its frames have the colours rgb, rgb + 1 and so on. */
static void add_variant(Skin *skin, Sprite sprite, int height, uint32_t rgb, int frames)
{
    Animation animation = {0};
    for (int i = 0; i < frames; i++)
        ARRAY_PUSH(&animation, (Frame){.picture = plain(TILE, height, rgb + (uint32_t)i),
                                       .milliseconds = FRAME_TIME});
    ARRAY_PUSH(&skin->sprites[sprite].variants, animation);
}

static Skin *skin_with_floor(void)
{
    Skin *skin = later_with(NEW(Skin), release_skin);
    add_variant(skin, SPRITE_FLOOR, TILE, GREY, 1);
    return skin;
}

static Tiles *tiles_of(const Skin *skin)
{
    return later_with(tiles_new(skin), release_tiles);
}

static int rgb_at(SDL_Surface *image, int x, int y)
{
    Pixel pixel = *pixel_at(image, x, y);
    return pixel.r << 16 | pixel.g << 8 | pixel.b;
}

static int rgb_of_cell(SDL_Surface *image, int x, int y)
{
    return rgb_at(image, x * TILE + MIDDLE, y * TILE + MIDDLE);
}

static SDL_Surface *image_of(const Skin *skin, const SokPosition *position, PlayerMotion motion)
{
    return later_with(board_image(tiles_of(skin), position, TILE, motion, false), release_surface);
}

static double cells_high(const Skin *skin, Sprite sprite, int width, int height)
{
    Picture picture = plain(width, height, RED);
    double cells = sprite_height_in_cells(skin, sprite, &picture);
    picture_free(&picture);
    return cells;
}

TEST(a_tile_whose_pixels_went_to_a_texture_or_were_forgotten_is_made_again)
{
    enum { LARGE = 64 };
    Tiles *tiles = tiles_of(skin_with_floor());
    SDL_Surface *window = later_with(pixels_new(LARGE, LARGE), release_surface);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(window);
    for (int round = 0; round < 2; round++) {
        SDL_FillRect(window, NULL, 0);
        tiles_use(tiles, (Target){.renderer = renderer}, LARGE);
        tiles_draw(tiles, SPRITE_FLOOR, 0, 0);
        SDL_RenderFlush(renderer);
        assert_int_equal(rgb_at(window, MIDDLE, MIDDLE), GREY);

        SDL_Surface *image = later_with(pixels_new(LARGE, LARGE), release_surface);
        tiles_use(tiles, (Target){.surface = image}, LARGE);
        tiles_draw(tiles, SPRITE_FLOOR, 0, 0);
        assert_int_equal(rgb_at(image, MIDDLE, MIDDLE), GREY);

        tiles_end_frame(tiles);
        tiles_end_frame(tiles); /* of a frame without that size */
    }
    SDL_DestroyRenderer(renderer);
}

TEST(a_picture_cut_to_the_grid_stands_tall_and_a_slim_figure_keeps_to_its_cell)
{
    Skin *skin = later_with(NEW(Skin), release_skin);
    assert_true(cells_high(skin, SPRITE_BOX, 64, 96) == 1.5);
    assert_true(cells_high(skin, SPRITE_BOX, 32, 48) == 1.5);
    assert_true(cells_high(skin, SPRITE_BOX, 341, PICTURE_LARGEST_KEPT) == 1.5);
    assert_true(cells_high(skin, SPRITE_WALL, 64, 104) == 1.625);
    assert_true(cells_high(skin, SPRITE_BOX, 64, 70) == 1);
    assert_true(cells_high(skin, SPRITE_WALL, 64, 70) == 1);
    assert_true(cells_high(skin, SPRITE_PLAYER, 37, 59) == 1);
    assert_true(cells_high(skin, SPRITE_GOAL, 64, 96) == 1);
    assert_true(cells_high(skin, SPRITE_BOX, 8, 256) == 1);

    ARRAY_PUSH(&skin->sprites[SPRITE_FLOOR].variants, animation_still(plain(64, 64, GREY)));
    assert_true(cells_high(skin, SPRITE_PLAYER, 32, 64) == 1);
    assert_true(cells_high(skin, SPRITE_PLAYER, 64, 128) == 2);
}

TEST(a_tall_svg_fills_the_width_of_its_cell)
{
    Skin *skin = skin_with_floor();
    Picture svg = {
        .svg = string_copy(
            "<svg viewBox='0 0 64 96'><rect width='64' height='96' fill='#f00'/></svg>")};
    ARRAY_PUSH(&skin->sprites[SPRITE_BOX].variants, animation_still(svg));
    SDL_Surface *image = image_of(skin, &level_of(ROOM)->start, (PlayerMotion){0});
    assert_int_equal(rgb_at(image, 2 * TILE, TILE + MIDDLE), RED);
    assert_int_equal(rgb_at(image, 3 * TILE - 1, 3 * TILE - 1), RED);
    assert_int_equal(rgb_at(image, 2 * TILE, TILE + MIDDLE - 1), GREY);
}

TEST(what_stands_in_front_hides_what_stands_behind_also_on_the_move)
{
    Skin *skin = skin_with_floor();
    add_variant(skin, SPRITE_BOX, TILE + MIDDLE, RED, 1);
    add_variant(skin, SPRITE_PLAYER, TILE + MIDDLE, BLUE, 1);
    SDL_Surface *box_behind = image_of(skin, &level_of(ROOM)->start, (PlayerMotion){0});
    assert_int_equal(rgb_at(box_behind, 2 * TILE, 3 * TILE - 1), BLUE);
    assert_int_equal(rgb_at(box_behind, 2 * TILE, 2 * TILE - 1), RED);

    const SokPosition *above = &level_of("#####\n#   #\n# @ #\n# $ #\n# . #\n#####\n")->start;
    assert_int_equal(rgb_at(image_of(skin, above, (PlayerMotion){0}), 2 * TILE, 3 * TILE - 1), RED);
    SDL_Surface *moving =
        image_of(skin, above, (PlayerMotion){.facing = SOK_DOWN, .lag = 0.5, .pushing = true});
    assert_int_equal(rgb_at(moving, 2 * TILE, 2 * TILE), RED);
    assert_int_equal(rgb_at(moving, 2 * TILE, 2 * TILE - 1), BLUE);
}

TEST(tall_walls_hide_the_row_behind_and_the_top_row_is_not_cut_off)
{
    Skin *skin = skin_with_floor();
    add_variant(skin, SPRITE_WALL, TILE + MIDDLE, BROWN, 1);
    add_variant(skin, SPRITE_PLAYER, TILE, BLUE, 1);
    const SokPosition *start = &level_of(ROOM)->start;
    SDL_Surface *image = image_of(skin, start, (PlayerMotion){0});
    assert_int_equal(image->h, 5 * TILE + MIDDLE);
    assert_int_equal(rgb_at(image, 0, 0), BROWN);
    assert_int_equal(rgb_at(image, 2 * TILE, 4 * TILE - 1), BLUE);
    assert_int_equal(rgb_at(image, 2 * TILE, 4 * TILE), BROWN);

    Placement fitted = board_fit(tiles_of(skin), &start->grid, (SDL_Rect){.w = 500, .h = 110}, 0);
    assert_int_equal(fitted.tile, 20);
    assert_int_equal(fitted.y, 10);
}

TEST(a_animation_shows_the_clocks_frame_and_says_when_the_next_is_due)
{
    Skin *skin = skin_with_floor();
    add_variant(skin, SPRITE_GOAL, TILE, GREEN, 3);
    const SokGrid *grid = &level_of(ROOM)->start.grid;
    SDL_Surface *image = later_with(pixels_new(5 * TILE, 5 * TILE), release_surface);
    Tiles *tiles = tiles_of(skin);
    Placement placement = {.area = pixels_bounds(image), .tile = TILE};
    for (int step = 0; step < 7; step++) {
        int64_t begins = (int64_t)step * FRAME_TIME;
        Clock clock = {.milliseconds = begins + 30, .next_change = CLOCK_NEVER};
        board_draw_ground(tiles, (Target){.surface = image, .clock = &clock}, &placement, grid);
        assert_int_equal(rgb_of_cell(image, 2, 1), GREEN + step % 3);
        assert_int_equal(clock.next_change, begins + FRAME_TIME);
    }
    placement.y = -2 * TILE;
    Clock unseen = {.next_change = CLOCK_NEVER};
    board_draw_ground(tiles, (Target){.surface = image, .clock = &unseen}, &placement, grid);
    assert_true(unseen.next_change == CLOCK_NEVER);
}

TEST(the_player_takes_the_nearest_pose_that_the_skin_has)
{
    Skin *skin = skin_with_floor();
    add_variant(skin, SPRITE_PLAYER, TILE, BLUE, 1);
    assert_int_equal(figure_of_player(skin, SOK_UP, POSE_CHEER, false).sprite, SPRITE_PLAYER);
    add_variant(skin, SPRITE_CHEER, TILE, BLUE, 2);
    add_variant(skin, SPRITE_WALK, TILE, BLUE, 2);
    add_variant(skin, SPRITE_WALK_1_FACING + SOK_RIGHT, TILE, BLUE, 1);
    add_variant(skin, SPRITE_WALK_FACING + SOK_RIGHT, TILE, BLUE, 2);
    assert_int_equal(figure_of_player(skin, SOK_UP, POSE_CHEER, true).sprite, SPRITE_CHEER);
    assert_int_equal(figure_of_player(skin, SOK_UP, POSE_WALK_1, false).sprite, SPRITE_WALK);
    assert_int_equal(figure_of_player(skin, SOK_UP, POSE_PUSH, false).sprite, SPRITE_WALK);
    Figure left = figure_of_player(skin, SOK_LEFT, POSE_WALK_1, false);
    assert_int_equal(left.sprite, SPRITE_WALK_FACING + SOK_RIGHT);
    assert_true(left.mirrored);
    add_variant(skin, SPRITE_PUSH, TILE, BLUE, 1);
    assert_int_equal(figure_of_player(skin, SOK_UP, POSE_PUSH, false).sprite, SPRITE_PUSH);
}

TEST(thousands_of_different_tiles_each_show_their_own_variant_and_frame)
{
    enum { VARIANTS = 60, FRAMES = 60, SIDE = 20 };
    Skin *skin = later_with(NEW(Skin), release_skin);
    for (uint32_t i = 0; i < VARIANTS; i++)
        add_variant(skin, SPRITE_FLOOR, 1, i << 16, FRAMES);
    SokGrid grid = sok_grid_new(SIDE, SIDE);
    sok_grid_mark_floor(&grid, sok_grid_cell(&grid, 0, 0));
    SDL_Surface *image = later_with(pixels_new(SIDE, SIDE), release_surface);
    Tiles *tiles = tiles_of(skin);
    Placement placement = {.area = pixels_bounds(image), .tile = 1};
    int variants[SIDE * SIDE];
    uint64_t seen = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        Clock clock = {.milliseconds = (int64_t)frame * FRAME_TIME};
        board_draw_ground(tiles, (Target){.surface = image, .clock = &clock}, &placement, &grid);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int rgb = rgb_at(image, i % SIDE, i / SIDE);
            if (frame == 0)
                variants[i] = rgb >> 16;
            assert_int_equal(rgb, variants[i] << 16 | frame);
            seen |= UINT64_C(1) << variants[i];
        }
    }
    assert_true(__builtin_popcountll(seen) > VARIANTS * 3 / 4);
    sok_grid_free(&grid);
}

static void assert_box_keeps_its_look(const char *letters, bool reverse)
{
    Skin *skin = skin_with_floor();
    for (uint32_t i = 0; i < 50; i++)
        add_variant(skin, SPRITE_BOX, TILE, RED + i, 1);
    SokPosition position = sok_position_from_text("###########\n#    @$   #\n###########\n");
    int art = rgb_of_cell(image_of(skin, &position, (PlayerMotion){0}), 6, 1);
    for (int count = 1; count <= (int)strlen(letters); count++) {
        sok_move_redo(&position, letters[count - 1], reverse);
        int *homes = later(box_homes_after(&position, letters, count, reverse));
        SDL_Surface *image = image_of(skin, &position, (PlayerMotion){.homes = homes});
        assert_int_equal(rgb_of_cell(image, reverse ? 6 - count : 6 + count, 1), art);
    }
    sok_position_free(&position);
}

TEST(a_box_keeps_its_variant_wherever_it_is_pushed_or_pulled)
{
    assert_box_keeps_its_look("RRR", false);
    assert_box_keeps_its_look("LLL", true);
}

TEST(props_are_few_and_cover_nothing_of_the_board)
{
    enum { SIDE = 30 };
    Skin *skin = skin_with_floor();
    add_variant(skin, SPRITE_WALL, TILE, BROWN, 1);
    add_variant(skin, SPRITE_PROP, 2 * TILE, GREEN, 1);
    const SokGrid *grid = &level_of(ROOM)->start.grid;
    Tiles *tiles = tiles_of(skin);
    for (int shift = 0; shift < 12; shift++) {
        SDL_Surface *image = later_with(pixels_new(SIDE * TILE, SIDE * TILE), release_surface);
        Placement placement = {
            .area = pixels_bounds(image), .x = shift * TILE, .y = shift * TILE, .tile = TILE};
        board_draw_ground(tiles, (Target){.surface = image}, &placement, grid);
        int covered = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE - shift, y = i / SIDE - shift;
            bool prop = rgb_of_cell(image, i % SIDE, i / SIDE) == GREEN;
            assert_false(prop && x >= 0 && x < grid->width && y >= 0 && y < grid->height);
            covered += prop;
        }
        assert_in_range(covered, SIDE, SIDE * SIDE / 5);
    }
}

TEST(a_backdrop_covers_its_area_from_the_middle_without_being_squeezed)
{
    Skin *skin = skin_with_floor();
    Picture wide = plain(300, 100, RED);
    SDL_FillRect(wide.pixels, &(SDL_Rect){.x = 100, .w = 100, .h = 100}, 0xFF000000 | BLUE);
    ARRAY_PUSH(&skin->sprites[SPRITE_BACKDROP].variants, animation_still(wide));
    for (int side = 10; side <= 640; side *= 4) {
        SDL_Surface *square = later_with(pixels_new(side, side), release_surface);
        backdrop_paint(skin, square);
        assert_int_equal(rgb_at(square, 0, 0), BLUE);
        assert_int_equal(rgb_at(square, side - 1, side - 1), BLUE);
    }
}

TEST(a_player_who_hides_a_goal_wears_it_unless_the_skin_draws_him_on_one)
{
    enum { PIN = 2 * TILE - TILE / 4 };
    Skin *skin = skin_with_floor();
    add_variant(skin, SPRITE_GOAL, TILE, GREEN, 1);
    add_variant(skin, SPRITE_PLAYER, TILE, BLUE, 1);
    const SokPosition *on_goal = &level_of("#####\n#+$ #\n#####\n")->start;
    const SokPosition *on_floor = &level_of("#####\n#@$.#\n#####\n")->start;
    SDL_Surface *image = image_of(skin, on_goal, (PlayerMotion){0});
    assert_int_equal(rgb_at(image, PIN, PIN), GREEN);
    assert_int_equal(rgb_of_cell(image, 1, 1), BLUE);
    assert_int_equal(rgb_at(image_of(skin, on_floor, (PlayerMotion){0}), PIN, PIN), BLUE);

    add_variant(skin, SPRITE_PLAYER_ON_GOAL, TILE, RED, 1);
    assert_int_equal(rgb_at(image_of(skin, on_goal, (PlayerMotion){0}), PIN, PIN), RED);
}
