#include "formats/model/collection.h"

#include "base/files.h"
#include "base/utf8.h"
#include "formats/model/faults.h"
#include "formats/model/saved_moves.h"

Collection *collection_new(void)
{
    return NEW(Collection);
}

Collection *collection_copy(const Collection *collection)
{
    Collection *copy = collection_new();
    *copy = (Collection){.title = string_copy(collection->title),
                         .author = string_copy(collection->author),
                         .notes = string_copy(collection->notes),
                         .encoding = string_copy(collection->encoding)};
    for (int i = 0; i < collection->entries.count; i++)
        collection_add(copy, entry_copy(&collection->entries.items[i]), NULL);
    return copy;
}

void collection_free(Collection *collection)
{
    if (!collection)
        return;
    ARRAY_FREE_EACH(&collection->entries, entry_free);
    free(collection->title);
    free(collection->author);
    free(collection->notes);
    free(collection->encoding);
    free(collection->warning);
    strings_free(&collection->unused);
    free(collection);
}

void collection_note_encoding(Collection *collection, const char *encoding)
{
    if (!encoding)
        return;
    char *listed = string_format(" %s,", string_or(collection->encoding, ""));
    char *wanted = string_format(" %s,", encoding);
    if (!collection->encoding)
        collection->encoding = string_copy(encoding);
    else if (!strstr(listed, wanted))
        string_take(&collection->encoding, string_format("%s, %s", collection->encoding, encoding));
    free(wanted);
    free(listed);
}

void collection_note_unused(Collection *collection, const char *what)
{
    enum { MOST_NAMED = 8 };
    collection->unused_count++;
    if (collection->unused.count < MOST_NAMED)
        ARRAY_PUSH(&collection->unused, utf8_printable(slice_of(what)));
}

void collection_take_unused(Collection *into, Collection *from, const char *file)
{
    Strings places = from->unused;
    int unnamed = from->unused_count - places.count;
    from->unused = (Strings){0};
    from->unused_count = 0;
    for (int i = 0; i < places.count; i++)
        collection_note_unused(into, file ? label("%s, %s", file, places.items[i]).text
                                          : places.items[i]);
    into->unused_count += unnamed;
    strings_free(&places);
}

void collection_word_warning(Collection *collection)
{
    int count = collection->unused_count;
    if (!count)
        return;
    Text words = {0};
    if (collection->warning)
        text_add_format(&words, "%s; ", collection->warning);
    text_add_format(
        &words, translate_plural("%d thing was not used", "%d things were not used", count), count);
    for (int i = 0; i < collection->unused.count; i++)
        text_add_format(&words, "%s %s", i ? ";" : ":", collection->unused.items[i]);
    if (count > collection->unused.count)
        text_add(&words, "; …");
    string_take(&collection->warning, text_take(&words));
}

bool collection_too_many_levels(Error *error)
{
    return error_set(error, _("it holds more than the limit of 200,000 levels"));
}

bool collection_add(Collection *collection, Entry entry, Error *error)
{
    ARRAY_PUSH(&collection->entries, entry);
    collection->board_bytes += strlen(entry.board);
    collection->game_count += entry.games.count;
    if (collection->entries.count > COLLECTION_LEVEL_LIMIT)
        return collection_too_many_levels(error);
    if (collection->game_count > COLLECTION_GAME_LIMIT)
        return error_set(error, _("it holds more than the limit of a million saved games"));
    if (collection->board_bytes > FILE_LIMIT)
        return file_too_large(error);
    return true;
}

bool collection_absorb(Collection *into, Collection *from, Error *error)
{
    bool fits = true;
    for (int i = 0; i < from->entries.count; i++)
        fits &= collection_add(into, from->entries.items[i], error);
    from->entries.count = 0;
    collection_note_encoding(into, from->encoding);
    collection_take_unused(into, from, NULL);
    if (!into->warning)
        into->warning = string_copy(from->warning);
    collection_free(from);
    return fits;
}

