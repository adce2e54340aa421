#include "profile/exchange.h"

#include "formats/read.h"
#include "formats/write.h"

/* The last of these is read back, so that help stays marked as help. */
static const char *const captions[BEST_KINDS] = {"Solution/Moves", "Solution/Pushes",
                                                 "Solution with help"};

bool progress_export(Progress *progress, const char *path, int *levels, Error *error)
{
    Collection *collection = collection_new();
    collection->title = string_copy("Boxman solutions");
    Strings boards = progress_boards(progress);
    for (int i = 0; i < boards.count; i++) {
        Record record = progress_record(progress, boards.items[i]);
        Entry entry = entry_new(record.board, record.title);
        for (int kind = 0; kind < BEST_KINDS; kind++) {
            const Best *best = &record.best[kind];
            if (!best->letters || (kind == BEST_PUSHES &&
                                   string_equals(best->letters, record.best[BEST_MOVES].letters)))
                continue;
            char *caption = string_format("%s %d/%d", captions[kind], best->moves, best->pushes);
            entry_add_game(&entry, caption, best->letters);
            free(caption);
        }
        if (entry.games.count)
            collection_add(collection, entry, NULL);
        else
            entry_free(&entry);
        record_free(&record);
    }
    *levels = collection->entries.count;
    bool saved = collection_save(collection, path, error);
    strings_free(&boards);
    collection_free(collection);
    return saved;
}

static bool import_entry(Progress *progress, const Entry *entry, ImportReport *report, Error *error)
{
    Level *level = entry->games.count ? entry_level(entry, NULL) : NULL;
    bool saved = true, improved = false;
    for (int i = 0; saved && i < entry->games.count; i++) {
        const SavedGame *game = &entry->games.items[i];
        char *letters = level ? moves_parse(game->moves, NULL, NULL) : NULL;
        if (letters && moves_replay(&level->start, letters).verdict == VERDICT_SOLVED) {
            bool helped = slice_starts_with(slice_of(game->title), captions[BEST_HELPED]);
            bool better = false;
            saved = progress_add_solution(progress, level, entry->title, letters, helped, &better,
                                          error);
            improved |= better;
            report->solutions++;
        } else {
            report->rejected++;
        }
        free(letters);
    }
    report->improvements += improved;
    level_free(level);
    return saved;
}

bool progress_import(Progress *progress, const char *path, ImportReport *report, Error *error)
{
    *report = (ImportReport){0};
    Collection *collection = collection_load(path, error);
    bool done = collection;
    for (int i = 0; done && i < collection->entries.count; i++)
        done = import_entry(progress, &collection->entries.items[i], report, error);
    collection_free(collection);
    return done;
}
