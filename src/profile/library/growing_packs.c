#include "profile/library/growing_packs.h"

#include "formats/read.h"
#include "formats/text/text_write.h"

static bool is_endless(const char *file_name)
{
    return string_equals(file_name, "endless-easy.sok") ||
           string_equals(file_name, "endless-medium.sok") ||
           string_equals(file_name, "endless-hard.sok");
}

bool pack_is_growing(const char *file_name)
{
    return is_endless(file_name) || string_equals(file_name, "daily-puzzles.sok") ||
           string_equals(file_name, "Pasted.sok");
}

/* With all of its games. Two copies mostly agree, so the search begins at the level's own index. */
static bool holds(const Collection *pack, const Entry *wanted, int index)
{
    for (int i = 0; i < pack->entries.count; i++) {
        const Entry *entry = &pack->entries.items[(index + i) % pack->entries.count];
        bool same =
            string_equals(entry->board, wanted->board) && string_equals(entry->rows, wanted->rows);
        for (int game = 0; same && game < wanted->games.count; game++)
            same = entry_find_game(entry, wanted->games.items[game].moves) >= 0;
        if (same)
            return true;
    }
    return false;
}

static bool holds_all(const Collection *pack, const Collection *wanted)
{
    for (int i = 0; i < wanted->entries.count; i++)
        if (!holds(pack, &wanted->entries.items[i], i))
            return false;
    return true;
}

bool growing_pack_merge(const char *file_name, Text *own, Slice other)
{
    size_t old_length = own->length;
    Collection *ours = collection_parse(text_slice(own), "", NULL),
               *theirs = collection_parse(other, "", NULL);
    int count = ours ? ours->entries.count : 0;
    for (int i = 0; ours && theirs && i < theirs->entries.count; i++) {
        Entry *entry = &theirs->entries.items[i];
        if (holds(ours, entry, i))
            continue;
        count++;
        if (is_endless(file_name)) /* whose titles are their numbers */
            string_take(&entry->title, string_format("%d", count));
        text_add(own, own->data[own->length - 1] == '\n' ? "\n" : "\n\n");
        write_level(own, entry, ours->author);
    }
    Collection *both = ours && theirs ? collection_parse(text_slice(own), "", NULL) : NULL;
    bool merged = both && string_equals(both->encoding, ours->encoding) && holds_all(both, ours) &&
                  holds_all(both, theirs);
    if (!merged && own->length > old_length)
        text_truncate(own, old_length);
    collection_free(both);
    collection_free(theirs);
    collection_free(ours);
    return merged;
}
