#include "skin/load/skin_copies.h"

#include "image/pixel_difference.h"
#include "skin/load/badge.h"
#include "skin/load/skin_finder.h"

enum { COPIED_SVG_SIZE = 192 };

typedef struct {
    Sprite plain, last;
} Family;

static const Family families[] = {
    {.plain = SPRITE_WALL, .last = SPRITE_WALL_CAP},
    {.plain = SPRITE_PLAYER, .last = SPRITE_CHEER},
};

/* Another version of the library may draw an SVG's edges a little differently. */
static bool look_alike(SDL_Surface *a, SDL_Surface *b)
{
    enum { PLAIN_TO_SEE = 32 };
    if (a->w != b->w || a->h != b->h)
        return false;
    int total = 0;
    for (int y = 0; y < a->h; y++) {
        for (int x = 0; x < a->w; x++) {
            int difference = pixel_difference(*pixel_at(a, x, y), *pixel_at(b, x, y));
            if (difference > PLAIN_TO_SEE)
                return false;
            total += difference;
        }
    }
    return total < a->w * a->h / 4 + 1;
}

static bool is_copy_of(const Animation *copy, const Picture *original)
{
    if (copy->count != 1 || !copy->items[0].picture.pixels || !picture_exists(original))
        return false;
    SDL_Surface *pixels = copy->items[0].picture.pixels;
    if (!original->svg)
        return look_alike(pixels, original->pixels);
    SDL_Surface *drawn = pixels->w == pixels->h
                             ? picture_draw(original, COPIED_SVG_SIZE, true, false)
                             : picture_rasterise_svg(original->svg, COPIED_SVG_SIZE);
    bool alike = drawn && look_alike(pixels, drawn);
    SDL_FreeSurface(drawn);
    return alike;
}

static bool is_untouched(const OwnSprites *own, const OwnSprites *original, Sprite sprite)
{
    const Animation *source = &original->animations[sprite][0];
    return source->count && is_copy_of(&own->animations[sprite][0], &source->items[0].picture);
}

/* The copy stays the sprite's origin, as it is the file to paint. */
static void yield_to_base(OwnSprites *own, Skin *base)
{
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        if (!is_copy_of(&own->animations[sprite][0], skin_picture(base, sprite)))
            continue;
        animation_free(&own->animations[sprite][0]);
        string_take(&base->sprites[sprite].origin, own->origins[sprite]);
        own->origins[sprite] = NULL;
    }
}

/* A base that was exported has it as a plain picture, so only its pixels tell. */
static bool has_derived_box_on_goal(const Skin *base)
{
    SDL_Surface *on_goal = skin_picture(base, SPRITE_BOX_ON_GOAL)->pixels;
    if (!on_goal)
        return false;
    Picture derived = badge_box(skin_picture(base, SPRITE_BOX));
    bool alike = derived.pixels && look_alike(derived.pixels, on_goal);
    picture_free(&derived);
    return alike;
}

static bool hides(Sprite special, Sprite plain)
{
    bool faces_on_goal = special >= SPRITE_ON_GOAL_FACING && special < SPRITE_WALK_1_FACING;
    bool stands = plain >= SPRITE_STAND_FACING && plain < SPRITE_ON_GOAL_FACING;
    return skin_sprites_hides(special, plain) ||
           (faces_on_goal && plain == SPRITE_PLAYER_ON_GOAL) ||
           (special == SPRITE_PLAYER_ON_GOAL && stands);
}

/* Returns whether the family was copied from this original. */
static bool settle(OwnSprites *own, const OwnSprites *original, Family family)
{
    bool untouched[SPRITE_COUNT] = {0}, is_source = false;
    for (Sprite sprite = family.plain; sprite <= family.last; sprite++) {
        untouched[sprite] = is_untouched(own, original, sprite);
        is_source |= untouched[sprite];
    }
    for (Sprite changed = family.plain; is_source && changed <= family.last; changed++) {
        if (!own->origins[changed] || untouched[changed])
            continue;
        for (Sprite sprite = family.plain; sprite <= family.last; sprite++)
            if (untouched[sprite] && hides(sprite, changed))
                skin_sprites_drop(own, sprite);
    }
    return is_source;
}

static bool has_special(const OwnSprites *own, Family family)
{
    for (Sprite sprite = family.plain + 1; sprite <= family.last; sprite++)
        if (own->origins[sprite])
            return true;
    return false;
}

/* NULL if there is no such skin, or it is a copy itself. */
static OwnSprites *read_original(const char *id)
{
    char *path = skin_find(id, NULL, NULL);
    Skin *scratch = NEW(Skin);
    SkinLayer layer;
    OwnSprites *original = NULL;
    if (path && skin_layer_open(&layer, path, NULL, scratch, NULL)) {
        if (!layer.is_copy)
            original = skin_sprites_read(&layer.files, &layer.ini, NULL);
        skin_layer_close(&layer);
    }
    skin_free(scratch);
    free(path);
    return original;
}

typedef ARRAY(Family) Families;

/* One sprite that few repaint is a cheaper first test than a dozen frames. */
static bool is_likely(const OwnSprites *own, const OwnSprites *original)
{
    return !original->origins[SPRITE_BEAN] || is_untouched(own, original, SPRITE_BEAN);
}

static void try_originals(OwnSprites *own, const Strings *ids, bool likely, Families *unsettled)
{
    for (int i = 0; i < ids->count && unsettled->count; i++) {
        OwnSprites *original = read_original(ids->items[i]);
        if (!original)
            continue;
        bool is_its_turn = is_likely(own, original) == likely;
        for (int family = unsettled->count - 1; is_its_turn && family >= 0; family--)
            if (settle(own, original, unsettled->items[family]))
                ARRAY_REMOVE(unsettled, family);
        skin_sprites_free(original);
    }
}

void skin_drop_untouched_copies(const SkinLayer *layer, OwnSprites *own, Skin *base)
{
    if (!layer->is_copy)
        return;
    if (layer->ini.base)
        yield_to_base(own, base);
    if (own->origins[SPRITE_BOX] && has_derived_box_on_goal(base))
        skin_sprites_derive_box_on_goal(own);
    Families unsettled = {0};
    for (int i = 0; i < COUNT_OF(families); i++)
        if (has_special(own, families[i]))
            ARRAY_PUSH(&unsettled, families[i]);
    Strings ids = skin_list();
    try_originals(own, &ids, true, &unsettled);
    try_originals(own, &ids, false, &unsettled);
    strings_free(&ids);
    ARRAY_FREE(&unsettled);
}