int collection_count_playable(const Collection *collection)
{
    int count = 0;
    for (int i = 0; i < collection->entries.count; i++)
        count += !collection->entries.items[i].error;
    return count;
}

int collection_find_board(const Collection *collection, const char *board, int likely_index)
{
    int count = collection->entries.count;
    for (int i = 0; i < count; i++) {
        int index = (MAX(likely_index, 0) % count + i) % count;
        if (string_equals(collection->entries.items[index].board, board))
            return index;
    }
    return -1;
}

Entry entry_new(const char *board, const char *title)
{
    Entry entry = {.title = string_copy(title), .board = sok_board_crop(board)};
    Error cause;
    if (!board_is_playable(entry.board, &cause))
        entry_refuse(&entry, 0, &cause);
    return entry;
}

Entry entry_copy(const Entry *entry)
{
    Entry copy = {.title = string_copy(entry->title),
                  .author = string_copy(entry->author),
                  .notes = string_copy(entry->notes),
                  .board = string_copy(entry->board),
                  .rows = string_copy(entry->rows),
                  .error = string_copy(entry->error),
                  .line = entry->line};
    for (int i = 0; i < entry->games.count; i++) {
        const SavedGame *game = &entry->games.items[i];
        entry_add_game(&copy, game->title, game->moves);
        ARRAY_LAST(&copy.games).notes = string_copy(game->notes);
    }
    return copy;
}

void saved_game_free(SavedGame *game)
{
    free(game->title);
    free(game->notes);
    free(game->moves);
}

void entry_free(Entry *entry)
{
    for (int i = 0; i < entry->games.count; i++)
        saved_game_free(&entry->games.items[i]);
    free(entry->games.items);
    free(entry->title);
    free(entry->author);
    free(entry->notes);
    free(entry->board);
    free(entry->rows);
    free(entry->error);
    *entry = (Entry){0};
}

void entry_add_game(Entry *entry, const char *title, const char *moves)
{
    ARRAY_PUSH(&entry->games,
               (SavedGame){.title = string_copy(title), .moves = string_copy(moves)});
}

void entry_refuse(Entry *entry, int line, const Error *cause)
{
    if (!entry->error)
        entry->error = line ? string_format(_("line %d: %s"), line, cause->message)
                            : string_copy(cause->message);
}

SokLevel *entry_level(const Entry *entry, Error *error)
{
    if (!entry->error)
        return level_new(entry->board, error);
    error_set(error, "%s", entry->error);
    return NULL;
}

char *entry_note(const Entry *entry, const char *key)
{
    for (Slice rest = slice_of(entry->notes), line; slice_next_line(&rest, &line);)
        if (slice_starts_with_nocase(line, key))
            return slice_copy(slice_trim(slice_from(line, strlen(key))));
    return NULL;
}

void entry_set_note(Entry *entry, const char *key, const char *value)
{
    Text notes = {0};
    bool pending = !string_is_empty(value);
    for (Slice rest = slice_of(entry->notes), line; slice_next_line(&rest, &line);) {
        if (!slice_starts_with_nocase(line, key)) {
            text_add_format(&notes, "%.*s\n", (int)line.length, line.data);
        } else if (pending) {
            text_add_format(&notes, "%s %s\n", key, value);
            pending = false;
        }
    }
    if (pending)
        text_add_format(&notes, "%s %s\n", key, value);
    string_take(&entry->notes,
                notes.length ? slice_copy(slice_trim_end(text_slice(&notes))) : NULL);
    text_free(&notes);
}

int entry_find_game(const Entry *entry, const char *moves)
{
    for (int i = 0; i < entry->games.count; i++)
        if (string_equals_nocase(entry->games.items[i].moves, moves))
            return i;
    return -1;
}

char *entry_solution(const Entry *entry, const SokLevel *level)
{
    char *best = NULL;
    for (int i = 0; i < entry->games.count; i++) {
        char *letters = saved_moves_solution(entry->games.items[i].moves, &level->start);
        if (letters && (!best || strlen(letters) < strlen(best)))
            string_take(&best, letters);
        else
            free(letters);
    }
    return best;
}
