#include "profile/transfer/import.h"

#include "core/reverse.h"
#include "formats/model/saved_moves.h"
#include "profile/progress/bookmarks.h"
#include "profile/store/move_chunks.h"
#include "profile/store/schema.h"
#include "profile/store/update_write.h"
#include "profile/transfer/game_notes.h"

enum { LOCK_MILLISECONDS = 2000, MOST_REASONS = 100 };
enum { LONG_AGO = 1 }; /* so that the player's own game in progress stays the present one */

typedef struct {
    Database *database;
    ImportReport *report;
    bool not_mine;
    bool marks_own; /* the file marks its player's solutions, so the unmarked are not his */
    /* The level in hand, and what has been found for it. */
    int number;
    SokLevel *level;
    SokPuzzle puzzle;
    Updates updates;
} Importer;

static bool take_solution(Importer *importer, const char *moves, const GameNotes *notes)
{
    bool is_unmarked = importer->marks_own && notes->owner == OWNER_UNSAID;
    Update update = {.yields = notes->is_export,
                     .solution = {.origin = notes->origin,
                                  .credit = is_unmarked ? CREDIT_NONE : notes->credit,
                                  .kept = true}};
    if (!update_set_solution(&update, importer->level, &importer->puzzle, moves))
        return false;
    update.name = update_name_with_comment(notes->name, notes->comment);
    update.date = string_copy(notes->date);
    ARRAY_PUSH(&importer->updates, update);
    importer->report->solutions++;
    importer->report->credited += update.solution.credit != CREDIT_NONE;
    return true;
}

/* NULL unless every move is legal. */
static SokGame *replay(const SokLevel *level, const char *moves)
{
    bool is_reverse = sok_is_reverse_game(moves);
    int current = 0;
    char *letters = is_reverse ? NULL : sok_moves_parse(moves, &current, NULL);
    SokReverseGame reverse;
    if (is_reverse && sok_reverse_parse(moves, &reverse, NULL)) {
        letters = string_format("%s%s", reverse.jump, reverse.letters);
        current = (int)strlen(reverse.jump) + reverse.current;
        sok_reverse_free(&reverse);
    }
    SokGame *game = is_reverse ? sok_game_new_reverse(level) : sok_game_new(level);
    bool legal = letters && sok_game_add_marked(game, letters);
    free(letters);
    if (!legal) {
        sok_game_free(game);
        return NULL;
    }
    sok_game_seek(game, current);
    return game;
}

/* An export leaves out how moves were grouped, which does not make a different bookmark. */
static bool has_bookmark(const Importer *importer, const char *name, const char *moves)
{
    static const char sql[] = "SELECT 1 FROM puzzle_bookmarks WHERE puzzle = ? AND name = ?"
                              " AND replace(replace(replace(game, '(', ''), ')', ''), '>', '') = ?";
    const char *texts[] = {importer->puzzle.board, name, moves};
    sqlite3_stmt *row = database_prepare(importer->database, sql, texts);
    bool has = false;
    while (database_next_row(importer->database, row))
        has = true;
    return has;
}

static void take_bookmark(Importer *importer, const SokGame *game, const GameNotes *notes)
{
    char *moves = sok_game_save(game);
    if (sok_game_is_reverse(game))
        string_take(&moves, string_format("%s%s", BOOKMARK_BACKWARD, moves));
    sok_moves_turn(moves, importer->puzzle.symmetry);
    const char *name = string_or(notes->name, "");
    if (has_bookmark(importer, name, moves)) {
        free(moves);
        return;
    }
    ARRAY_PUSH(&importer->updates, (Update){.kind = UPDATE_BOOKMARK,
                                            .yields = true,
                                            .puzzle = string_copy(importer->puzzle.board),
                                            .name = string_copy(name),
                                            .moves = moves,
                                            .line.helped = notes->credit != CREDIT_OWN});
}

/* Somebody else's game is only a line to look at, and to go on from it is help. */
static void take_line(Importer *importer, const SokGame *game, const GameNotes *notes)
{
    bool helped = notes->credit != CREDIT_OWN;
    bool resumes = notes->kind == GAME_IN_PROGRESS && notes->credit != CREDIT_NONE;
    LineFacts facts = {.helped = helped,
                       .game_helped = helped && resumes,
                       .position = resumes ? sok_game_moves(game) : NO_POSITION,
                       .time = LONG_AGO};
    chunks_add_game(&importer->updates, &importer->puzzle, game, notes->name, facts);
}

static bool take_unfinished(Importer *importer, const char *moves, const GameNotes *notes,
                            bool solves)
{
    SokGame *game = replay(importer->level, moves);
    bool taken = game && !(solves && sok_game_moves(game) == sok_game_length(game));
    if (taken && notes->kind == GAME_BOOKMARK)
        take_bookmark(importer, game, notes);
    else if (taken)
        take_line(importer, game, notes);
    importer->report->unfinished += taken;
    sok_game_free(game);
    return taken;
}

