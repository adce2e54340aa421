#include "profile/exchange.h"

#include "core/reverse.h"
#include "formats/read.h"
#include "profile/bookmarks.h"
#include "profile/game_notes.h"
#include "profile/pieces.h"
#include "profile/schema.h"

enum { LOCK_MILLISECONDS = 2000 };
enum { LONG_AGO = 1 }; /* so that the player's own game in progress stays the present one */

/* One level of the file, and what has been found for it. */
typedef struct {
    Database *database;
    SokLevel *level;
    SokPuzzle puzzle;
    Updates updates;
} Intake;

static bool take_solution(Intake *intake, const char *moves, const GameNotes *notes)
{
    Update update = {.solution = {.origin = notes->origin, .credit = notes->credit, .kept = true}};
    if (!update_set_solution(&update, intake->level, &intake->puzzle, moves))
        return false;
    update.name = string_copy(notes->name);
    update.date = string_copy(notes->date);
    ARRAY_PUSH(&intake->updates, update);
    return true;
}

/* A reverse game's begin with its jump. NULL if the notation is faulty. */
static char *letters_of(const char *moves, int *current)
{
    if (!sok_is_reverse_game(moves))
        return sok_moves_parse(moves, current, NULL);
    SokReverseGame game;
    if (!sok_reverse_parse(moves, &game, NULL))
        return NULL;
    char *letters = string_format("%s%s", game.jump, game.letters);
    *current = (int)strlen(game.jump) + game.current;
    sok_reverse_free(&game);
    return letters;
}

/* NULL unless every move is legal. */
static SokGame *replay(const SokLevel *level, const char *moves)
{
    int current = 0;
    char *letters = letters_of(moves, &current);
    if (!letters)
        return NULL;
    SokGame *game = sok_is_reverse_game(moves) ? sok_game_new_reverse(level) : sok_game_new(level);
    bool legal = sok_game_add_marked(game, letters);
    free(letters);
    if (!legal) {
        sok_game_free(game);
        return NULL;
    }
    sok_game_seek(game, current);
    return game;
}

/* An export leaves out how moves were grouped, which does not make a different bookmark. */
static bool has_bookmark(const Intake *intake, const char *name, const char *moves)
{
    sqlite3_stmt *row =
        database_prepare(intake->database,
                         "SELECT 1 FROM puzzle_bookmarks WHERE puzzle = ? AND name = ?"
                         " AND replace(replace(replace(game, '(', ''), ')', ''), '>', '') = ?",
                         "sss", intake->puzzle.board, name, moves);
    bool has = false;
    while (database_next_row(intake->database, row))
        has = true;
    return has;
}

static void take_bookmark(Intake *intake, const SokGame *game, const GameNotes *notes)
{
    char *moves = sok_game_save(game);
    if (sok_game_is_reverse(game))
        string_take(&moves, string_format("%s%s", BOOKMARK_BACKWARD, moves));
    sok_moves_turn(moves, intake->puzzle.symmetry);
    const char *name = string_or(notes->name, "");
    if (has_bookmark(intake, name, moves)) {
        free(moves);
        return;
    }
    ARRAY_PUSH(&intake->updates, (Update){.kind = UPDATE_BOOKMARK,
                                          .yields = true,
                                          .puzzle = string_copy(intake->puzzle.board),
                                          .name = string_copy(name),
                                          .moves = moves,
                                          .helped = notes->credit != CREDIT_OWN});
}

static void take_line(Intake *intake, const SokGame *game, const GameNotes *notes)
{
    bool helped = notes->credit != CREDIT_OWN;
    LineFacts facts = {.helped = helped,
                       .game_helped = helped,
                       .position = notes->kind == GAME_LINE ? NO_POSITION : sok_game_moves(game),
                       .time = LONG_AGO};
    pieces_add_game(&intake->updates, &intake->puzzle, game, notes->name, facts);
}

static bool take_unfinished(Intake *intake, const char *moves, const GameNotes *notes)
{
    /* Another program's game is one in progress if it marks a position. */
    bool is_marked = notes->kind != GAME_SOLUTION || strchr(moves, '*');
    SokGame *game = is_marked ? replay(intake->level, moves) : NULL;
    if (!game)
        return false;
    if (notes->kind == GAME_BOOKMARK)
        take_bookmark(intake, game, notes);
    else
        take_line(intake, game, notes);
    sok_game_free(game);
    return true;
}

static void take_game(Intake *intake, const SavedGame *game, bool not_mine, ImportReport *report)
{
    GameNotes notes = game_notes_read(game);
    if (not_mine) {
        notes.credit = CREDIT_NONE;
        notes.origin = ORIGIN_IMPORTED;
    }
    if (notes.kind == GAME_SOLUTION && take_solution(intake, game->moves, &notes))
        report->solutions++;
    else if (!take_unfinished(intake, game->moves, &notes))
        report->rejected++;
    free(notes.name);
    free(notes.date);
}

static int import_entry(Database *database, const Entry *entry, bool not_mine, ImportReport *report)
{
    SokLevel *level = entry->games.count ? entry_level(entry, NULL) : NULL;
    if (!level) {
        report->rejected += entry->games.count;
        return SQLITE_OK;
    }
    Intake intake = {.database = database, .level = level, .puzzle = sok_puzzle_of(level->board)};
    Updates *updates = &intake.updates;
    for (int i = 0; i < entry->games.count; i++)
        take_game(&intake, &entry->games.items[i], not_mine, report);
    if (updates->count)
        ARRAY_PUSH(updates, update_for_board(level->board, &intake.puzzle, entry->title, true));
    int result = SQLITE_OK;
    bool improved = false;
    for (int i = 0; result == SQLITE_OK && i < updates->count; i++)
        result = update_write(&updates->items[i], database, &improved);
    report->improvements += improved;
    updates_free(updates);
    free(intake.puzzle.board);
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
                           : import_entry(database, &collection->entries.items[i], watch->not_mine,
                                          report);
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
