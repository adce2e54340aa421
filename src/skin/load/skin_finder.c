#include "skin/load/skin_finder.h"

#include "skin/load/skin_layer.h"

/* The name that a file or folder on a shelf goes by; NULL if it cannot be a skin. */
static char *shelf_name(const char *folder, const char *file)
{
    char *path = path_join(folder, file);
    FileInfo info = system_file_info(path);
    free(path);
    if (info.is_folder)
        return string_copy(file);
    bool named_well =
        skin_is_image_name(file) || string_equals_nocase(path_extension(file), ".zip");
    return info.is_regular && named_well ? path_stem(file) : NULL;
}

static char *find_on_shelf(char *folder, const char *id, const char *passed_over)
{
    Strings files = {0};
    char *found = NULL;
    system_list_folder(folder, &files);
    for (int i = 0; !found && i < files.count; i++) {
        char *name = shelf_name(folder, files.items[i]), *path = path_join(folder, files.items[i]);
        if (name && (string_equals_nocase(name, id) || string_equals(files.items[i], id)))
            found = system_absolute_path(path);
        if (string_equals(found, passed_over))
            string_set(&found, NULL);
        free(path);
        free(name);
    }
    strings_free(&files);
    free(folder);
    return found;
}

char *skin_find(const char *id, const char *asker, Error *error)
{
    char *path = find_on_shelf(path_shipped("skins"), id, NULL);
    if (!path)
        path = find_on_shelf(path_user_data("skins"), id, asker);
    if (!path && asker)
        path = find_on_shelf(path_parent(asker), id, NULL);
    if (path)
        return path;
    char *given = asker && !system_path_is_absolute(id) ? path_join(asker, id) : string_copy(id);
    char *moved = system_file_info(given).exists ? NULL : path_in_this_profile(id, "skins");
    if (moved)
        string_take(&given, moved);
    if (system_file_info(given).exists)
        path = system_absolute_path(given);
    else
        error_set(error, _("there is no skin called %s"), id);
    free(given);
    return path;
}

char *skin_lasting_id(const char *id)
{
    if (!path_has_folder(id))
        return string_copy(id);
    char *path = skin_find(id, NULL, NULL);
    if (!path)
        return string_copy(id);
    char *shelved = find_on_shelf(path_shipped("skins"), path_name(path), NULL);
    if (!shelved)
        shelved = find_on_shelf(path_user_data("skins"), path_name(path), NULL);
    if (string_equals(shelved, path))
        string_set(&path, path_name(shelved));
    free(shelved);
    return path;
}

Strings skin_list(void)
{
    Strings names = {0};
    ARRAY_PUSH(&names, string_copy(SKIN_DEFAULT));
    char *folders[] = {path_shipped("skins"), path_user_data("skins")};
    for (int shelf = 0; shelf < COUNT_OF(folders); shelf++) {
        Strings files = {0};
        system_list_folder(folders[shelf], &files);
        for (int i = 0; i < files.count; i++) {
            char *name = shelf_name(folders[shelf], files.items[i]);
            for (int other = 0; name && other < names.count; other++)
                if (string_equals_nocase(name, names.items[other]))
                    string_set(&name, NULL);
            if (name)
                ARRAY_PUSH(&names, name);
        }
        strings_free(&files);
        free(folders[shelf]);
    }
    return names;
}

static bool is_on_a_shelf(const char *name)
{
    char *found = find_on_shelf(path_shipped("skins"), name, NULL);
    if (!found)
        found = find_on_shelf(path_user_data("skins"), name, NULL);
    bool is_there = found != NULL;
    free(found);
    return is_there;
}

char *skin_unused_folder(const char *title)
{
    char *shelf = path_user_data("skins"), *folder = path_unused(shelf, title, "");
    char *stem = string_copy(path_name(folder));
    for (int copy = 2; is_on_a_shelf(path_name(folder)); copy++) {
        char *name = string_format("%s %d", stem, copy);
        string_take(&folder, path_join(shelf, name));
        free(name);
    }
    free(stem);
    free(shelf);
    return folder;
}

char *skin_own_entry(const char *id)
{
    char *path = skin_find(id, NULL, NULL), *shelf = path_user_data("skins"), *own = NULL;
    Strings files = {0};
    system_list_folder(shelf, &files);
    for (int i = 0; path && !own && i < files.count; i++) {
        char *entry = path_join(shelf, files.items[i]), *real = system_absolute_path(entry);
        char *name = shelf_name(shelf, files.items[i]);
        bool is_named =
            string_equals_nocase(name, id) || string_equals(files.items[i], path_name(id));
        if (name && is_named && string_equals(real, path))
            own = string_copy(entry);
        free(name);
        free(real);
        free(entry);
    }
    strings_free(&files);
    free(shelf);
    free(path);
    return own;
}

bool skin_is_shipped(const char *id)
{
    char *path = skin_find(id, NULL, NULL), *shelf = path_shipped("skins");
    bool shipped = path && path_is_within(path, shelf);
    free(shelf);
    free(path);
    return shipped;
}
