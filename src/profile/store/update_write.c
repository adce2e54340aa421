/* The SQL for each kind of update. Two windows may write to one file, and an update may be written
 * twice or come from an older file, so each statement adds to what is there and never assumes what
 * that is. An update that "yields" comes from elsewhere, and gives way to what the player has here.
 */
#include "profile/store/update_write.h"

static const char *const statements[] = {
    [UPDATE_BOARD] =
        "INSERT INTO boards VALUES (:board, :puzzle, :title) ON CONFLICT DO UPDATE SET title = :title"
        " WHERE :title NOT NULL AND (title IS NULL OR (title != :title AND NOT :yields))",
    [UPDATE_SOLUTION_FACTS] =
        "UPDATE puzzle_solutions SET name = :name, credit = :credit, kept = :kept"
        " WHERE puzzle = :puzzle AND letters = :letters",
    [UPDATE_NO_SOLUTION] =
        "DELETE FROM puzzle_solutions WHERE puzzle = :puzzle AND letters = :letters",
    [UPDATE_CHUNK] = "INSERT OR IGNORE INTO line_pieces VALUES (:id, :puzzle, :piece, :letters)",
    /* "Now" is later than every line of the puzzle, even if the clock has been put back. A line
     * that yields is earlier than the game in progress. */
    [UPDATE_LINE] =
        "INSERT INTO puzzle_lines VALUES (:id, :puzzle, :reverse, :piece, :letters, :name, :helped,"
        " :position, :rewound_from, :game_helped, CASE"
        " WHEN :yields THEN min(:time, (SELECT coalesce(max(time) - 1, :time) FROM puzzle_lines"
        "  WHERE puzzle = :puzzle AND reverse = :reverse AND position >= 0))"
        " WHEN :time THEN :time"
        " ELSE max(CAST((julianday('now') - julianday('1970-01-01')) * 86400000 AS INTEGER),"
        "  (SELECT coalesce(max(time), 0) + 1 FROM puzzle_lines WHERE puzzle = :puzzle)) END)"
        " ON CONFLICT DO UPDATE SET name = coalesce(excluded.name, name), helped = excluded.helped,"
        " position = excluded.position, rewound_from = excluded.rewound_from,"
        " game_helped = excluded.game_helped, time = excluded.time WHERE excluded.time >= time",
    [UPDATE_NO_LINE] = "DELETE FROM puzzle_lines WHERE id = :id",
    [UPDATE_BOOKMARK] = "REPLACE INTO puzzle_bookmarks VALUES (:puzzle, :name, :letters, :helped)",
    [UPDATE_NO_BOOKMARK] = "DELETE FROM puzzle_bookmarks WHERE puzzle = :puzzle AND name = :name",
    [UPDATE_SCORE] = "INSERT INTO scores VALUES (:name, :number)"
                     " ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
    /* The last place is the one with the highest rowid, which replacing a row gives it. */
    [UPDATE_PLACE] = "REPLACE INTO places VALUES (:name, :number, :board, :title)",
};

/* It is kept as "name (2)" beside a different one of its name, unless the puzzle has its game. */
static const char yielding_bookmark[] =
    "WITH RECURSIVE names (number, name) AS (SELECT 1, :name UNION ALL"
    " SELECT number + 1, :name || ' (' || (number + 1) || ')' FROM names WHERE EXISTS (SELECT 1"
    "  FROM puzzle_bookmarks WHERE puzzle = :puzzle AND name = names.name AND game != :letters))"
    " INSERT OR IGNORE INTO puzzle_bookmarks"
    " SELECT :puzzle, name, :letters, :helped FROM names ORDER BY number DESC LIMIT 1";

/* It goes before all the others. */
static const char yielding_place[] =
    "INSERT OR IGNORE INTO places (pack, position, board, title, rowid)"
    " SELECT :name, :number, :board, :title, coalesce(min(rowid), 1) - 1 FROM places";

/* One row: whether the records are as good already, whether the puzzle has very many solutions,
 * and whether it has these very moves, with their name and origin. */
static const char compare_solution[] =
    "WITH others AS NOT MATERIALIZED (SELECT * FROM puzzle_solutions WHERE puzzle = :puzzle) SELECT"
    " EXISTS (SELECT 1 FROM others WHERE credit = :credit AND (moves, pushes) <= (:moves, :pushes)) AND"
    " EXISTS (SELECT 1 FROM others WHERE credit = :credit AND (pushes, moves) <= (:pushes, :moves)),"
    " (SELECT true FROM others LIMIT 1 OFFSET 200), count(*), name, origin"
    " FROM others WHERE letters = :letters";

