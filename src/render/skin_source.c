#include "render/skin_source.h"

#include "formats/ini.h"

enum { RECTANGLE_WORDS = 4, CREDITS_DEPTH = 2 };

static char *with_plain_slashes(const char *path)
{
    char *plain = string_copy(path);
    for (char *c = plain; *c; c++)
        if (*c == '\\')
            *c = '/';
    if (slice_starts_with(slice_of(plain), "./"))
        string_take(&plain, string_copy(plain + strlen("./")));
    return plain;
}

/* How much of a value of [sprites] is the file: all but the four numbers of a rectangle. */
static size_t file_length(const char *value)
{
    Slice file = slice_of(value);
    for (int word = 0; word < RECTANGLE_WORDS; word++) {
        size_t end = file.length;
        while (file.length && strchr("0123456789", file.data[file.length - 1]))
            file.length--;
        Slice trimmed = slice_trim_end(file);
        if (file.length == end || trimmed.length == file.length)
            return strlen(value);
        file = trimmed;
    }
    return file.length;
}

static char *file_in(const char *value)
{
    char *file = slice_copy((Slice){value, file_length(value)});
    string_take(&file, with_plain_slashes(file));
    return file;
}

static bool read_setting(void *context, const IniSetting *setting, Error *cause)
{
    (void)cause;
    SkinSource *source = context;
    const char *key = setting->name;
    bool is_sprite = string_equals_nocase(setting->section, "sprites");
    if (is_sprite || string_equals_nocase(setting->section, "animation")) {
        SourceLine line = {.key = string_copy(key), .value = string_copy(setting->value)};
        ARRAY_PUSH(is_sprite ? &source->sprites : &source->animations, line);
        source->sets_looks |= is_sprite;
    } else if (string_equals_nocase(key, "name")) {
        string_set(&source->name, setting->value);
    } else if (string_equals_nocase(key, "author")) {
        string_set(&source->author, setting->value);
    } else if (string_equals_nocase(key, "licence") || string_equals_nocase(key, "license")) {
        string_set(&source->licence, setting->value);
    } else if (string_equals_nocase(key, "base")) {
        string_set(&source->base, *setting->value ? setting->value : NULL);
        source->sets_looks |= source->base != NULL;
    } else {
        source->sets_looks |= *setting->value == '#' || string_equals_nocase(key, "scaling") ||
                              string_equals_nocase(key, "walls") ||
                              string_equals_nocase(setting->section, "colors");
    }
    return true;
}

static void read_ini(SkinSource *source)
{
    for (int i = 0; i < source->names.count; i++) {
        const char *name = source->names.items[i];
        bool is_higher = !source->ini || strlen(name) < strlen(source->ini);
        if (is_higher && string_equals_nocase(path_name(name), "skin.ini"))
            string_set(&source->ini, name);
    }
    Text bytes = {0};
    Strings problems = {0}; /* loading the skin reports them */
    if (source->ini && skin_source_read(source, source->ini, &bytes, NULL))
        ini_read(&bytes, source->ini, read_setting, source, &problems);
    strings_free(&problems);
    text_free(&bytes);
}

/* A name is left out unless it is a plain file that stays inside the folder, links and all. */
static void add_from_subfolder(SkinSource *source, const char *value)
{
    char *name = file_in(value), *joined = path_join(source->path, name);
    char *real = system_absolute_path(joined);
    bool climbs = slice_starts_with(slice_of(name), "../") || strstr(name, "/../");
    bool inside = !climbs && !system_path_is_absolute(name) && path_is_within(real, source->path);
    if (inside && system_file_info(real).is_regular && !skin_source_file_of(source, value, NULL))
        ARRAY_PUSH(&source->names, string_copy(name));
    free(real);
    free(joined);
    free(name);
}

/* A pack often keeps its licence a folder or two down. Links are not followed. */
static void add_credits(SkinSource *source, const char *subfolder, int depth)
{
    char *folder = path_join(source->path, subfolder), *real = system_absolute_path(folder);
    Strings all = {0};
    if (depth <= CREDITS_DEPTH && path_is_within(real, source->path))
        system_list_folder(folder, &all);
    for (int i = 0; i < all.count; i++) {
        char *name = path_join(subfolder, all.items[i]);
        if (skin_source_is_credit(name))
            add_from_subfolder(source, name);
        if (!*path_extension(name))
            add_credits(source, name, depth + 1);
        free(name);
    }
    strings_free(&all);
    free(real);
    free(folder);
}

static bool list_folder(SkinSource *source, Error *error)
{
    Strings all = {0};
    if (!system_list_folder(source->path, &all))
        return error_set(error, _("%s: cannot be read (%s)"), source->path, error_of_system());
    for (int i = 0; i < all.count; i++) {
        char *path = path_join(source->path, all.items[i]);
        if (system_file_info(path).is_regular)
            ARRAY_PUSH(&source->names, string_copy(all.items[i]));
        else
            add_credits(source, all.items[i], 1);
        free(path);
    }
    strings_free(&all);
    return true;
}

