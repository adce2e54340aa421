#include "base/system_tree.h"

#include "base/system_files.h"
#include "base/wide.h"

#include <windows.h>

static Strings list_everything(const char *folder)
{
    Strings paths = {0};
    char *pattern = string_format("%s/*", folder);
    wchar_t *wide = wide_from_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE)
        return paths;
    do {
        char *name = wide_to_utf8(entry.cFileName);
        if (!string_equals(name, ".") && !string_equals(name, ".."))
            ARRAY_PUSH(&paths, string_format("%s/%s", folder, name));
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return paths;
}

bool system_remove_tree(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    DWORD marks = GetFileAttributesW(wide);
    bool is_link = marks == INVALID_FILE_ATTRIBUTES || marks & FILE_ATTRIBUTE_REPARSE_POINT;
    if (!is_link && marks & FILE_ATTRIBUTE_READONLY)
        SetFileAttributesW(wide, marks & ~(DWORD)FILE_ATTRIBUTE_READONLY);
    free(wide);
    Strings inside = {0};
    if (!is_link && marks & FILE_ATTRIBUTE_DIRECTORY)
        inside = list_everything(path);
    bool emptied = true;
    for (int i = 0; emptied && i < inside.count; i++)
        emptied = system_remove_tree(inside.items[i]);
    strings_free(&inside);
    return emptied && system_remove_file(path);
}
