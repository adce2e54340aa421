#include "render/skin_load.h"

#include "render/skin_layer.h"
#include "render/skin_shelf.h"

enum { LAYER_LIMIT = 16, LARGEST_LAYER_HELD = 1 << 20 };

/* Plain shapes under everything, so that the game can be played even with no files at all. */
static void lay_last_resort(Skin *skin)
{
    static const struct {
        Sprite sprite;
        int inset, rounding;
        const char *color;
    } shapes[] = {
        {SPRITE_FLOOR, .inset = 0, .rounding = 0, .color = "dcb"},
        {SPRITE_WALL, .inset = 0, .rounding = 0, .color = "843"},
        {SPRITE_GOAL, .inset = 5, .rounding = 3, .color = "2a6"},
        {SPRITE_BOX, .inset = 1, .rounding = 1, .color = "d92"},
        {SPRITE_BOX_ON_GOAL, .inset = 1, .rounding = 5, .color = "2a6"},
        {SPRITE_PLAYER, .inset = 2, .rounding = 6, .color = "36c"},
        {SPRITE_BEAN, .inset = 6, .rounding = 2, .color = "843"},
        {SPRITE_MONSTER, .inset = 2, .rounding = 3, .color = "c3a"},
        {SPRITE_FOOD, .inset = 3, .rounding = 5, .color = "d33"},
        {SPRITE_SNAKE_BODY, .inset = 2, .rounding = 6, .color = "2a6"},
        {SPRITE_SNAKE_HEAD, .inset = 1, .rounding = 7, .color = "174"},
    };
    static const uint32_t colors[COLOR_COUNT] = {
        [COLOR_BACKGROUND] = 0x1C2632, [COLOR_PANEL] = 0x273444, [COLOR_BUTTON] = 0x38495E,
        [COLOR_TEXT] = 0xF4EEE2,       [COLOR_MUTED] = 0xA3B2C4, [COLOR_ACCENT] = 0xF6B544,
        [COLOR_GOOD] = 0x5CC98C,       [COLOR_BAD] = 0xF47468,
    };
    for (int i = 0; i < COLOR_COUNT; i++)
        skin->colors[i] = pixels_rgb(colors[i]);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        int inset = shapes[i].inset, side = 16 - 2 * inset;
        char *svg = string_format(
            "<svg width='16' height='16'><rect x='%d' y='%d' width='%d' height='%d' rx='%d' fill='#%s'/></svg>",
            inset, inset, side, side, shapes[i].rounding, shapes[i].color);
        ARRAY_PUSH(&skin->looks[shapes[i].sprite].variants, film_still((Picture){.svg = svg}));
    }
}

/* The path of the skin that the last layer is based on. NULL if it names none, or a wrong one. */
static char *find_base(Skin *skin, const SkinLayer *layers, int count)
{
    const SkinLayer *last = &layers[count - 1];
    if (!last->base)
        return NULL;
    Error cause;
    char *path = skin_find(last->base, last->path, &cause);
    for (int i = 0; path && i < count; i++) {
        if (string_equals(path, layers[i].path)) {
            error_set(&cause, _("it is based on %s, which leads back to it in a ring"), last->base);
            string_set(&path, NULL);
        }
    }
    if (!path) {
        error_prefix(&cause, last->path);
        ARRAY_PUSH(&skin->problems, string_copy(cause.message));
    }
    return path;
}

/* Opens the skin, then each that it is based on, down to the default. Returns how many. */
static int open_layers(Skin *skin, SkinLayer *layers, Error *error)
{
    char *bottom = path_shipped("skins/" SKIN_DEFAULT), *path = skin_find(skin->id, NULL, error);
    int count = 0;
    Error cause;
    while (path && count < LAYER_LIMIT) {
        ARRAY_PUSH(&skin->watched, path);
        /* A chain of large skins must not be in memory all at once. The default is small. */
        if (count && layers[count - 1].files.bytes > LARGEST_LAYER_HELD &&
            !string_equals(path, bottom))
            skin_layer_set_aside(&layers[count - 1]);
        bool opened = skin_layer_open(&layers[count], path, skin, count ? &cause : error);
        if (!opened && count)
            ARRAY_PUSH(&skin->problems, string_copy(cause.message));
        if (opened)
            count++;
        if (!count || string_equals(path, bottom))
            break;
        char *next = opened ? find_base(skin, layers, count) : NULL;
        if (!next || count == LAYER_LIMIT - 1)
            string_set(&next, bottom);
        path = next;
    }
    free(bottom);
    return count;
}

Skin *skin_load(const char *id, const Skin *last_good, Error *error)
{
    Skin *skin = NEW(Skin);
    skin->id = string_copy(id);
    SkinLayer layers[LAYER_LIMIT];
    Error cause;
    int count = open_layers(skin, layers, &cause);
    if (!count && !string_equals(id, SKIN_DEFAULT)) {
        error_set(error, "%s", cause.message);
        skin_free(skin);
        return NULL;
    }
    if (!count)
        ARRAY_PUSH(&skin->problems, string_copy(cause.message));
    skin_changed(skin);
    lay_last_resort(skin);
    skin->name = string_copy(count ? layers[0].name : id);
    skin->author = string_copy(count ? layers[0].author : NULL);
    skin->licence = string_copy(count ? layers[0].licence : NULL);
    for (int i = count - 1; i >= 0; i--) {
        skin_layer_apply(&layers[i], skin, last_good);
        skin_layer_close(&layers[i]);
    }
    return skin;
}