static void reject(Importer *importer, const Entry *entry, const SavedGame *game)
{
    if (importer->report->rejected++ >= MOST_REASONS)
        return;
    Error cause;
    error_set(&cause, "%s", string_or(entry->error, _("the moves do not solve the level")));
    SavedMoves moves;
    if (importer->level && saved_moves_parse(game->moves, &moves, &cause)) {
        saved_moves_replay(&moves, &importer->level->start, &cause);
        saved_moves_free(&moves);
    }
    ARRAY_PUSH(&importer->report->reasons,
               game->line ? string_format(_("line %d: a game of level %d was not imported: %s"),
                                          game->line, importer->number, cause.message)
                          : string_format(_("a game of level %d was not imported: %s"),
                                          importer->number, cause.message));
}

static bool take_game(Importer *importer, const SavedGame *game)
{
    GameNotes notes = game_notes_read(game);
    if (importer->not_mine) {
        notes.credit = CREDIT_NONE;
        notes.origin = notes.origin == ORIGIN_SOLVER ? ORIGIN_SOLVER : ORIGIN_IMPORTED;
    }
    /* Another program's saved game may be both: a solution, with some of its moves undone. */
    bool may_solve = notes.kind == GAME_SOLUTION || !notes.is_export;
    bool solves = may_solve && take_solution(importer, game->moves, &notes);
    bool unfinished =
        notes.kind != GAME_SOLUTION && take_unfinished(importer, game->moves, &notes, solves);
    game_notes_free(&notes);
    return solves || unfinished;
}

static int import_entry(Importer *importer, const Entry *entry)
{
    SokLevel *level = entry->games.count ? entry_level(entry, NULL) : NULL;
    importer->level = level;
    importer->puzzle = level ? sok_puzzle_of(level->board) : (SokPuzzle){0};
    for (int i = 0; i < entry->games.count; i++)
        if (!level || !take_game(importer, &entry->games.items[i]))
            reject(importer, entry, &entry->games.items[i]);
    Updates *updates = &importer->updates;
    if (level && updates->count)
        ARRAY_PUSH(updates, update_for_board(level->board, &importer->puzzle, entry->title, true));
    int result = SQLITE_OK;
    bool improved = false;
    for (int i = 0; result == SQLITE_OK && i < updates->count; i++)
        result = update_write(&updates->items[i], importer->database, &improved);
    importer->report->improvements += improved;
    updates_free(updates);
    free(importer->puzzle.board);
    sok_level_free(level);
    return result;
}

static bool has_game_with(const Collection *collection, OwnerEvidence owner)
{
    bool found = false;
    for (int i = 0; !found && i < collection->entries.count; i++) {
        const Entry *entry = &collection->entries.items[i];
        for (int game = 0; !found && game < entry->games.count; game++) {
            GameNotes notes = game_notes_read(&entry->games.items[game]);
            found = notes.owner == owner;
            game_notes_free(&notes);
        }
    }
    return found;
}

bool import_leaves_owner_unsaid(const Collection *collection)
{
    return has_game_with(collection, OWNER_UNSAID) && !has_game_with(collection, OWNER_MARKED_OWN);
}

static int import_all(Database *database, const Collection *collection, ImportWatch *watch,
                      ImportReport *report)
{
    Importer importer = {.database = database,
                         .report = report,
                         .not_mine = watch->not_mine,
                         .marks_own = has_game_with(collection, OWNER_MARKED_OWN)};
    /* With a small cache the same pages of the indexes would be written over and over. */
    int result = database_run(
        database, "PRAGMA cache_size = -65536; PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
    for (int i = 0; result == SQLITE_OK && i < collection->entries.count; i++) {
        bool cancelled = watch->cancel && *watch->cancel;
        importer.number = i + 1;
        result =
            cancelled ? SQLITE_INTERRUPT : import_entry(&importer, &collection->entries.items[i]);
        watch->percent = 100 * (i + 1) / collection->entries.count;
    }
    return database_end_transaction(database, result);
}

bool progress_import(const char *file, const Collection *collection, ImportWatch *watch,
                     ImportReport *report, Error *error)
{
    *report = (ImportReport){0};
    int result;
    Database *database = schema_open(file, LOCK_MILLISECONDS, CHECK_IF_QUICK, &result);
    if (database)
        result = import_all(database, collection, watch, report);
    database_close(database);
    if (result == SQLITE_OK)
        return true;
    strings_free(&report->reasons);
    return error_set(error, _("Nothing was imported: %s cannot be written (%s)."), file,
                     store_reason(result));
}
