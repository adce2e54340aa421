#include "base/paths.h"

#include "base/utf8.h"

enum { LONGEST_NAME = 120 };

char *path_join(const char *folder, const char *name)
{
    bool has_slash = *folder && system_is_separator(folder[strlen(folder) - 1]);
    return string_format("%s%s%s", folder, has_slash || !*name ? "" : "/", name);
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !system_is_separator(name[-1]))
        name--;
    return name;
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

bool path_has_folder(const char *path)
{
    return path_name(path) != path;
}

bool path_is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (!path[length] || system_is_separator(path[length]));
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

char *path_user_data(const char *name)
{
    char *path = system_data_folder();
    string_take(&path, string_format("%s/%s", path, name));
    return path;
}

char *path_user_config(const char *name)
{
    char *path = system_config_folder();
    string_take(&path, string_format("%s/%s", path, name));
    return path;
}
