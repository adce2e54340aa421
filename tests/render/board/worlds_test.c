#include "render/board/backdrop.h"
#include "render/board/board.h"
#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "support/support.h"

#include <math.h>

enum { SMALL_TILE = 24, FEWEST_PROPS = 4 };

static double linear(Uint8 channel)
{
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

/* As WCAG 2 defines it. */
static double luminance(Uint8 red, Uint8 green, Uint8 blue)
{
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

static double color_luminance(const Skin *skin, ColorName name)
{
    SDL_Color color = skin->colors[name];
    return luminance(color.r, color.g, color.b);
}

/* Frees the surface. */
static double mean_luminance(SDL_Surface *surface)
{
    double sum = 0, weight = 0;
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            const Pixel *pixel = pixel_at(surface, x, y);
            sum += pixel->a * luminance(pixel->r, pixel->g, pixel->b);
            weight += pixel->a;
        }
    }
    SDL_FreeSurface(surface);
    return sum / weight;
}

static double sprite_luminance(const Skin *skin, Sprite sprite)
{
    return mean_luminance(picture_draw(skin_picture(skin, sprite), SMALL_TILE, true, true));
}

static double backdrop_luminance(const Skin *skin)
{
    SDL_Surface *surface = pixels_new(4 * SMALL_TILE, 3 * SMALL_TILE);
    backdrop_paint(skin, surface);
    return mean_luminance(surface);
}

static void assert_contrast(const Skin *skin, const char *pair, double light, double dark,
                            double least)
{
    double ratio = (light + 0.05) / (dark + 0.05);
    if (!(ratio >= least))
        fail_msg("%s: %s has a contrast of %.2f, not %.1f", skin->id, pair, ratio, least);
}

static void assert_legible(const Skin *skin)
{
    double text = color_luminance(skin, COLOR_TEXT), panel = color_luminance(skin, COLOR_PANEL);
    assert_contrast(skin, "text on a panel", text, panel, 7);
    assert_contrast(skin, "muted text on a panel", color_luminance(skin, COLOR_MUTED), panel, 4.5);
    assert_contrast(skin, "text on a button", text, color_luminance(skin, COLOR_BUTTON), 4.5);
    assert_contrast(skin, "text on the backdrop", text, backdrop_luminance(skin), 4.5);
}

static void assert_readable_in_grey(const Skin *skin)
{
    double ground = sprite_luminance(skin, SPRITE_FLOOR);
    assert_contrast(skin, "floor against wall", ground, sprite_luminance(skin, SPRITE_WALL), 1.5);
    assert_contrast(skin, "floor against goal", ground, sprite_luminance(skin, SPRITE_GOAL), 1.5);
    assert_contrast(skin, "box against box on a goal", sprite_luminance(skin, SPRITE_BOX),
                    sprite_luminance(skin, SPRITE_BOX_ON_GOAL), 1.5);
}

static void assert_comes_from(const Skin *skin, Sprite sprite, const char *id)
{
    const char *origin = skin->sprites[sprite].origin;
    if (!origin || !strstr(origin, id))
        fail_msg("%s: %s does not come from %s", skin->id, sprite_names[sprite], id);
}

static void assert_own_scenery(const Skin *skin)
{
    static const Sprite scenery[] = {SPRITE_WALL, SPRITE_FLOOR, SPRITE_PROP, SPRITE_BACKDROP};
    for (int i = 0; i < COUNT_OF(scenery); i++)
        assert_comes_from(skin, scenery[i], skin->id);
    if (skin->sprites[SPRITE_PROP].variants.count < FEWEST_PROPS)
        fail_msg("%s has fewer than %d props", skin->id, FEWEST_PROPS);
}

/* The share of its cell that a sprite covers solidly. */
static double solid_share(const Skin *skin, Sprite sprite)
{
    SDL_Surface *surface = picture_draw(skin_picture(skin, sprite), SMALL_TILE, true, true);
    double solid = 0;
    for (const Pixel *pixel = pixels_begin(surface); pixel < pixels_end(surface); pixel++)
        solid += pixel->a > 200;
    SDL_FreeSurface(surface);
    return solid / (SMALL_TILE * SMALL_TILE);
}

/* As the eye takes in a whole cell: on its floor, and with no detail. */
static double cell_luminance(const Skin *skin, Sprite sprite)
{
    SDL_Surface *cell = pixels_new(SMALL_TILE, SMALL_TILE);
    Tiles *tiles = tiles_new(skin);
    tiles_draw_sample(tiles, (Target){.surface = cell}, sprite, pixels_bounds(cell));
    tiles_free(tiles);
    return mean_luminance(cell);
}

static void assert_own_cargo(const Skin *skin)
{
    static const Sprite pieces[] = {SPRITE_BOX, SPRITE_BOX_ON_GOAL, SPRITE_GOAL};
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        assert_comes_from(skin, pieces[i], skin->id);
        double solid = solid_share(skin, pieces[i]);
        if (pieces[i] == SPRITE_GOAL ? solid > 0.2 : solid < 0.5)
            fail_msg("%s: %s covers %.2f of its cell", skin->id, sprite_names[pieces[i]], solid);
    }
    double box = cell_luminance(skin, SPRITE_BOX);
    assert_contrast(skin, "a goal's cell against a box's", cell_luminance(skin, SPRITE_GOAL), box,
                    1.15);
    assert_contrast(skin, "a box's cell against a delivered one's", box,
                    cell_luminance(skin, SPRITE_BOX_ON_GOAL), 1.3);
}

static void check_world(const char *id)
{
    Error error;
    Skin *skin = skin_load_with_remarks(id, &error);
    require(skin);
    if (skin->problems.count)
        fail_msg("%s", skin->problems.items[0]);
    if (skin->remarks.count)
        fail_msg("%s", skin->remarks.items[0]);
    assert_own_scenery(skin);
    assert_own_cargo(skin);
    assert_comes_from(skin, SPRITE_CHEER, "world-orchard");
    assert_legible(skin);
    assert_readable_in_grey(skin);
    skin_free(skin);
}

TEST(every_world_has_its_own_scenery_and_reads_like_the_others)
{
    Strings ids = skin_list();
    int worlds = 0;
    for (int i = 0; i < ids.count; i++) {
        if (!slice_starts_with_nocase(slice_of(ids.items[i]), "world-"))
            continue;
        check_world(ids.items[i]);
        worlds++;
    }
    strings_free(&ids);
    assert_true(worlds > 0);
}
