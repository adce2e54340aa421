#include "skin/workshop/art_pack.h"

#include "skin/load/skin_layer.h"

static bool is_extra(const char *name)
{
    static const char *const extensions[] = {".txt", ".md", ".wav", ".ogg", ".mp3", ".ttf", ".otf"};
    static const char *const notices[] = {"licence", "license", "copying", "readme", "credits"};
    bool found = string_equals_nocase(name, "skin.ini");
    for (int i = 0; i < COUNT_OF(extensions); i++)
        found |= string_equals_nocase(path_extension(name), extensions[i]);
    for (int i = 0; i < COUNT_OF(notices); i++)
        found |= slice_starts_with_nocase(slice_of(path_name(name)), notices[i]);
    return found;
}

static void add_name(ArtPack *pack, const char *name)
{
    if (*name == '.' || strstr(name, "/.") || strstr(name, "__MACOSX/"))
        return;
    if (skin_is_image_name(name))
        ARRAY_PUSH(&pack->pictures, string_copy(name));
    else if (is_extra(name))
        ARRAY_PUSH(&pack->extras, string_copy(name));
}

/* A zipped skin is usually wrapped in a folder, and its skin.ini names files from there. */
static const char *unwrapped(const SkinFiles *files, const char *name)
{
    return slice_starts_with_nocase(slice_of(name), files->root) ? name + strlen(files->root)
                                                                 : name;
}

static bool list(ArtPack *pack, Error *error)
{
    if (!skin_files_open(pack->files, pack->path, pack->watcher, error))
        return false;
    Strings all = skin_files_list_all(pack->files);
    for (int i = 0; i < all.count; i++)
        add_name(pack, unwrapped(pack->files, all.items[i]));
    bool is_whole = all.count < MOST_LISTED;
    strings_free(&all);
    if (is_whole)
        return true;
    error_set(error, _("it holds more than the limit of %d files"), MOST_LISTED);
    return error_prefix(error, pack->path);
}

ArtPack *art_pack_open(const char *path, Error *error)
{
    ArtPack *pack = NEW(ArtPack);
    pack->path = system_absolute_path(path);
    pack->files = NEW(SkinFiles);
    pack->watcher = NEW(Skin);
    bool listed = list(pack, error);
    bool is_folder = pack->files->kind == SOURCE_FOLDER;
    pack->title = is_folder ? string_copy(path_name(pack->path)) : path_stem(pack->path);
    if (listed && !pack->pictures.count)
        listed = error_set(error, _("%s: it holds no pictures"), pack->path);
    if (!listed) {
        art_pack_free(pack);
        return NULL;
    }
    strings_sort(&pack->pictures);
    strings_sort(&pack->extras);
    return pack;
}

void art_pack_free(ArtPack *pack)
{
    if (!pack)
        return;
    skin_files_close(pack->files);
    free(pack->files);
    skin_free(pack->watcher);
    strings_free(&pack->pictures);
    strings_free(&pack->extras);
    free(pack->title);
    free(pack->path);
    free(pack);
}

int art_pack_find(const ArtPack *pack, const char *name)
{
    int in_other_case = -1;
    for (int i = 0; name && i < pack->pictures.count; i++) {
        if (string_equals(pack->pictures.items[i], name))
            return i;
        if (string_equals_nocase(pack->pictures.items[i], name))
            in_other_case = i;
    }
    return in_other_case;
}

const char *art_pack_ini_name(const ArtPack *pack)
{
    for (int i = 0; i < pack->extras.count; i++)
        if (string_equals_nocase(pack->extras.items[i], "skin.ini"))
            return pack->extras.items[i];
    return NULL;
}

bool art_pack_read(const ArtPack *pack, const char *name, Text *bytes, Error *error)
{
    SkinFiles *files = pack->files;
    const char *stored = name;
    for (int i = 0; *files->root && i < files->names.count; i++)
        if (string_equals(unwrapped(files, files->names.items[i]), name))
            stored = files->names.items[i];
    if (!skin_files_read(files, stored, bytes, error))
        return error_prefix(error, name);
    return true;
}

static bool decode_with(bool decode(Slice, Picture *, Error *), const ArtPack *pack,
                        const char *name, Picture *picture, Error *error)
{
    *picture = (Picture){0};
    Text bytes = {0};
    if (!art_pack_read(pack, name, &bytes, error))
        return false;
    bool decoded = decode(text_slice(&bytes), picture, error);
    text_free(&bytes);
    if (!decoded)
        return error_prefix(error, name);
    return true;
}

bool art_pack_decode(const ArtPack *pack, const char *name, Picture *picture, Error *error)
{
    if (!decode_with(picture_decode_raw, pack, name, picture, error))
        return false;
    SDL_Surface *raw = picture->pixels;
    if (raw)
        picture->pixels = pixels_convert(raw, pixels_bounds(raw));
    SDL_FreeSurface(raw);
    return true;
}

bool art_pack_decode_small(const ArtPack *pack, const char *name, Picture *picture, Error *error)
{
    return decode_with(picture_decode, pack, name, picture, error);
}
