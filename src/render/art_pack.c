#include "render/art_pack.h"

#include "render/skin_layer.h"

/* The depth also ends a circle of links. The count stops a search of a whole disk. */
enum { DEEPEST = 8, MOST_ENTRIES = 50000 };

static bool is_extra(const char *name)
{
    static const char *const extensions[] = {".txt", ".md", ".wav", ".ogg", ".mp3", ".ttf", ".otf"};
    static const char *const notices[] = {"licence", "license", "copying", "readme", "credits"};
    bool found = string_equals_nocase(name, "skin.ini");
    for (int i = 0; i < COUNT_OF(extensions); i++)
        found |= string_equals_nocase(path_extension(name), extensions[i]);
    for (int i = 0; i < COUNT_OF(notices); i++)
        found |= slice_starts_with(slice_of(path_name(name)), notices[i]);
    return found;
}

static void add_name(ArtPack *pack, const char *name)
{
    if (*name == '.' || strstr(name, "/."))
        return;
    if (skin_is_image_name(name))
        ARRAY_PUSH(&pack->pictures, string_copy(name));
    else if (is_extra(name))
        ARRAY_PUSH(&pack->extras, string_copy(name));
}

typedef struct {
    ArtPack *pack;
    int entries;
} Walk;

static void walk_folder(Walk *walk, const char *folder, const char *prefix, int depth)
{
    Strings names = {0};
    system_list_folder(folder, &names);
    walk->entries += names.count;
    for (int i = 0; i < names.count && walk->entries <= MOST_ENTRIES; i++) {
        char *path = path_join(folder, names.items[i]);
        FileInfo info = system_file_info(path);
        char *name = string_format("%s%s%s", prefix, names.items[i], info.is_folder ? "/" : "");
        if (info.is_regular)
            add_name(walk->pack, name);
        if (info.is_folder && depth < DEEPEST && !string_equals(names.items[i], "__MACOSX")) {
            string_take(&path, system_absolute_path(path));
            if (!path_is_within(folder, path)) /* a link back to where we came from */
                walk_folder(walk, path, name, depth + 1);
        }
        free(name);
        free(path);
    }
    strings_free(&names);
}

static bool list_folder(ArtPack *pack, Error *error)
{
    Walk walk = {.pack = pack};
    walk_folder(&walk, pack->path, "", 0);
    if (walk.entries <= MOST_ENTRIES)
        return true;
    error_set(error, _("it holds more than the limit of %d files"), MOST_ENTRIES);
    return error_prefix(error, pack->path);
}

/* A zipped skin is usually wrapped in a folder, and its skin.ini names files from there. */
static void unwrap(Members *members)
{
    const char *ini = NULL;
    for (int i = 0; i < members->list.count; i++) {
        const char *name = members->list.items[i].name;
        if (string_equals_nocase(path_name(name), "skin.ini") &&
            (!ini || strlen(name) < strlen(ini)))
            ini = name;
    }
    if (!ini)
        return;
    char *wrapper = slice_copy((Slice){ini, (size_t)(path_name(ini) - ini)});
    for (int i = 0; i < members->list.count; i++) {
        Member *member = &members->list.items[i];
        if (slice_starts_with(slice_of(member->name), wrapper))
            string_take(&member->name, string_copy(member->name + strlen(wrapper)));
    }
    free(wrapper);
}

static bool list_file(ArtPack *pack, Error *error)
{
    FileInfo info = system_file_info(pack->path);
    if (info.exists && !info.is_regular) /* reading a pipe may never end */
        return error_set(error, _("%s: it is neither a file nor a folder"), pack->path);
    Text bytes = {0};
    if (!file_read(pack->path, &bytes, error))
        return false;
    bool is_zip = archive_is_zip(text_slice(&bytes));
    bool read = !is_zip || archive_read_zip(text_slice(&bytes), &pack->members, error);
    text_free(&bytes);
    if (!read)
        return error_prefix(error, pack->path);
    if (!is_zip)
        add_name(pack, path_name(pack->path));
    unwrap(&pack->members);
    for (int i = 0; i < pack->members.list.count; i++)
        add_name(pack, pack->members.list.items[i].name);
    return true;
}

ArtPack *art_pack_open(const char *path, Error *error)
{
    ArtPack *pack = NEW(ArtPack);
    pack->path = system_absolute_path(path);
    pack->is_folder = system_file_info(pack->path).is_folder;
    pack->title = pack->is_folder ? string_copy(path_name(pack->path)) : path_stem(pack->path);
    bool listed = pack->is_folder ? list_folder(pack, error) : list_file(pack, error);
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
    members_free(&pack->members);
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
    if (!pack->members.list.count) {
        char *path = pack->is_folder ? path_join(pack->path, name) : string_copy(pack->path);
        bool read = file_read(path, bytes, error);
        free(path);
        return read;
    }
    for (int i = 0; i < pack->members.list.count; i++) {
        const Member *member = &pack->members.list.items[i];
        if (!string_equals(member->name, name))
            continue;
        text_add_bytes(bytes, text_string(&member->bytes), member->bytes.length);
        return true;
    }
    return error_set(error, _("there is no picture called %s"), name);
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
