#include "profile/store/update.h"

#include "core/reverse.h"

enum { MANY_SOLUTIONS = 200 };

Update update_for_board(const char *board, const SokPuzzle *puzzle, const char *title, bool yields)
{
    return (Update){.kind = UPDATE_BOARD,
                    .yields = yields,
                    .board = string_copy(board),
                    .puzzle = string_copy(puzzle->board),
                    .title = string_copy(title)};
}

char *update_turn_moves(const char *moves, const SokPuzzle *puzzle)
{
    char *turned = string_copy(moves);
    sok_moves_turn(turned, puzzle->symmetry);
    return turned;
}

char *update_name_with_comment(const char *name, const char *comment)
{
    return comment ? string_format("%s\n%s", string_or(name, ""), comment) : string_copy(name);
}

void update_split_name(const char *stored, char **name, char **comment)
{
    size_t length = strcspn(string_or(stored, ""), "\n");
    *name = length ? slice_copy((Slice){stored, length}) : NULL;
    *comment = stored && stored[length] ? string_copy(stored + length + 1) : NULL;
}

static char *forward_letters(const SokLevel *level, const char *moves)
{
    if (!sok_is_reverse_game(moves))
        return sok_moves_parse(moves, NULL, NULL);
    SokReverseGame game;
    if (!sok_reverse_parse(moves, &game, NULL))
        return NULL;
    bool solved = sok_reverse_replay(&level->start, &game).verdict == SOK_VERDICT_SOLVED;
    char *letters = solved ? sok_reverse_to_forward(game.letters) : NULL;
    sok_reverse_free(&game);
    return letters;
}

bool update_set_solution(Update *update, const SokLevel *level, const SokPuzzle *puzzle,
                         const char *moves)
{
    char *letters = forward_letters(level, moves);
    if (!letters || sok_moves_replay(&level->start, letters).verdict != SOK_VERDICT_SOLVED) {
        free(letters);
        return false;
    }
    sok_moves_turn(letters, puzzle->symmetry);
    update->kind = UPDATE_SOLUTION;
    update->puzzle = string_copy(puzzle->board);
    update->moves = letters;
    update->solution.measures = sok_moves_measure(letters, false);
    return true;
}

/* Of each origin, the best in each measure stays. */
static int drop_beaten(const Update *update, Database *database)
{
#define BEST_IN(measure)                                                                      \
    "(SELECT rowid FROM puzzle_solutions WHERE puzzle = ?1 AND origin = ?2 ORDER BY " measure \
    ", moves, pushes, rowid LIMIT 1)"
    return database_finish(
        database,
        database_prepare(
            database,
            "DELETE FROM puzzle_solutions WHERE puzzle = ?1 AND origin = ?2 AND NOT kept AND rowid NOT IN (" BEST_IN("moves") "," BEST_IN(
                "pushes") "," BEST_IN("box_lines") "," BEST_IN("box_changes") "," BEST_IN("pushing_sessions") "," BEST_IN("player_lines") ")",
            "si", update->puzzle, (int)update->solution.origin));
#undef BEST_IN
}