static const char insert_solution[] =
    "INSERT INTO puzzle_solutions VALUES (:puzzle, :letters, :name, :date, :origin, :credit, :kept,"
    " :id, :moves, :pushes, :box_lines, :box_changes, :pushing_sessions, :player_lines)";

/* The same moves again can only add to what is known of them. */
static const char enrich_solution[] =
    "UPDATE puzzle_solutions SET name = :name, date = coalesce(date, :date),"
    " origin = iif(:credit > credit, :origin, origin), credit = max(credit, :credit),"
    " kept = max(kept, :kept) WHERE puzzle = :puzzle AND letters = :letters";

/* Without these, each new solution is compared with all the others of its puzzle. They would double
 * the size of a file, so only one in which some puzzle has many solutions is given them. */
static const char index_solutions[] =
    "CREATE INDEX IF NOT EXISTS solutions_by_letters ON puzzle_solutions (puzzle, letters);"
    "CREATE INDEX IF NOT EXISTS solutions_by_moves ON puzzle_solutions (puzzle, credit, moves, pushes);"
    "CREATE INDEX IF NOT EXISTS solutions_by_pushes ON puzzle_solutions (puzzle, credit, pushes, moves)";

/* Of each origin, the best in each measure stays. */
#define BEST_IN(measure)                                                              \
    "(SELECT rowid FROM puzzle_solutions WHERE puzzle = :puzzle AND origin = :origin" \
    " ORDER BY " #measure ", moves, pushes, rowid LIMIT 1)"
static const char drop_beaten[] =
    "DELETE FROM puzzle_solutions WHERE puzzle = :puzzle AND origin = :origin AND NOT kept"
    " AND rowid NOT IN (" BEST_IN(moves) "," BEST_IN(pushes) "," BEST_IN(box_lines) "," BEST_IN(
        box_changes) "," BEST_IN(pushing_sessions) "," BEST_IN(player_lines) ")";

static int run(const char *sql, const Update *update, Database *database)
{
    return database_finish(database, update_bind(update, database, sql));
}

static char *merge_names(const char *stored, const char *added)
{
    char *name, *comment, *added_name, *added_comment;
    update_split_name(stored, &name, &comment);
    update_split_name(added, &added_name, &added_comment);
    char *merged =
        update_name_with_comment(string_or(name, added_name), string_or(comment, added_comment));
    free(name);
    free(comment);
    free(added_name);
    free(added_comment);
    return merged;
}

static int write_solution(const Update *update, Database *database, bool *improved)
{
    enum { MATCHED, CROWDED, KNOWN, NAME, ORIGIN };
    Update merged = *update;
    merged.name = NULL;
    merged.id = (int64_t)sok_puzzle_hash(update->puzzle);
    bool known = false, crowded = false, matched = false;
    sqlite3_stmt *row = update_bind(update, database, compare_solution);
    while (database_next_row(database, row)) {
        matched = sqlite3_column_int(row, MATCHED);
        crowded = sqlite3_column_int(row, CROWDED);
        known = sqlite3_column_int(row, KNOWN);
        merged.name = merge_names((const char *)sqlite3_column_text(row, NAME), update->name);
        /* The player may have said "It is not mine" since the other file was written, so only a win
         * that was really played adds credit to an imported solution. */
        if (update->yields && update->solution.origin == ORIGIN_IMPORTED &&
            sqlite3_column_int(row, ORIGIN) == ORIGIN_IMPORTED)
            merged.solution.credit = CREDIT_NONE;
    }
    if (!known)
        string_set(&merged.name, update->name);
    int result = run(known ? enrich_solution : insert_solution, &merged, database);
    free(merged.name);
    if (result == SQLITE_OK && crowded)
        result = database_run(database, index_solutions);
    if (result == SQLITE_OK && !update->solution.kept)
        result = run(drop_beaten, update, database);
    *improved |= result == SQLITE_OK && !matched && merged.solution.credit != CREDIT_NONE;
    return result;
}

int update_write(const Update *update, Database *database, bool *improved)
{
    if (update->kind == UPDATE_SOLUTION)
        return write_solution(update, database, improved);
    if (update->kind == UPDATE_BOOKMARK && update->yields)
        return run(yielding_bookmark, update, database);
    if (update->kind == UPDATE_PLACE && update->yields)
        return run(yielding_place, update, database);
    return run(statements[update->kind], update, database);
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
