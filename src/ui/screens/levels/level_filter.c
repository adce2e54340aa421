#include "ui/screens/levels/level_filter.h"

static bool mentions(LevelFilter filter, const char *title, const char *author)
{
    return string_contains_nocase(title, filter.query) ||
           string_contains_nocase(author, filter.query);
}

void level_filter_apply(LevelFilter filter, const Pack *pack, Progress *progress, Ints *shown)
{
    shown->count = 0;
    bool whole_pack = mentions(filter, pack_name(pack), pack->author);
    for (int i = 0; pack->collection && i < pack->collection->entries.count; i++) {
        const Entry *entry = &pack->collection->entries.items[i];
        if (!whole_pack && !mentions(filter, pack_text(pack, entry->title), entry->author))
            continue;
        if (!filter.unsolved_only || !progress_standing(progress, entry->board).solved)
            ARRAY_PUSH(shown, i);
    }
}
