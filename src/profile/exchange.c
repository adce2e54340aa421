#include "profile/exchange.h"

#include "formats/read.h"
#include "formats/write.h"
#include "profile/schema.h"
#include "profile/solutions.h"

enum { LOCK_MILLISECONDS = 2000 };

/* Version 1.0 exported a solution found with help under this caption. */
static const char helped_caption[] = "Solution with help";

bool progress_export(Progress *progress, const char *path, int *levels, Error *error)
{
    Collection *collection = collection_new();
    collection->title = string_copy("Boxman solutions");
    PlayedBoards boards = progress_boards(progress);
    for (int i = 0; i < boards.count; i++) {
        Solutions solutions = solutions_load(progress, boards.items[i].board);
        Entry entry = entry_new(boards.items[i].board, boards.items[i].title);
        for (int j = 0; j < solutions.count; j++) {
            const Solution *solution = &solutions.items[j];
            const int *count = solution->facts.measures.of;
            char *caption = string_format(
                "%s %d/%d", solution->facts.credit == CREDIT_OWN ? "Solution" : helped_caption,
                count[SOK_MEASURE_MOVES], count[SOK_MEASURE_PUSHES]);
            entry_add_game(&entry, caption, solution->letters);
            free(caption);
        }
        if (entry.games.count)
            collection_add(collection, entry, NULL);
        else
            entry_free(&entry);
        solutions_free(&solutions);
    }
    *levels = collection->entries.count;
    bool saved = collection_save(collection, path, error);
    played_boards_free(&boards);
    collection_free(collection);
    return saved;
}

static int import_entry(Database *database, const Entry *entry, ImportReport *report)
{
    SokLevel *level = entry->games.count ? entry_level(entry, NULL) : NULL;
    SokPuzzle puzzle = level ? sok_puzzle_of(level->board) : (SokPuzzle){0};
    Updates updates = {0};
    for (int i = 0; level && i < entry->games.count; i++) {
        const SavedGame *game = &entry->games.items[i];
        bool helped = slice_starts_with(slice_of(game->title), helped_caption);
        Update update = {.solution = {.origin = helped ? ORIGIN_HELPED : ORIGIN_IMPORTED,
                                      .credit = helped ? CREDIT_HELPED : CREDIT_OWN,
                                      .kept = true}};
        if (update_set_solution(&update, level, &puzzle, game->moves))
            ARRAY_PUSH(&updates, update);
    }
    report->solutions += updates.count;
    report->rejected += entry->games.count - updates.count;
    if (updates.count)
        ARRAY_PUSH(&updates, update_for_board(level->board, &puzzle, entry->title, true));
    int result = SQLITE_OK;
    bool improved = false;
    for (int i = 0; result == SQLITE_OK && i < updates.count; i++)
        result = update_write(&updates.items[i], database, &improved);
    report->improvements += improved;
    updates_free(&updates);
    free(puzzle.board);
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
    Database *database = schema_open(file, LOCK_MILLISECONDS, CHECK_IF_QUICK, &result);
    if (database)
        result = import_all(database, collection, watch, report);
    database_close(database);
    if (result != SQLITE_OK)
        return error_set(error, _("Nothing was imported: %s cannot be written (%s)."), file,
                         store_reason(result));
    return true;
}
