#include "edit/shelf.h"

#include "base/files.h"
#include "base/label.h"
#include "base/utf8.h"
#include "edit/pack_file.h"
#include "formats/write.h"

#include <ctype.h>

enum { LONGEST_NAME = 120 };

/* A hash table that never grows. Keys may collide, at the cost of a file read or a name skipped. */
typedef struct {
    uint64_t key;
    int value; /* 0 in an empty slot */
} TableSlot;

struct Shelf {
    char *folder;
    Strings names;
    size_t slot_count;
    TableSlot *by_name; /* taken names, with the last number tried for a copy of that name */
    TableSlot *by_text; /* the place in names, from 1, of a file with that text */
};

static int *value_of(const Shelf *shelf, TableSlot *table, uint64_t key)
{
    size_t slot = key % shelf->slot_count;
    while (table[slot].value && table[slot].key != key)
        slot = (slot + 1) % shelf->slot_count;
    table[slot].key = key;
    return &table[slot].value;
}

/* In any letter case, or the two could not both be copied to Windows or macOS. */
static int *name_uses(const Shelf *shelf, const char *name)
{
    char *folded = string_copy(name);
    for (char *c = folded; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    int *uses = value_of(shelf, shelf->by_name, string_hash(folded));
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
static void index_texts(Shelf *shelf, const Collections *coming)
{
    TableSlot *sizes = NEW_ARRAY(TableSlot, shelf->slot_count);
    for (int i = 0; i < coming->count; i++) {
        char *text = collection_write(coming->items[i], FORMAT_SOK, false);
        *value_of(shelf, sizes, strlen(text)) = 1;
        free(text);
    }
    for (int i = 0; i < shelf->names.count; i++) {
        char *path = path_join(shelf->folder, shelf->names.items[i]);
        FileInfo info = system_file_info(path);
        if (info.is_regular && *value_of(shelf, sizes, info.size)) {
            char *text = text_of_file(path);
            *value_of(shelf, shelf->by_text, string_hash(text)) = i + 1;
            free(text);
        }
        free(path);
    }
    free(sizes);
}

Shelf *shelf_open(const Collections *coming)
{
    Shelf *shelf = NEW(Shelf);
    shelf->folder = path_user_data("levels");
    system_list_folder(shelf->folder, &shelf->names);
    shelf->slot_count = 4 * (size_t)(shelf->names.count + coming->count) + 1;
    shelf->by_name = NEW_ARRAY(TableSlot, shelf->slot_count);
    shelf->by_text = NEW_ARRAY(TableSlot, shelf->slot_count);
    for (int i = 0; i < shelf->names.count; i++)
        *name_uses(shelf, shelf->names.items[i]) = 1;
    index_texts(shelf, coming);
    return shelf;
}

void shelf_free(Shelf *shelf)
{
    if (!shelf)
        return;
    free(shelf->folder);
    strings_free(&shelf->names);
    free(shelf->by_name);
    free(shelf->by_text);
    free(shelf);
}

static char *file_name(const char *title, int copy)
{
    char *stem = utf8_printable((Slice){title, MIN(strlen(title), LONGEST_NAME)});
    if (*stem == '.')
        *stem = '_';
    char *name = path_legal_name(
        label("%s%s.sok", string_or(stem, "untitled"), copy > 1 ? label(" %d", copy).text : "")
            .text);
    free(stem);
    return name;
}

/* The disk is asked too, as a file may have come since the folder was listed. */
static char *claim_path(Shelf *shelf, const char *title)
{
    char *name = file_name(title, 1), *path = path_join(shelf->folder, name);
    int *copies = name_uses(shelf, name);
    bool taken = *copies || system_file_info(path).exists;
    *copies = MAX(*copies, 1);
    while (taken) {
        string_take(&name, file_name(title, ++*copies));
        string_take(&path, path_join(shelf->folder, name));
        taken = *name_uses(shelf, name) || system_file_info(path).exists;
    }
    int *uses = name_uses(shelf, name);
    *uses = MAX(*uses, 1);
    ARRAY_PUSH(&shelf->names, name);
    return path;
}

char *shelf_store(Shelf *shelf, const Collection *pack, Error *error)
{
    char *text = collection_write(pack, FORMAT_SOK, false);
    int *place = value_of(shelf, shelf->by_text, string_hash(text));
    char *path = *place ? path_join(shelf->folder, shelf->names.items[*place - 1]) : NULL;
    char *held = path ? text_of_file(path) : NULL;
    if (!string_equals(held, text)) {
        string_take(&path, claim_path(shelf, pack->title));
        *place = shelf->names.count;
        if (!pack_file_create(path, pack, error))
            string_set(&path, NULL);
    }
    free(held);
    free(text);
    return path;
}
