#include "ui/screens/levels/level_filter.h"

#include "base/utf8.h"
#include "play/campaign/library_index.h"

enum { MEDIUM_AREA = 100, LARGE_AREA = 300, MEDIUM_DIFFICULTY = 20, HARD_DIFFICULTY = 45 };

static int compare_keys(const void *left, const void *right)
{
    const SortKey *a = left, *b = right;
    int by_text = string_compare_naturally(string_or(a->text, ""), string_or(b->text, ""));
    if (by_text)
        return by_text;
    return a->number != b->number ? a->number - b->number : a->place - b->place;
}

void sort_keys(SortKey *keys, int count)
{
    if (count)
        qsort(keys, (size_t)count, sizeof *keys, compare_keys);
}

static bool mentions(LevelFilter filter, const char *title, const char *author)
{
    return string_contains_nocase(title, filter.query) ||
           string_contains_nocase(author, filter.query);
}

static int area_of(const Entry *entry)
{
    SokCensus census = sok_board_census(entry->board);
    return census.width * census.height;
}

static int band_of(int value, int medium, int high)
{
    return 1 + (value >= medium) + (value >= high);
}

static bool passes(LevelFilter filter, const Entry *entry, Progress *progress)
{
    if (filter.size && band_of(area_of(entry), MEDIUM_AREA, LARGE_AREA) != filter.size)
        return false;
    if (filter.difficulty &&
        band_of(level_difficulty(entry), MEDIUM_DIFFICULTY, HARD_DIFFICULTY) != filter.difficulty)
        return false;
    return !filter.unsolved_only || !progress_standing(progress, entry->board).solved;
}

static SortKey key_of(SortOrder order, const Pack *pack, int index, Progress *progress)
{
    const Entry *entry = &pack->collection->entries.items[index];
    SortKey key = {.place = index};
    if (order == BY_NAME || order == BY_AUTHOR)
        key.text = pack_text(pack, order == BY_NAME ? entry->title : entry->author);
    else if (order == BY_SIZE || order == BY_DIFFICULTY)
        key.number = order == BY_SIZE ? area_of(entry) : level_difficulty(entry);
    else
        key.number = progress_standing(progress, entry->board).solved;
    return key;
}

void level_filter_apply(LevelFilter filter, const Pack *pack, Progress *progress, Ints *shown)
{
    shown->count = 0;
    bool whole_pack = mentions(filter, pack_name(pack), pack->author);
    for (int i = 0; pack->collection && i < pack->collection->entries.count; i++) {
        const Entry *entry = &pack->collection->entries.items[i];
        bool wanted = whole_pack || mentions(filter, pack_text(pack, entry->title), entry->author);
        if (wanted && passes(filter, entry, progress))
            ARRAY_PUSH(shown, i);
    }
    if (filter.levels_by == BY_PLACE || !shown->count)
        return;
    SortKey *keys = NEW_ARRAY(SortKey, shown->count);
    for (int i = 0; i < shown->count; i++)
        keys[i] = key_of(filter.levels_by, pack, shown->items[i], progress);
    sort_keys(keys, shown->count);
    for (int i = 0; i < shown->count; i++)
        shown->items[i] = keys[i].place;
    free(keys);
}
