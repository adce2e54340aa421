#include "edit/pack_folder.h"

#include "base/files.h"
#include "base/utf8.h"
#include "edit/pack_file.h"
#include "formats/format.h"
#include "profile/library/library.h"

/* In any letter case, or the two could not both be copied to Windows or macOS. */
static uint64_t name_key(const char *name)
{
    char *folded = string_fold_case(name);
    uint64_t key = string_hash(folded);
    free(folded);
    return key;
}

static char *text_of_file(const char *path)
{
    Text bytes = {0};
    file_read(path, &bytes, NULL);
    return text_take(&bytes);
}

/* Only a file of the same size as a coming pack is worth reading. */
PackFolder pack_folder_open(const Collections *coming)
{
    HashMap sizes = {0};
    for (int i = 0; i < coming->count; i++) {
        char *text = collection_write(coming->items[i], FORMAT_SOK, false);
        hash_map_put(&sizes, strlen(text), true);
        free(text);
    }
    PackFolder folder = {0};
    char *path = path_user_data("levels");
    system_list_folder(path, &folder.names);
    for (int i = 0; i < folder.names.count; i++) {
        hash_map_put(&folder.by_name, name_key(folder.names.items[i]), 1);
        string_take(&path, library_own_path(folder.names.items[i]));
        FileInfo info = system_file_info(path);
        if (info.is_regular && hash_map_get(&sizes, info.size)) {
            char *text = text_of_file(path);
            hash_map_put(&folder.by_text, string_hash(text), i + 1);
            free(text);
        }
    }
    free(path);
    ARRAY_FREE(&sizes);
    return folder;
}

void pack_folder_free(PackFolder *folder)
{
    strings_free(&folder->names);
    ARRAY_FREE(&folder->by_name);
    ARRAY_FREE(&folder->by_text);
}

/* The disk is asked too, as a file may have come since the folder was listed. */
static char *claim_path(PackFolder *folder, const char *title)
{
    HashMap *taken = &folder->by_name;
    char *name = path_name_for_title(title, 1, ".sok"), *path = library_own_path(name);
    uint64_t first_key = name_key(name);
    int copy = MAX(hash_map_get(taken, first_key), 1);
    while (hash_map_get(taken, name_key(name)) || system_file_info(path).exists) {
        copy++;
        string_take(&name, path_name_for_title(title, copy, ".sok"));
        string_take(&path, library_own_path(name));
    }
    hash_map_put(taken, name_key(name), 1);
    hash_map_put(taken, first_key, copy);
    ARRAY_PUSH(&folder->names, name);
    return path;
}

char *pack_folder_store(PackFolder *folder, const Collection *pack, Error *error)
{
    char *text = collection_write(pack, FORMAT_SOK, false);
    int place = hash_map_get(&folder->by_text, string_hash(text));
    char *path = place ? library_own_path(folder->names.items[place - 1]) : NULL;
    char *held = path ? text_of_file(path) : NULL;
    if (!string_equals(held, text)) {
        string_take(&path, claim_path(folder, pack->title));
        hash_map_put(&folder->by_text, string_hash(text), folder->names.count);
        if (!pack_file_create(path, pack, error))
            string_set(&path, NULL);
    }
    free(held);
    free(text);
    return path;
}
