#include "profile/exchange.h"

#include "formats/read.h"
#include "formats/write.h"

enum { LOCK_MILLISECONDS = 2000 };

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

static int import_entry(Database *database, const Entry *entry, ImportReport *report)
{
    SokLevel *level = entry->games.count ? entry_level(entry, NULL) : NULL;
    Updates solutions = {0};
    for (int i = 0; level && i < entry->games.count; i++) {
        const SavedGame *game = &entry->games.items[i];
        bool helped = slice_starts_with(slice_of(game->title), captions[BEST_HELPED]);
        Update update;
        if (update_for_solution(&update, level, entry->title, game->moves, helped))
            ARRAY_PUSH(&solutions, update);
    }
    int result = SQLITE_OK;
    bool improved = false;
    for (int i = 0; result == SQLITE_OK && i < solutions.count; i++)
        result = update_write(&solutions.items[i], database, &improved);
    report->solutions += solutions.count;
    report->rejected += entry->games.count - solutions.count;
    report->improvements += improved;
    updates_free(&solutions);
    sok_level_free(level);
    return result;
}

static int import_all(Database *database, const Collection *collection, ImportWatch *watch,
                      ImportReport *report)
{
    /* With a small cache the same pages of the indexes would be written over and over. */
    int result = database_run(
        database, "PRAGMA cache_size = -65536; PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
    for (int i = 0; result == SQLITE_OK && i < collection->entries.count; i++) {
        bool cancelled = watch->cancel && *watch->cancel;
        result = cancelled ? SQLITE_INTERRUPT
                           : import_entry(database, &collection->entries.items[i], report);
        watch->percent = 100 * (i + 1) / collection->entries.count;
    }
    return database_end_transaction(database, result);
}

bool progress_import(const char *file, const char *path, ImportWatch *watch, ImportReport *report,
                     Error *error)
{
    *report = (ImportReport){0};
    Collection *collection = collection_load(path, error);
    if (!collection)
        return false;
    bool imported = progress_import_collection(file, collection, watch, report, error);
    collection_free(collection);
    return imported;
}

bool progress_import_collection(const char *file, const Collection *collection, ImportWatch *watch,
                                ImportReport *report, Error *error)
{
    *report = (ImportReport){0};
    int result;
    Database *database = database_open(file, LOCK_MILLISECONDS, &result);
    if (database)
        result = import_all(database, collection, watch, report);
    database_close(database);
    if (result != SQLITE_OK)
        return error_set(error, _("Nothing was imported: %s cannot be written (%s)."), file,
                         store_reason(result));
    return true;
}
