#include "play/campaign/library_index.h"

#include "base/utf8.h"

#include <math.h>

int level_difficulty(const Entry *entry)
{
    SokLevel *level = entry_level(entry, NULL);
    if (!level)
        return 0;
    int floor = 0;
    for (int cell = 0; cell < level->start.grid.size; cell++)
        floor += sok_grid_has(&level->start.grid, cell, SOK_CELL_FLOOR);
    double bits = 0;
    for (int box = 0; box < MIN(level->start.boxes, floor); box++)
        bits += log2((double)(floor - box) / (box + 1));
    sok_level_free(level);
    return (int)lround(bits);
}

static void read_pack(IndexedPack *pack, const atomic_bool *cancel)
{
    if (!pack_load(pack->copy))
        return;
    const Collection *collection = pack->copy->collection;
    int64_t total = 0;
    for (int i = 0; i < collection->entries.count && !*cancel; i++) {
        const Entry *entry = &collection->entries.items[i];
        char *words = string_format("%s\n%s", pack_text(pack->copy, entry->title),
                                    string_or(entry->author, ""));
        ARRAY_PUSH(&pack->levels, (IndexedLevel){.key = entry->error ? 0 : puzzle_key(entry->board),
                                                 .words = words});
        total += level_difficulty(entry);
    }
    pack->difficulty = (int)(total / MAX(pack->levels.count, 1));
    collection_free(pack->copy->collection);
    pack->copy->collection = NULL;
}

static void read_packs(void *work, const atomic_bool *cancel)
{
    LibraryIndex *indexed = work;
    for (int i = 0; i < indexed->count && !*cancel; i++)
        read_pack(&indexed->items[i], cancel);
}

static void clear_index(void *work)
{
    LibraryIndex *indexed = work;
    for (int i = 0; i < indexed->count; i++) {
        IndexedPack *pack = &indexed->items[i];
        for (int level = 0; level < pack->levels.count; level++)
            free(pack->levels.items[level].words);
        ARRAY_FREE(&pack->levels);
        pack_free(pack->copy);
    }
    ARRAY_FREE(indexed);
}

Task *library_index_start(Tasks *tasks, const Library *library)
{
    static const TaskType type = {.run = read_packs, .clear = clear_index};
    LibraryIndex *indexed = NEW(LibraryIndex);
    for (int i = 0; i < library->packs.count; i++) {
        Pack *pack = library->packs.items[i];
        ARRAY_PUSH(indexed, (IndexedPack){.pack = pack, .copy = pack_copy(pack)});
    }
    return task_start(tasks, &type, indexed);
}

bool library_index_mentions(const IndexedPack *pack, const char *query)
{
    bool found = string_contains_nocase(pack_name(pack->copy), query) ||
                 string_contains_nocase(pack->pack->alias, query) ||
                 string_contains_nocase(pack->copy->author, query);
    for (int i = 0; !found && i < pack->levels.count; i++)
        found = string_contains_nocase(pack->levels.items[i].words, query);
    return found;
}

int library_index_percent_solved(const IndexedPack *pack, const SolvedKeys *solved)
{
    int count = 0;
    for (int i = 0; i < pack->levels.count; i++)
        count += hash_map_get(solved, pack->levels.items[i].key) != 0;
    return 100 * count / MAX(pack->levels.count, 1);
}

int library_index_find(const IndexedPack *pack, uint64_t key)
{
    for (int i = 0; key && i < pack->levels.count; i++)
        if (pack->levels.items[i].key == key)
            return i;
    return -1;
}
