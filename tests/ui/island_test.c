/* The island that the keeper puts in order. */
#include "play/campaign/island.h"
#include "support/driver.h"

enum { SPAN = 120, PIXELS = 60 };

static SDL_Surface *close_up(Slice map, IslandScene scene)
{
    char *shapes = island_shapes(map, &scene), *svg = island_svg(shapes, &scene, PIXELS, PIXELS);
    SDL_Surface *picture = svg_draw(svg, PIXELS);
    free(svg);
    free(shapes);
    require(picture);
    return picture;
}

/* A mere change of tint does not count. */
static int pixels_changed(Slice map, int chapter, int nth)
{
    enum { PLAIN_DIFFERENCE = 50 };
    IslandScene scene = {.middle = island_change_at(map, chapter, nth), .span = SPAN};
    scene.solved[chapter] = nth - 1;
    SDL_Surface *before = close_up(map, scene);
    scene.solved[chapter] = nth;
    SDL_Surface *after = close_up(map, scene);
    int count = 0;
    for (int y = 0; y < before->h; y++)
        for (int x = 0; x < before->w; x++) {
            Pixel a = *pixel_at(before, x, y), b = *pixel_at(after, x, y);
            count += abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) > PLAIN_DIFFERENCE;
        }
    SDL_FreeSurface(before);
    SDL_FreeSurface(after);
    return count;
}

TEST(every_level_makes_a_change_that_shows_where_the_close_up_looks)
{
    enum { FEWEST_PIXELS = 40 };
    App *app = driver_start((Launch){0});
    Slice map = slice_of(file_text(SOURCE_DIR "/assets/map.svg"));
    int unseen = 0;
    for (int chapter = 0; chapter < ALL_CHAPTERS; chapter++) {
        const Pack *pack = campaign_chapter_pack(&app->library, chapter);
        for (int nth = 1; pack && nth <= pack->collection->entries.count; nth++)
            if (pixels_changed(map, chapter, nth) < FEWEST_PIXELS) {
                print_message("change %d of chapter %d does not show\n", nth, chapter + 1);
                unseen++;
            }
    }
    assert_int_equal(unseen, 0);
    app_free(app);
}

TEST(a_line_is_drawn_only_while_all_of_its_tags_hold)
{
    Slice map = slice_of("<svg>\na\n<!--in 2 0 4-->b\n<!--in 2 5 99-->c\n"
                         "<!--in 10 1 1--><!--in 2 5 99-->d\n<!--at 2 5 70 80-->\n");
    static const struct {
        int solved;
        bool dusk;
        const char *drawn;
    } cases[] = {{4, true, "ab"}, {5, false, "ac"}, {5, true, "acd"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        IslandScene scene = {.solved[2] = cases[i].solved, .dusk = cases[i].dusk};
        char *shapes = island_shapes(map, &scene);
        assert_string_equal(shapes, cases[i].drawn);
        free(shapes);
    }
}

TEST(dusk_dims_all_but_the_lights)
{
    Slice map = slice_of("a\"#ffffff\"\n<!--in 10 1 1-->b\"#ffffff\"\n");
    char *shapes = island_shapes(map, &(IslandScene){.dusk = true});
    assert_string_equal(shapes, "a\"#7186ca\"b\"#ffffff\"");
    free(shapes);
}

TEST(the_secret_place_cannot_be_chosen_while_it_is_in_mist)
{
    App *app = driver_start((Launch){0});
    driver_until(app, "J", "Map: First Steps");
    static const char *const keys[] = {"End", "0", "Right", "PageDown"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_press_times(app, keys[i], 1);
        assert_true(driver_title_has(app, "Map: Master Class"));
    }
    app_free(app);
}

TEST(the_keeper_walks_on_the_road_that_is_drawn)
{
    enum { SHRINK = 2, STEPS = 20, ALL_SOLVED = 99 };
    IslandScene scene = island_scene(&(CampaignTally){0});
    for (int i = 0; i < ALL_CHAPTERS; i++)
        scene.solved[i] = ALL_SOLVED;
    char *shapes = island_shapes(slice_of(file_text(SOURCE_DIR "/assets/map.svg")), &scene);
    char *svg = island_svg(shapes, &scene, MAP_WIDTH / SHRINK, MAP_HEIGHT / SHRINK);
    SDL_Surface *map = svg_draw(svg, MAP_WIDTH / SHRINK);
    free(svg);
    free(shapes);
    require(map);
    int astray = 0;
    for (int i = 0; i <= STEPS * (ALL_CHAPTERS - 1); i++) {
        MapPoint point = road_at((double)i / STEPS);
        Pixel pixel = *pixel_at(map, (int)point.x / SHRINK, (int)point.y / SHRINK);
        bool is_sand_or_wood = pixel.r > pixel.g && pixel.g > pixel.b;
        if (!is_sand_or_wood)
            print_message("off the road at %.0f, %.0f\n", point.x, point.y);
        astray += !is_sand_or_wood;
    }
    SDL_FreeSurface(map);
    assert_int_equal(astray, 0);
}

TEST(only_a_first_win_leaves_a_change_for_the_map_to_show)
{
    App *app = driver_start((Launch){0});
    app->settings.values[SETTING_REDUCED_MOTION] = true;
    driver_until(app, "Return", "First Steps 1 —");
    for (int run = 0; run < 2; run++) {
        driver_until(app, "Right", "Solved");
        loop_draw(app);
        loop_turn(app, false);
        assert_int_equal(app->unseen_changes[0], 1);
        driver_until(app, "R", "0 moves");
    }
    driver_until(app, "J", "Map");
    assert_int_equal(app->unseen_changes[0], 0);
    app_free(app);
}
