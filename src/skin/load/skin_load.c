/* The chain of a skin that is based on "dusk", in the order in which it is applied:
 *
 *     plain shapes, built in  ->  warehouse  ->  dusk  ->  the skin itself
 *
 * A base that is missing, broken or part of a ring is a problem to report, and the chain goes on
 * from the warehouse. So a skin that opens at all can always be played in. */
#include "skin/load/skin_load.h"

#include "skin/load/skin_copies.h"
#include "skin/load/skin_finder.h"
#include "skin/load/skin_unused.h"

enum { LARGEST_LAYER_HELD = 1 << 20 };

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
        ARRAY_PUSH(&skin->sprites[shapes[i].sprite].variants,
                   animation_still((Picture){.svg = svg}));
    }
}

/* The path of the skin that the last layer is based on. NULL if it names none, or a wrong one. */
static char *find_base(const SkinLayer *layers, int count)
{
    const SkinLayer *last = &layers[count - 1];
    if (!last->ini.base)
        return NULL;
    Error cause;
    char *path = skin_find(last->ini.base, last->path, &cause);
    for (int i = 0; path && i < count; i++) {
        if (string_equals(path, layers[i].path)) {
            error_set(&cause, _("it is based on %s, which leads back to it in a ring"),
                      last->ini.base);
            string_set(&path, NULL);
        }
    }
    if (!path)
        skin_files_note_problem(&last->files, last->ini.base_line, NULL, cause.message);
    return path;
}

int skin_open_layers(Skin *skin, const char *draft_ini, SkinLayer layers[LAYER_LIMIT], Error *error)
{
    char *bottom = path_shipped("skins/" SKIN_DEFAULT);
    char *path = draft_ini ? system_absolute_path(skin->id) : skin_find(skin->id, NULL, error);
    int count = 0;
    Error cause;
    while (path && count < LAYER_LIMIT) {
        /* A chain of large skins must not be in memory all at once. The default is small. */
        if (count && layers[count - 1].files.bytes.length > LARGEST_LAYER_HELD &&
            !string_equals(path, bottom))
            skin_files_close(&layers[count - 1].files);
        bool opened = count ? skin_layer_open(&layers[count], path, NULL, skin, &cause)
                            : skin_layer_open(&layers[0], path, draft_ini, skin, error);
        if (!opened && count)
            ARRAY_PUSH(&skin->problems, string_copy(cause.message));
        if (opened)
            count++;
        if (!count || string_equals(path, bottom))
            break;
        char *next = opened ? find_base(layers, count) : NULL;
        if (!next || count == LAYER_LIMIT - 1)
            string_set(&next, bottom);
        string_take(&path, next);
    }
    free(path);
    free(bottom);
    return count;
}

bool skin_reopen_layer(SkinLayer *layer, Skin *skin, Error *error)
{
    return layer->files.path || skin_files_open(&layer->files, layer->path, skin, error);
}

static void apply_layer(SkinLayer *layer, Skin *skin, const Skin *last_good)
{
    OwnSprites *own = skin_sprites_read(&layer->files, &layer->ini, last_good);
    skin_drop_untouched_copies(layer, own, skin);
    skin_layer_apply(layer, own);
    skin_sprites_free(own);
}

static Skin *load(const char *id, const char *draft_ini, const Skin *last_good, bool lists_unused,
                  Error *error)
{
    Skin *skin = NEW(Skin);
    skin->id = string_copy(id);
    SkinLayer layers[LAYER_LIMIT];
    Error cause;
    int count = skin_open_layers(skin, draft_ini, layers, &cause);
    if (!count && !string_equals(id, SKIN_DEFAULT)) {
        error_set(error, "%s", cause.message);
        skin_free(skin);
        return NULL;
    }
    if (!count)
        ARRAY_PUSH(&skin->problems, string_copy(cause.message));
    lay_last_resort(skin);
    skin->name = string_copy(count ? layers[0].ini.name : id);
    skin->author = string_copy(count ? layers[0].ini.author : NULL);
    skin->licence = string_copy(count ? layers[0].ini.licence : NULL);
    for (int i = count - 1; i >= 0; i--) {
        if (skin_reopen_layer(&layers[i], skin, &cause))
            apply_layer(&layers[i], skin, last_good);
        else
            ARRAY_PUSH(&skin->problems, string_copy(cause.message));
        if (i == 0 && lists_unused && layers[i].files.path)
            skin_list_unused(&layers[i].files);
        skin_layer_close(&layers[i]);
    }
    strings_sort(&skin->problems); /* by file, and then by line */
    return skin;
}

Skin *skin_load(const char *id, const Skin *last_good, Error *error)
{
    return load(id, NULL, last_good, false, error);
}

Skin *skin_load_draft(const char *source, const char *ini, Error *error)
{
    return load(source, ini, NULL, false, error);
}

Skin *skin_load_with_remarks(const char *id, Error *error)
{
    return load(id, NULL, NULL, true, error);
}

void skin_dress(Skin *skin, const char *outfit)
{
    char *path = path_shipped(label("outfits/%s", outfit).text);
    SkinLayer layer;
    Error cause;
    if (skin_layer_open(&layer, path, NULL, skin, &cause)) {
        layer.files.is_shipped = true;
        apply_layer(&layer, skin, NULL);
        skin_layer_close(&layer);
    } else {
        ARRAY_PUSH(&skin->problems, string_copy(cause.message));
    }
    free(path);
}
