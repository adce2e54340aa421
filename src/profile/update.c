#include "profile/update.h"

bool update_for_solution(Update *update, const SokLevel *level, const char *title,
                         const char *moves, bool helped)
{
    char *letters = sok_moves_parse(moves, NULL, NULL);
    if (!letters)
        return false;
    SokOutcome outcome = sok_moves_replay(&level->start, letters);
    if (outcome.verdict != SOK_VERDICT_SOLVED) {
        free(letters);
        return false;
    }
    *update = (Update){.kind = UPDATE_SOLUTION,
                       .board = string_copy(level->board),
                       .title = string_copy(title),
                       .moves = letters,
                       .outcome = outcome,
                       .helped = helped};
    return true;
}

/* The comparison is part of the statement, so two windows cannot undo each other's records. */
static int offer(const Update *solution, Database *database, const char *kind, bool *improved)
{
    sqlite3_stmt *statement = database_prepare(
        database,
        "INSERT INTO solutions VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET moves = excluded.moves, pushes = excluded.pushes, letters = excluded.letters"
        " WHERE iif(kind = 'pushes', (excluded.pushes, excluded.moves) < (pushes, moves),"
        " (excluded.moves, excluded.pushes) < (moves, pushes))",
        "ssiis", solution->board, kind, solution->outcome.moves, solution->outcome.pushes,
        solution->moves);
    int result = database_finish(database, statement);
    *improved |= result == SQLITE_OK && sqlite3_changes(database_handle(database)) > 0;
    return result;
}

static int offer_to_records(const Update *solution, Database *database, bool *improved)
{
    if (solution->helped)
        return offer(solution, database, "helped", improved);
    int result = offer(solution, database, "moves", improved);
    return result == SQLITE_OK ? offer(solution, database, "pushes", improved) : result;
}

static sqlite3_stmt *statement_for(const Update *update, Database *database)
{
    switch (update->kind) {
    case UPDATE_GAME:
        return database_prepare(
            database,
            "INSERT INTO levels VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET title = excluded.title, game = excluded.game, helped = excluded.helped",
            "sssi", update->board, update->title, update->moves, (int)update->helped);
    case UPDATE_SOLUTION:
        return database_prepare(database,
                                "INSERT OR IGNORE INTO levels (board, title) VALUES (?, ?)", "ss",
                                update->board, update->title);
    case UPDATE_BOOKMARK:
        return database_prepare(database, "REPLACE INTO bookmarks VALUES (?, ?, ?, ?)", "sssi",
                                update->board, update->name, update->moves, (int)update->helped);
    case UPDATE_NO_BOOKMARK:
        return database_prepare(database, "DELETE FROM bookmarks WHERE board = ? AND name = ?",
                                "ss", update->board, update->name);
    case UPDATE_SCORE:
        return database_prepare(database,
                                "INSERT INTO scores VALUES (?, ?) ON CONFLICT DO UPDATE"
                                " SET score = max(score, excluded.score)",
                                "si", update->name, update->number);
    default:
        /* Replacing a row gives it the highest rowid, which is what makes it the last place. */
        return database_prepare(database, "REPLACE INTO places VALUES (?, ?, ?, ?)", "siss",
                                update->name, update->number, update->board, update->title);
    }
}

int update_write(const Update *update, Database *database, bool *improved)
{
    int result = database_finish(database, statement_for(update, database));
    if (result == SQLITE_OK && update->kind == UPDATE_SOLUTION)
        result = offer_to_records(update, database, improved);
    return result;
}

int updates_write(const Updates *updates, Database *database)
{
    /* Waiting for the disk at every step would make walking stutter. */
    bool has_solution = false, improved = false;
    for (int i = 0; i < updates->count; i++)
        has_solution |= updates->items[i].kind == UPDATE_SOLUTION;
    int result =
        database_run(database, has_solution ? "PRAGMA synchronous = FULL; BEGIN IMMEDIATE"
                                            : "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
    for (int i = 0; result == SQLITE_OK && i < updates->count; i++)
        result = update_write(&updates->items[i], database, &improved);
    return database_end_transaction(database, result);
}

static void update_free(Update *update)
{
    free(update->board);
    free(update->name);
    free(update->title);
    free(update->moves);
}

static bool outdates(const Update *later, const Update *earlier)
{
    if (later->kind != earlier->kind || !string_equals(later->name, earlier->name))
        return false;
    return later->kind == UPDATE_PLACE ||
           (later->kind == UPDATE_SCORE && later->number >= earlier->number) ||
           (later->kind == UPDATE_GAME && string_equals(later->board, earlier->board));
}

void updates_add(Updates *updates, Update update)
{
    for (int i = updates->count - 1; i >= 0; i--) {
        if (!outdates(&update, &updates->items[i]))
            continue;
        update_free(&updates->items[i]);
        ARRAY_REMOVE(updates, i);
    }
    ARRAY_PUSH(updates, update);
}

void updates_free(Updates *updates)
{
    for (int i = 0; i < updates->count; i++)
        update_free(&updates->items[i]);
    ARRAY_FREE(updates);
}
