#include "edit/pack_folder.h"

#include "base/files.h"
#include "edit/pack_file.h"
#include "formats/write.h"

/* A hash table that never grows. Keys may collide, at the cost of a file read or a name skipped. */
typedef struct {
    uint64_t key;
    int value; /* 0 in an empty slot */
} TableSlot;

struct PackFolder {
    char *folder;
    Strings names;
    size_t slot_count;
    TableSlot *by_name; /* taken names, with the last number tried for a copy of that name */
    TableSlot *by_text; /* the place in names, from 1, of a file with that text */
};

static int *value_of(const PackFolder *destination, TableSlot *table, uint64_t key)
{
    size_t slot = key % destination->slot_count;
    while (table[slot].value && table[slot].key != key)
        slot = (slot + 1) % destination->slot_count;
    table[slot].key = key;
    return &table[slot].value;
}

/* In any letter case, or the two could not both be copied to Windows or macOS. */
static int *name_uses(const PackFolder *destination, const char *name)
{
    char *folded = string_fold_case(name);
    int *uses = value_of(destination, destination->by_name, string_hash(folded));
    free(folded);
    return uses;
}

static char *text_of_file(const char *path)
{
    Text bytes = {0};
    file_read(path, &bytes, NULL);
    return text_take(&bytes);
}

/* Only a file of the same size as a coming pack is worth reading. */
static void index_texts(PackFolder *destination, const Collections *coming)
{
    TableSlot *sizes = NEW_ARRAY(TableSlot, destination->slot_count);
    for (int i = 0; i < coming->count; i++) {
        char *text = collection_write(coming->items[i], FORMAT_SOK, false);
        *value_of(destination, sizes, strlen(text)) = 1;
        free(text);
    }
    for (int i = 0; i < destination->names.count; i++) {
        char *path = path_join(destination->folder, destination->names.items[i]);
        FileInfo info = system_file_info(path);
        if (info.is_regular && *value_of(destination, sizes, info.size)) {
            char *text = text_of_file(path);
            *value_of(destination, destination->by_text, string_hash(text)) = i + 1;
            free(text);
        }
        free(path);
    }
    free(sizes);
}

PackFolder *pack_folder_open(const Collections *coming)
{
    PackFolder *destination = NEW(PackFolder);
    destination->folder = path_user_data("levels");
    system_list_folder(destination->folder, &destination->names);
    destination->slot_count = 4 * (size_t)(destination->names.count + coming->count) + 1;
    destination->by_name = NEW_ARRAY(TableSlot, destination->slot_count);
    destination->by_text = NEW_ARRAY(TableSlot, destination->slot_count);
    for (int i = 0; i < destination->names.count; i++)
        *name_uses(destination, destination->names.items[i]) = 1;
    index_texts(destination, coming);
    return destination;
}

void pack_folder_free(PackFolder *destination)
{
    if (!destination)
        return;
    free(destination->folder);
    strings_free(&destination->names);
    free(destination->by_name);
    free(destination->by_text);
    free(destination);
}

/* The disk is asked too, as a file may have come since the folder was listed. */
static char *claim_path(PackFolder *destination, const char *title)
{
    char *name = path_name_for_title(title, 1, ".sok"),
         *path = path_join(destination->folder, name);
    int *copies = name_uses(destination, name);
    bool taken = *copies || system_file_info(path).exists;
    *copies = MAX(*copies, 1);
    while (taken) {
        string_take(&name, path_name_for_title(title, ++*copies, ".sok"));
        string_take(&path, path_join(destination->folder, name));
        taken = *name_uses(destination, name) || system_file_info(path).exists;
    }
    int *uses = name_uses(destination, name);
    *uses = MAX(*uses, 1);
    ARRAY_PUSH(&destination->names, name);
    return path;
}

char *pack_folder_store(PackFolder *destination, const Collection *pack, Error *error)
{
    char *text = collection_write(pack, FORMAT_SOK, false);
    int *place = value_of(destination, destination->by_text, string_hash(text));
    char *path =
        *place ? path_join(destination->folder, destination->names.items[*place - 1]) : NULL;
    char *held = path ? text_of_file(path) : NULL;
    if (!string_equals(held, text)) {
        string_take(&path, claim_path(destination, pack->title));
        *place = destination->names.count;
        if (!pack_file_create(path, pack, error))
            string_set(&path, NULL);
    }
    free(held);
    free(text);
    return path;
}
