#include "skin/workshop/art_pack.h"
#include "image/picture_decode.h"

static bool is_extra(const char *name)
{
    static const char *const notices[] = {"licence", "license", "copying", "readme", "credits"};
    bool found = string_equals_nocase(name, "skin.ini") || skin_is_media_name(name) ||
                 name_has_extension(name, ".txt .md");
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
    if (!skin_files_open(pack->files, pack->path, NULL, error))
        return false;
    Strings all = skin_files_list_all(pack->files);
    for (int i = 0; i < all.count; i++)
        add_name(pack, unwrapped(pack->files, all.items[i]));
    bool is_whole = all.count < MOST_LISTED;
    strings_free(&all);
    strings_sort(&pack->pictures);
    strings_sort(&pack->extras);
    for (int i = 0; !pack->ini && i < pack->extras.count; i++)
        if (string_equals_nocase(pack->extras.items[i], "skin.ini"))
            pack->ini = pack->extras.items[i];
    if (is_whole)
        return pack->pictures.count || error_set(error, _("%s: it holds no pictures"), pack->path);
    error_set(error, _("it holds more than the limit of %d files"), MOST_LISTED);
    return error_prefix(error, pack->path);
}

ArtPack *art_pack_open(const char *path, Error *error)
{
    ArtPack *pack = NEW(ArtPack);
    pack->path = system_absolute_path(path);
    pack->files = NEW(SkinFiles);
    pack->title = skin_name_of_path(pack->path);
    if (list(pack, error))
        return pack;
    art_pack_free(pack);
    return NULL;
}

void art_pack_free(ArtPack *pack)
{
    if (!pack)
        return;
    skin_files_close(pack->files);
    free(pack->files);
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

bool art_pack_decode(const ArtPack *pack, const char *name, int largest_side, Picture *picture,
                     Error *error)
{
    *picture = (Picture){0};
    Text bytes = {0};
    bool decoded = art_pack_read(pack, name, &bytes, error);
    if (decoded && !picture_decode_raw(text_slice(&bytes), picture, error))
        decoded = error_prefix(error, name);
    text_free(&bytes);
    picture_shrink(picture, largest_side);
    return decoded;
}
