#include "render/skin.h"

#include "render/skin_layer.h"
#include "render/skin_shelf.h"

#define FOUR_WAYS(before, after) \
    before "left" after, before "up" after, before "right" after, before "down" after

const char *const sprite_names[SPRITE_COUNT] = {
    "floor",
    "goal",
    "box",
    "box-on-goal",
    "background",
    "wall",
    "wall-across",
    "wall-down",
    "wall-cross",
    "wall-cap",
    "player",
    "player-on-goal",
    FOUR_WAYS("player-", ""),
    FOUR_WAYS("player-on-goal-", ""),
    FOUR_WAYS("player-", "-walk-1"),
    FOUR_WAYS("player-", "-walk-2"),
    FOUR_WAYS("player-", "-push"),
    "bean",
    "monster",
    "food",
    "snake-body",
    "snake-head",
};
const char *const sound_names[SOUND_COUNT] = {"step", "push", "goal", "blocked", "win"};
const char *const color_names[COLOR_COUNT] = {"background", "panel",  "button", "text",
                                              "muted",      "accent", "good",   "bad"};

enum { LAYER_LIMIT = 16, LARGEST_LAYER_HELD = 1 << 20 };

/* Plain shapes under everything, so that the game can be played even with no files at all. */
static void lay_last_resort(Skin *skin)
{
    static const struct {
        Sprite sprite;
        int inset, rounding;
        const char *color;
    } shapes[] = {
        {SPRITE_FLOOR, 0, 0, "dcb"},       {SPRITE_WALL, 0, 0, "843"},
        {SPRITE_GOAL, 5, 3, "2a6"},        {SPRITE_BOX, 1, 1, "d92"},
        {SPRITE_BOX_ON_GOAL, 1, 5, "2a6"}, {SPRITE_PLAYER, 2, 6, "36c"},
        {SPRITE_BEAN, 6, 2, "843"},        {SPRITE_MONSTER, 2, 3, "c3a"},
        {SPRITE_FOOD, 3, 5, "d33"},        {SPRITE_SNAKE_BODY, 2, 6, "2a6"},
        {SPRITE_SNAKE_HEAD, 1, 7, "174"},
    };
    static const SDL_Color colors[COLOR_COUNT] = {
        {28, 38, 50, 255},    {39, 52, 68, 255},   {56, 73, 94, 255},   {244, 238, 226, 255},
        {163, 178, 196, 255}, {246, 181, 68, 255}, {92, 201, 140, 255}, {244, 116, 104, 255},
    };
    memcpy(skin->colors, colors, sizeof colors);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        int inset = shapes[i].inset, side = 16 - 2 * inset;
        skin->sprites[shapes[i].sprite].svg = string_format(
            "<svg width='16' height='16'><rect x='%d' y='%d' width='%d' height='%d' rx='%d' fill='#%s'/></svg>",
            inset, inset, side, side, shapes[i].rounding, shapes[i].color);
    }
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
        count += opened;
        if (!count || string_equals(path, bottom))
            break;
        const char *base = opened ? layers[count - 1].base : NULL;
        char *next = base ? skin_find(base, path, &cause) : NULL;
        bool sound = next || !base;
        for (int i = 0; next && i < count; i++)
            if (string_equals(next, layers[i].path))
                sound = error_set(&cause, _("it is based on %s, which leads back to it in a ring"),
                                  base);
        if (!sound && !error_prefix(&cause, path))
            ARRAY_PUSH(&skin->problems, string_copy(cause.message));
        if (!sound || !next || count == LAYER_LIMIT - 1)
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
    while (count--) {
        skin_layer_apply(&layers[count], skin, last_good);
        skin_layer_close(&layers[count]);
    }
    return skin;
}

void skin_free(Skin *skin)
{
    if (!skin)
        return;
    for (int i = 0; i < SPRITE_COUNT; i++) {
        picture_free(&skin->sprites[i]);
        free(skin->origins[i]);
    }
    for (int i = 0; i < SOUND_COUNT; i++)
        text_free(&skin->sounds[i]);
    text_free(&skin->font);
    strings_free(&skin->problems);
    strings_free(&skin->remarks);
    strings_free(&skin->watched);
    free(skin->id);
    free(skin->name);
    free(skin->author);
    free(skin);
}

void skin_trim_to_preview(Skin *skin)
{
    for (Sprite sprite = SPRITE_WALK_1_FACING; sprite < SPRITE_COUNT; sprite++)
        picture_free(&skin->sprites[sprite]);
    for (int i = 0; i < SOUND_COUNT; i++)
        text_free(&skin->sounds[i]);
    text_free(&skin->font);
}

/* A folder's own stamp tells of files that come and go, and each file's stamp of its contents. */
bool skin_changed(Skin *skin)
{
    uint64_t stamp = 0, before = skin->stamp;
    for (int i = 0; i < skin->watched.count; i++)
        stamp = stamp * 31 + system_file_info(skin->watched.items[i]).stamp;
    skin->stamp = stamp;
    return stamp != before;
}

int skin_tile_size(const Skin *skin, int room)
{
    const SDL_Surface *art = skin->sprites[SPRITE_FLOOR].pixels;
    return skin->pixel_art && art && room >= art->w ? room - room % art->w : MAX(room, 1);
}
