#include "base/files.h"

#include "base/utf8.h"

#include <errno.h>

enum { LONGEST_NAME = 120 };

bool file_too_large(Error *error)
{
    return error_set(error, _("it holds more than the limit of %d MB"), FILE_LIMIT_MB);
}

bool file_read(const char *path, Text *bytes, Error *error)
{
    bool piped = string_equals(path, "-");
    FILE *file = piped ? stdin : fopen(path, "rb");
    if (!file)
        return error_set(error, _("%s: cannot be read (%s)"), path, error_of_system());
    char chunk[1 << 15];
    for (size_t got; bytes->length <= FILE_LIMIT && (got = fread(chunk, 1, sizeof chunk, file));)
        text_add_bytes(bytes, chunk, got);
    bool failed = ferror(file), too_large = bytes->length > FILE_LIMIT;
    if (failed)
        error_set(error, _("%s: cannot be read (%s)"), path, error_of_system());
    if (too_large) {
        file_too_large(error);
        error_prefix(error, path);
    }
    if (!piped)
        fclose(file);
    if (failed || too_large)
        text_free(bytes);
    return !failed && !too_large;
}

static bool cannot_write(const char *path, Error *error)
{
    return error_set(error, _("%s: cannot be written (%s)"), path, error_of_system());
}

bool file_write(const char *path, Slice bytes, Error *error)
{
    if (!string_equals(path, "-"))
        return system_replace_file(path, bytes) || cannot_write(path, error);
    bool written = fwrite(bytes.data, 1, bytes.length, stdout) == bytes.length;
    return written || cannot_write(_("standard output"), error);
}

static bool make_with_parents(const char *path, bool is_private, Error *error)
{
    if (system_file_info(path).is_folder)
        return true;
    char *parent = path_parent(path);
    bool ready = string_equals(parent, path) || make_with_parents(parent, is_private, error);
    free(parent);
    if (!ready)
        return false;
    return system_make_folder(path, is_private) || cannot_write(path, error);
}

/* Takes folder, which ends in a slash. */
static bool lies_within(const char *path, char *folder)
{
    size_t length = strlen(folder) - 1;
    bool within = strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
    free(folder);
    return within;
}

bool folder_make(const char *path, Error *error)
{
    bool is_private =
        lies_within(path, path_user_data("")) || lies_within(path, path_user_config(""));
    return make_with_parents(path, is_private, error);
}

char *path_join(const char *folder, const char *name)
{
    bool has_slash = *folder && folder[strlen(folder) - 1] == '/';
    return string_format("%s%s%s", folder, has_slash || !*name ? "" : "/", name);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_parent(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return length ? slice_copy((Slice){path, MAX(length - 1, 1)}) : string_copy(".");
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

char *path_stem(const char *path)
{
    const char *name = path_name(path);
    return slice_copy((Slice){name, (size_t)(path_extension(path) - name)});
}

uint64_t path_stamp(const char *path)
{
    FileInfo info = system_file_info(path);
    Strings names = {0};
    if (info.is_folder)
        system_list_folder(path, &names);
    for (int i = 0; i < names.count; i++) {
        char *member = path_join(path, names.items[i]);
        info.stamp = info.stamp * 31 + system_file_info(member).stamp;
        free(member);
    }
    strings_free(&names);
    return info.stamp;
}

char *path_unused(const char *folder, const char *title, const char *extension)
{
    char *name = utf8_printable((Slice){title, MIN(strlen(title), LONGEST_NAME)});
    for (char *c = name; *c; c++)
        if (strchr("/\\:*?\"<>|", *c) || (c == name && *c == '.'))
            *c = '_';
    char *path = string_format("%s/%s%s", folder, string_or(name, "untitled"), extension);
    for (int copy = 2; system_file_info(path).exists; copy++)
        string_take(&path, string_format("%s/%s %d%s", folder, string_or(name, "untitled"), copy,
                                         extension));
    free(name);
    return path;
}

char *path_shipped(const char *name)
{
    char *executable = system_executable_path(), *folder = path_parent(executable);
    char *root = path_join(folder, "share/boxman");
    if (!system_file_info(root).is_folder)
        string_take(&root, path_join(folder, "../share/boxman"));
    char *joined = path_join(root, name), *path = system_absolute_path(joined);
    free(joined);
    free(root);
    free(folder);
    free(executable);
    return path;
}

static char *user_path(const char *variable, const char *usual, const char *name)
{
    const char *chosen = getenv(variable);
    if (chosen && *chosen == '/')
        return string_format("%s/boxman/%s", chosen, name);
    return string_format("%s/%s/boxman/%s", string_or(getenv("HOME"), "."), usual, name);
}

char *path_user_data(const char *name)
{
    return user_path("XDG_DATA_HOME", ".local/share", name);
}

char *path_user_config(const char *name)
{
    return user_path("XDG_CONFIG_HOME", ".config", name);
}
