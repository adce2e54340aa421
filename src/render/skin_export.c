#include "render/skin_export.h"

#include "base/label.h"
#include "formats/ini.h"
#include "formats/zip_write.h"
#include "render/skin_layer.h"
#include "render/skin_shelf.h"
#include "render/skin_source.h"

#include <SDL_image.h>

enum { CHAIN_LIMIT = 16, LAST_VARIANT = 99 };

typedef struct {
    const Skin *skin;
    ARRAY(SkinSource) chain; /* the skin, then each that it is based on */
    Members files;
    Text sprites, animations; /* lines for those sections */
} Export;

static void open_chain(Export *export)
{
    char *path = skin_find(export->skin->id, NULL, NULL);
    SkinSource source;
    while (path && export->chain.count < CHAIN_LIMIT && skin_source_open(&source, path, NULL)) {
        ARRAY_PUSH(&export->chain, source);
        string_take(&path, source.base ? skin_find(source.base, source.path, NULL) : NULL);
        for (int i = 0; i < export->chain.count; i++)
            if (string_equals(path, export->chain.items[i].path))
                string_set(&path, NULL);
    }
    free(path);
}

static bool has_name(const Export *export, const char *name)
{
    for (int i = 0; i < export->files.list.count; i++)
        if (string_equals_nocase(export->files.list.items[i].name, name))
            return true;
    return false;
}

/* The name of a file that has these bytes already, or NULL. */
static const char *name_of_same(const Export *export, const Text *bytes)
{
    for (int i = 0; i < export->files.list.count; i++)
        if (slices_equal(text_slice(&export->files.list.items[i].bytes), text_slice(bytes)))
            return export->files.list.items[i].name;
    return NULL;
}

static void add_file(Export *export, const char *stem, const char *extension, Slice bytes)
{
    Member file = {.name = string_format("%s%s", stem, extension)};
    text_add_bytes(&file.bytes, bytes.data, bytes.length);
    export->files.bytes += bytes.length;
    ARRAY_PUSH(&export->files.list, file);
}