static int insert_solution(const Update *update, Database *database)
{
    const SolutionFacts *facts = &update->solution;
    const int *count = facts->measures.of;
    return database_finish(
        database,
        database_prepare(
            database,
            "INSERT INTO puzzle_solutions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            "ssssiiiliiiiii", update->puzzle, update->moves, update->name, update->date,
            (int)facts->origin, (int)facts->credit, (int)facts->kept,
            (int64_t)sok_puzzle_hash(update->puzzle), count[SOK_MEASURE_MOVES],
            count[SOK_MEASURE_PUSHES], count[SOK_MEASURE_BOX_LINES], count[SOK_MEASURE_BOX_CHANGES],
            count[SOK_MEASURE_PUSHING_SESSIONS], count[SOK_MEASURE_PLAYER_LINES]));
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

/* The same moves again can only add to what is known of them. */
static int enrich_solution(const Update *update, const char *name, Credit credit,
                           Database *database)
{
    return database_finish(
        database,
        database_prepare(
            database,
            "UPDATE puzzle_solutions SET name = ?3, date = coalesce(date, ?4),"
            " origin = iif(?6 > credit, ?5, origin), credit = max(credit, ?6), kept = max(kept, ?7)"
            " WHERE puzzle = ?1 AND letters = ?2",
            "ssssiii", update->puzzle, update->moves, name, update->date,
            (int)update->solution.origin, (int)credit, (int)update->solution.kept));
}

/* Without these, each new solution is compared with all the others of its puzzle. They would double
 * the size of a file, so only one in which some puzzle has many solutions is given them. */
static int index_solutions(Database *database)
{
    return database_run(
        database,
        "CREATE INDEX IF NOT EXISTS solutions_by_letters ON puzzle_solutions (puzzle, letters);"
        "CREATE INDEX IF NOT EXISTS solutions_by_moves ON puzzle_solutions (puzzle, credit, moves, pushes);"
        "CREATE INDEX IF NOT EXISTS solutions_by_pushes ON puzzle_solutions (puzzle, credit, pushes, moves)");
}

static int write_solution(const Update *update, Database *database, bool *improved)
{
    enum { MATCHED, CROWDED, KNOWN, NAME, ORIGIN };
    const SolutionFacts *facts = &update->solution;
    sqlite3_stmt *row = database_prepare(
        database,
        "WITH others AS NOT MATERIALIZED (SELECT * FROM puzzle_solutions WHERE puzzle = ?1) SELECT"
        " EXISTS (SELECT 1 FROM others WHERE credit = ?3 AND (moves, pushes) <= (?4, ?5)) AND"
        " EXISTS (SELECT 1 FROM others WHERE credit = ?3 AND (pushes, moves) <= (?5, ?4)),"
        " (SELECT true FROM others LIMIT 1 OFFSET ?6), count(*), name, origin"
        " FROM others WHERE letters = ?2",
        "ssiiii", update->puzzle, update->moves, (int)facts->credit,
        facts->measures.of[SOK_MEASURE_MOVES], facts->measures.of[SOK_MEASURE_PUSHES],
        MANY_SOLUTIONS);
    bool known = false, crowded = false, matched = false, credit_stands = false;
    char *name = NULL;
    while (database_next_row(database, row)) {
        known = sqlite3_column_int(row, KNOWN);
        crowded = sqlite3_column_int(row, CROWDED);
        /* The player may have said "It is not mine" since the other file was written. */
        credit_stands = update->yields && facts->origin == ORIGIN_IMPORTED &&
                        sqlite3_column_int(row, ORIGIN) == ORIGIN_IMPORTED;
        matched = credit_stands || sqlite3_column_int(row, MATCHED);
        name = merge_names((const char *)sqlite3_column_text(row, NAME), update->name);
    }
    int result =
        known ? enrich_solution(update, name, credit_stands ? CREDIT_NONE : facts->credit, database)
              : insert_solution(update, database);
    free(name);
    if (result == SQLITE_OK && crowded)
        result = index_solutions(database);
    if (result == SQLITE_OK && !facts->kept)
        result = drop_beaten(update, database);
    *improved |= result == SQLITE_OK && !matched && facts->credit != CREDIT_NONE;
    return result;
}

/* "Now" is later than every line of the puzzle, even if the clock has been put back. A line that
 * yields is earlier than the game in progress. */
static sqlite3_stmt *line_statement(const Update *update, Database *database)
{
    const LineFacts *line = &update->line;
    return database_prepare(
        database,
        "INSERT INTO puzzle_lines VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, CASE"
        " WHEN ?12 THEN min(?11, (SELECT coalesce(max(time) - 1, ?11) FROM puzzle_lines"
        "  WHERE puzzle = ?2 AND reverse = ?3 AND position >= 0))"
        " WHEN ?11 THEN ?11"
        " ELSE max(CAST((julianday('now') - julianday('1970-01-01')) * 86400000 AS INTEGER),"
        "  (SELECT coalesce(max(time), 0) + 1 FROM puzzle_lines WHERE puzzle = ?2)) END)"
        " ON CONFLICT DO UPDATE SET name = coalesce(excluded.name, name), helped = excluded.helped,"
        " position = excluded.position, rewound_from = excluded.rewound_from,"
        " game_helped = excluded.game_helped, time = excluded.time WHERE excluded.time >= time",
        "lsilssiiiili", update->id, update->puzzle, (int)line->reverse, line->chunk, update->moves,
        update->name, (int)line->helped, line->position, line->rewound_from, (int)line->game_helped,
        line->time, (int)update->yields);
}

/* One that yields is kept beside a different one of its name, unless the puzzle has its game. */
static sqlite3_stmt *bookmark_statement(const Update *update, Database *database)
{
    static const char replace[] = "REPLACE INTO puzzle_bookmarks VALUES (?, ?, ?, ?)";
    static const char keep_beside[] =
        "WITH RECURSIVE names (number, name) AS (SELECT 1, ?2 UNION ALL"
        " SELECT number + 1, ?2 || ' (' || (number + 1) || ')' FROM names WHERE EXISTS"
        " (SELECT 1 FROM puzzle_bookmarks WHERE puzzle = ?1 AND name = names.name AND game != ?3))"
        " INSERT OR IGNORE INTO puzzle_bookmarks SELECT ?1, name, ?3, ?4 FROM names ORDER BY number DESC LIMIT 1";
    return database_prepare(database, update->yields ? keep_beside : replace, "sssi",
                            update->puzzle, update->name, update->moves, (int)update->helped);
}

/* The last place is the one with the highest rowid, which replacing a row gives it. */
static sqlite3_stmt *place_statement(const Update *update, Database *database)
{
    static const char as_last[] = "REPLACE INTO places VALUES (?, ?, ?, ?)";
    static const char as_first[] =
        "INSERT OR IGNORE INTO places (pack, position, board, title, rowid)"
        " SELECT ?, ?, ?, ?, coalesce(min(rowid), 1) - 1 FROM places";
    return database_prepare(database, update->yields ? as_first : as_last, "siss", update->name,
                            update->number, update->board, update->title);
}

static sqlite3_stmt *statement_for(const Update *update, Database *database)
{
    switch (update->kind) {
    case UPDATE_BOARD:
        return database_prepare(
            database,
            "INSERT INTO boards VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET title = ?3"
            " WHERE ?3 NOT NULL AND (title IS NULL OR (title != ?3 AND NOT ?4))",
            "sssi", update->board, update->puzzle, update->title, (int)update->yields);
    case UPDATE_SOLUTION_FACTS:
        return database_prepare(
            database,
            "UPDATE puzzle_solutions SET name = ?3, credit = ?4, kept = ?5 WHERE puzzle = ?1 AND letters = ?2",
            "sssii", update->puzzle, update->moves, update->name, (int)update->solution.credit,
            (int)update->solution.kept);
    case UPDATE_NO_SOLUTION:
        return database_prepare(database,
                                "DELETE FROM puzzle_solutions WHERE puzzle = ? AND letters = ?",
                                "ss", update->puzzle, update->moves);
    case UPDATE_CHUNK:
        return database_prepare(database, "INSERT OR IGNORE INTO line_pieces VALUES (?, ?, ?, ?)",
                                "lsls", update->id, update->puzzle, update->line.chunk,
                                update->moves);
    case UPDATE_LINE:
        return line_statement(update, database);
    case UPDATE_NO_LINE:
        return database_prepare(database, "DELETE FROM puzzle_lines WHERE id = ?", "l", update->id);
    case UPDATE_BOOKMARK:
        return bookmark_statement(update, database);
    case UPDATE_NO_BOOKMARK:
        return database_prepare(database,
                                "DELETE FROM puzzle_bookmarks WHERE puzzle = ? AND name = ?", "ss",
                                update->puzzle, update->name);
    case UPDATE_SCORE:
        return database_prepare(database,
                                "INSERT INTO scores VALUES (?, ?) ON CONFLICT DO UPDATE"
                                " SET score = max(score, excluded.score)",
                                "si", update->name, update->number);
    default:
        return place_statement(update, database);
    }
}

int update_write(const Update *update, Database *database, bool *improved)
{
    if (update->kind == UPDATE_SOLUTION)
        return write_solution(update, database, improved);
    return database_finish(database, statement_for(update, database));
}

static void update_free(Update *update)
{
    char *strings[] = {update->board, update->puzzle, update->name,
                       update->title, update->moves,  update->date};
    for (int i = 0; i < COUNT_OF(strings); i++)
        free(strings[i]);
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

void updates_free(Updates *updates)
{
    for (int i = 0; i < updates->count; i++)
        update_free(&updates->items[i]);
    ARRAY_FREE(updates);
}

static bool is_game_in_progress(const Update *update)
{
    return update->kind == UPDATE_LINE && update->line.position != NO_POSITION;
}

static bool outdates(const Update *later, const Update *earlier)
{
    switch (later->kind) {
    case UPDATE_BOARD:
        return earlier->kind == UPDATE_BOARD && !later->yields &&
               string_equals(later->board, earlier->board);
    case UPDATE_LINE:
    case UPDATE_NO_LINE:
        return is_game_in_progress(earlier) && later->id == earlier->id;
    case UPDATE_SCORE:
    case UPDATE_PLACE:
        return later->kind == earlier->kind && string_equals(later->name, earlier->name) &&
               (later->kind == UPDATE_PLACE || later->number >= earlier->number);
    default:
        return false;
    }
}

void updates_add(Updates *updates, Update update)
{
    bool outdated = false;
    for (int i = updates->count - 1; update.kind != UPDATE_CHUNK && i >= 0; i--) {
        if (!outdates(&update, &updates->items[i]))
            continue;
        outdated = true;
        update_free(&updates->items[i]);
        ARRAY_REMOVE(updates, i);
    }
    /* A row that was never written need not be deleted. */
    if (!(outdated && update.kind == UPDATE_NO_LINE))
        ARRAY_PUSH(updates, update);
}

/* A place that yields goes before all others, so they are put in from the last to the first. */
void updates_yield(Updates *updates)
{
    int first_place = updates->count;
    while (first_place > 0 && updates->items[first_place - 1].kind == UPDATE_PLACE)
        first_place--;
    for (int low = first_place, high = updates->count - 1; low < high; low++, high--) {
        Update swapped = updates->items[low];
        updates->items[low] = updates->items[high];
        updates->items[high] = swapped;
    }
    for (int i = 0; i < updates->count; i++)
        updates->items[i].yields = true;
}
