#include "skin/manage/skin_credits.h"

bool skin_is_credit_name(const char *name)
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

static bool is_own_file(const SkinFiles *files, const char *name)
{
    if (files->kind != SOURCE_FOLDER)
        return true;
    char *folder = system_absolute_path(files->path), *path = path_join(folder, name);
    string_take(&path, system_absolute_path(path));
    bool is_own = path_is_within(path, folder) && system_file_info(path).is_regular;
    free(path);
    free(folder);
    return is_own;
}

Strings skin_credit_names(const SkinFiles *files)
{
    Strings all = skin_files_list_all(files), credits = {0};
    for (int i = 0; i < all.count; i++)
        if (skin_is_credit_name(all.items[i]) && is_own_file(files, all.items[i]))
            ARRAY_PUSH(&credits, string_copy(all.items[i]));
    strings_free(&all);
    return credits;
}