static size_t append_bytes(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    text_add_bytes(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

static bool add_png(Export *export, const char *key, SDL_Surface *pixels, Error *error)
{
    Text png = {0};
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = &png};
    bool encoded = IMG_SavePNG_RW(pixels, &stream, 0) == 0;
    if (encoded)
        add_file(export, key, ".png", text_slice(&png));
    else
        error_set(error, _("%s: cannot be written (%s)"), key, IMG_GetError());
    text_free(&png);
    return encoded;
}

static Label variant_key(Sprite sprite, int number)
{
    return number > 1 ? label("%s-%d", sprite_names[sprite], number)
                      : label("%s", sprite_names[sprite]);
}

/* The file that gives a key its picture, and in `rectangle` the part of it. NULL if none does. */
static const char *file_for(const SkinSource *source, const char *key, const char **rectangle)
{
    const char *value = source_lines_find(&source->sprites, key), *found = NULL;
    if (value)
        return skin_source_file_of(source, value, rectangle);
    *rectangle = "";
    bool is_strip = source_lines_find(&source->animations, key) != NULL;
    for (int i = 0; i < source->names.count; i++) {
        const char *name = source->names.items[i];
        char *stem = path_stem(name);
        bool is_likely = string_equals_nocase(path_extension(name), is_strip ? ".png" : ".gif");
        if (skin_is_image_name(name) && string_equals_nocase(stem, key) && (!found || is_likely))
            found = name;
        free(stem);
    }
    return found;
}

static bool copy_film(Export *export, const char *key, const SkinSource *source,
                      const char *own_key, Error *error)
{
    const char *rectangle, *file = file_for(source, own_key, &rectangle);
    Text bytes = {0};
    if (!skin_source_read(source, file, &bytes, error))
        return false;
    if (!name_of_same(export, &bytes))
        add_file(export, label("frames/of-%s", key).text, path_extension(file), text_slice(&bytes));
    text_add_format(&export->sprites, "%s = %s%s\n", key, name_of_same(export, &bytes), rectangle);
    const char *animation = source_lines_find(&source->animations, own_key);
    if (animation)
        text_add_format(&export->animations, "%s = %s\n", key, animation);
    text_free(&bytes);
    return true;
}

/* A film goes as the file that it was cut from, for only a GIF can time each frame by itself. */
static bool add_film(Export *export, Sprite sprite, int variant, Error *error)
{
    Label key = variant_key(sprite, variant + 1);
    const char *origin = string_or(export->skin->looks[sprite].origin, "");
    const SkinSource *source = NULL;
    for (int i = 0; i < export->chain.count; i++) {
        const SkinSource *layer = &export->chain.items[i];
        bool is_nearer = !source || strlen(layer->path) > strlen(source->path);
        if (is_nearer && path_is_within(origin, layer->path))
            source = layer;
    }
    int passed = 0;
    for (int number = 1; source && number <= LAST_VARIANT; number++) {
        const char *rectangle;
        Label own_key = variant_key(sprite, number);
        if (!file_for(source, own_key.text, &rectangle))
            continue;
        if (passed == variant)
            return copy_film(export, key.text, source, own_key.text, error);
        passed++;
    }
    return error_set(error, _("the file with the frames of %s cannot be found"), key.text);
}

static bool add_variant(Export *export, Sprite sprite, int variant, Error *error)
{
    const Film *film = &export->skin->looks[sprite].variants.items[variant];
    const Picture *picture = &film->items[0].picture;
    Label key = variant_key(sprite, variant + 1);
    if (film->count > 1)
        return add_film(export, sprite, variant, error);
    if (!picture->svg)
        return add_png(export, key.text, picture->pixels, error);
    add_file(export, key.text, ".svg", slice_of(picture->svg));
    return true;
}

static const char *music_extension(Slice bytes)
{
    if (slice_starts_with(bytes, "RIFF"))
        return ".wav";
    return slice_starts_with(bytes, "OggS") ? ".ogg" : ".mp3";
}

static void add_sounds_and_font(Export *export)
{
    const Skin *skin = export->skin;
    for (int i = 0; i < SOUND_COUNT; i++)
        if (skin->sounds[i].length)
            add_file(export, sound_names[i], ".wav", text_slice(&skin->sounds[i]));
    Slice music = text_slice(&skin->music), font = text_slice(&skin->font);
    if (music.length)
        add_file(export, "music", music_extension(music), music);
    if (font.length)
        add_file(export, "font", slice_starts_with(font, "OTTO") ? ".otf" : ".ttf", font);
}

static void add_credit(Export *export, const char *file, const Text *bytes)
{
    if (name_of_same(export, bytes))
        return;
    char *legal = path_legal_name(path_name(file)), *name = string_copy(legal);
    for (int copy = 2; has_name(export, name); copy++)
        string_take(&name, string_format("%d-%s", copy, legal));
    add_file(export, name, "", text_slice(bytes));
    free(name);
    free(legal);
}

static bool add_credits(Export *export, Error *error)
{
    Text list = {0};
    bool read = true;
    for (int i = 0; i < export->chain.count; i++) {
        const SkinSource *source = &export->chain.items[i];
        for (int j = 0; read && j < source->names.count; j++) {
            const char *name = source->names.items[j];
            if (!skin_source_is_credit(name))
                continue;
            Text bytes = {0};
            read = skin_source_read(source, name, &bytes, error);
            if (read)
                add_credit(export, name, &bytes);
            text_free(&bytes);
        }
        if (!i)
            continue;
        text_add_format(&list, "Based on: %s\n", string_or(source->name, path_name(source->path)));
        if (!string_is_empty(source->author))
            text_add_format(&list, "Author: %s\n", source->author);
        if (!string_is_empty(source->licence))
            text_add_format(&list, "Licence: %s\n", source->licence);
        text_add(&list, "\n");
    }
    if (list.length)
        add_credit(export, "CREDITS.txt", &list);
    text_free(&list);
    return read;
}

void skin_describe_style(const Skin *skin, Text *ini)
{
    text_add_format(ini, "scaling = %s\nwalls = %s\n\n[colors]\n",
                    skin->pixel_art ? "pixel" : "smooth", skin->raised_walls ? "raised" : "flat");
    for (int i = 0; i < COLOR_COUNT; i++)
        text_add_format(ini, "%s = #%02x%02x%02x\n", color_names[i], skin->colors[i].r,
                        skin->colors[i].g, skin->colors[i].b);
}

static bool put_about(Text *ini, const char *key, const char *text, Error *error)
{
    return string_is_empty(text) ||
           ini_put_text(ini, (IniKey){.section = "skin", .name = key}, text, error);
}

static bool add_ini(Export *export, Error *error)
{
    const Skin *skin = export->skin;
    Text ini = {0};
    text_add(&ini, "[skin]\n");
    bool fits = put_about(&ini, "name", skin->name, error) &&
                put_about(&ini, "author", skin->author, error) &&
                put_about(&ini, "licence", skin->licence, error);
    if (skin->jumps)
        text_add(&ini, "pieces = jump\n");
    skin_describe_style(skin, &ini);
    if (export->sprites.length)
        text_add_format(&ini, "\n[sprites]\n%s", export->sprites.data);
    if (export->animations.length)
        text_add_format(&ini, "\n[animation]\n%s", export->animations.data);
    add_file(export, "skin", ".ini", text_slice(&ini));
    text_free(&ini);
    return fits;
}

static bool gather(Export *export, Error *error)
{
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
        for (int i = 0; i < export->skin->looks[sprite].variants.count; i++)
            if (!add_variant(export, sprite, i, error))
                return false;
    add_sounds_and_font(export);
    if (!add_credits(export, error) || !add_ini(export, error))
        return false;
    if (export->files.bytes > FILE_LIMIT) /* nobody could open it */
        return file_too_large(error);
    return true;
}

bool skin_export(const Skin *skin, const char *path, Error *error)
{
    Export export = {.skin = skin};
    Text zip = {0};
    open_chain(&export);
    bool packed = gather(&export, error) && zip_write_members(&export.files, &zip, error);
    if (!packed)
        error_prefix(error, skin->id);
    bool written = packed && file_write(path, text_slice(&zip), error);
    text_free(&zip);
    for (int i = 0; i < export.chain.count; i++)
        skin_source_close(&export.chain.items[i]);
    ARRAY_FREE(&export.chain);
    members_free(&export.files);
    text_free(&export.sprites);
    text_free(&export.animations);
    return written;
}