static bool list_file(SkinSource *source, Error *error)
{
    FileInfo info = system_file_info(source->path);
    if (info.exists && !info.is_regular) /* reading a pipe may never end */
        return error_set(error, _("%s: it is neither a file nor a folder"), source->path);
    Text bytes = {0};
    if (!file_read(source->path, &bytes, error))
        return false;
    source->is_zip = archive_is_zip(text_slice(&bytes));
    bool read = !source->is_zip || archive_read_zip(text_slice(&bytes), &source->members, error);
    text_free(&bytes);
    if (!read)
        return error_prefix(error, source->path);
    if (!source->is_zip)
        ARRAY_PUSH(&source->names, string_copy(path_name(source->path)));
    for (int i = 0; i < source->members.list.count; i++)
        ARRAY_PUSH(&source->names, with_plain_slashes(source->members.list.items[i].name));
    return true;
}

bool skin_source_open(SkinSource *source, const char *path, Error *error)
{
    *source = (SkinSource){.path = system_absolute_path(path),
                           .is_folder = system_file_info(path).is_folder};
    if (!(source->is_folder ? list_folder(source, error) : list_file(source, error))) {
        skin_source_close(source);
        return false;
    }
    if (source->is_folder || source->is_zip)
        read_ini(source);
    for (int i = 0; source->is_folder && i < source->sprites.count; i++)
        add_from_subfolder(source, source->sprites.items[i].value);
    return true;
}

static void lines_free(SourceLines *lines)
{
    for (int i = 0; i < lines->count; i++) {
        free(lines->items[i].key);
        free(lines->items[i].value);
    }
    ARRAY_FREE(lines);
}

void skin_source_close(SkinSource *source)
{
    lines_free(&source->sprites);
    lines_free(&source->animations);
    members_free(&source->members);
    strings_free(&source->names);
    free(source->path);
    free(source->ini);
    free(source->name);
    free(source->author);
    free(source->licence);
    free(source->base);
}

bool skin_source_read(const SkinSource *source, const char *name, Text *bytes, Error *error)
{
    for (int i = 0; i < source->members.list.count; i++) {
        const Text *member = &source->members.list.items[i].bytes;
        if (string_equals(source->names.items[i], name)) {
            text_add_bytes(bytes, text_string(member), member->length);
            return true;
        }
    }
    char *path = source->is_folder ? path_join(source->path, name) : string_copy(source->path);
    bool read = file_read(path, bytes, error);
    free(path);
    return read;
}

const char *skin_source_relative(const SkinSource *source, const char *name)
{
    if (!source->ini)
        return name;
    size_t root = (size_t)(path_name(source->ini) - source->ini);
    return strncmp(name, source->ini, root) == 0 ? name + root : NULL;
}

const char *skin_source_file_of(const SkinSource *source, const char *value, const char **rest)
{
    char *file = file_in(value);
    const char *found = NULL;
    for (int i = 0; i < source->names.count; i++) {
        const char *name = source->names.items[i], *relative = skin_source_relative(source, name);
        if (relative && string_equals_nocase(relative, file) &&
            (!found || string_equals(relative, file)))
            found = name;
    }
    free(file);
    if (rest)
        *rest = value + file_length(value);
    return found;
}

static bool names_file(const char *value, const char *relative)
{
    char *file = file_in(value);
    bool same = string_equals_nocase(file, relative);
    free(file);
    return same;
}

bool skin_source_uses(const SkinSource *source, const char *name)
{
    const char *relative = skin_source_relative(source, name);
    bool used = relative && source->base && names_file(source->base, relative);
    for (int i = 0; relative && !used && i < source->sprites.count; i++)
        used = names_file(source->sprites.items[i].value, relative);
    return used;
}

const char *source_lines_find(const SourceLines *lines, const char *key)
{
    for (int i = lines->count - 1; i >= 0; i--)
        if (string_equals_nocase(lines->items[i].key, key))
            return lines->items[i].value;
    return NULL;
}

bool skin_source_is_credit(const char *name)
{
    static const char *const words[] = {"licen",       "copying", "copyright", "credit", "authors",
                                        "attribution", "notice",  "readme",    "ofl"};
    static const char *const kinds[] = {"", ".txt", ".md", ".rst", ".html", ".rtf", ".pdf"};
    bool has_word = false, is_text = false;
    for (int i = 0; i < COUNT_OF(words); i++)
        has_word |= string_contains_nocase(path_name(name), words[i]);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        is_text |= string_equals_nocase(path_extension(name), kinds[i]);
    return has_word && is_text;
}
