/* Each table is read in the order of its row ids. When SQLite meets a bad page the query stops, and
 * is started again a little further on, so damage costs only the rows that it covers. A bad page
 * may also give rows of rubbish, so each row is checked: a board must be playable, and a solution
 * must solve it. The tables of both versions are tried, and those that a file lacks are passed. */
#include "profile/store/salvage.h"

#include "profile/store/move_chunks.h"

/* A bad page is stepped over a row at a time at first, and then in ever longer strides. */
enum { MOST_FAULTS = 20000, FAULTS_A_STRIDE = 1000 };

/* Places that were merged in have row ids below zero. */
enum { ROW_ID = 0, FIRST_ROW_ID = -(1 << 20) };

/* Each of these completes a row as an update, and returns whether it is to be kept. */

static bool has_board(Update *row, Updates *found)
{
    (void)found;
    if (!sok_board_is_playable(string_or(row->board, ""), NULL))
        return false;
    SokPuzzle puzzle = sok_puzzle_of(row->board);
    string_take(&row->puzzle, puzzle.board);
    sok_moves_turn(row->moves, puzzle.symmetry);
    return true;
}

static bool has_puzzle(Update *row, Updates *found)
{
    (void)found;
    return sok_board_is_playable(string_or(row->puzzle, ""), NULL);
}

/* In version 1 it has a board instead of a puzzle, and that board is listed too. */
static bool solves(Update *row, Updates *found)
{
    SokLevel *level = sok_level_new(string_or(row->board, string_or(row->puzzle, "")), NULL);
    if (!level)
        return false;
    SokPuzzle puzzle = sok_puzzle_of(level->board);
    row->solution.origin = (Origin)CLAMP((int)row->solution.origin, 0, ORIGIN_COUNT - 1);
    row->solution.credit = (Credit)CLAMP((int)row->solution.credit, CREDIT_NONE, CREDIT_OWN);
    bool solved = update_set_solution(row, level, &puzzle, row->moves);
    if (solved && row->board)
        ARRAY_PUSH(found, update_for_board(level->board, &puzzle, NULL, true));
    free(puzzle.board);
    sok_level_free(level);
    return solved;
}

/* A game of version 1 is one text, so chunks and a line are kept in place of its row. */
static bool cut_old_game(Update *row, Updates *found)
{
    SokLevel *level = *row->moves ? sok_level_new(string_or(row->board, ""), NULL) : NULL;
    if (!level)
        return false;
    SokPuzzle puzzle = sok_puzzle_of(level->board);
    SokGame *game = sok_game_new(level);
    sok_game_restore(game, row->moves);
    row->line.position = sok_game_moves(game);
    row->line.rewound_from = sok_game_rewound_from(game);
    chunks_add_game(found, &puzzle, game, NULL, row->line);
    sok_game_free(game);
    free(puzzle.board);
    sok_level_free(level);
    return false;
}

typedef struct {
    UpdateKind kind;
    bool (*check)(Update *row, Updates *found); /* NULL if any row will do */
    const char *name, *columns;
} StoredTable;

/* Those of version 1 come first. Its solutions are all kept, and have no date. Its games have no
 * times, but their rows are in the order of first play. */
static const StoredTable tables[] = {
    {UPDATE_BOARD, has_board, "levels", "board, nullif(title, '') AS title"},
    {UPDATE_LINE, cut_old_game, "levels",
     "board, game AS letters, helped, helped AS game_helped, rowid AS time"},
    {UPDATE_SOLUTION, solves, "solutions",
     "board, letters, kind = 'helped' AS origin, 1 + (kind != 'helped') AS credit, true AS kept"},
    {UPDATE_BOOKMARK, has_board, "bookmarks",
     "board, coalesce(name, '') AS name, game AS letters, helped, true AS yields"},
    {UPDATE_BOARD, has_board, "boards", "board, nullif(title, '') AS title"},
    {UPDATE_SOLUTION, solves, "puzzle_solutions",
     "puzzle, letters, name, date, origin, credit, kept"},
    {UPDATE_CHUNK, NULL, "line_pieces",
     "id, coalesce(puzzle, '') AS puzzle, after AS piece, moves AS letters"},
    {UPDATE_LINE, has_puzzle, "puzzle_lines", "*, rest AS letters"},
    {UPDATE_BOOKMARK, has_board, "puzzle_bookmarks",
     "puzzle AS board, coalesce(name, '') AS name, game AS letters, helped"},
    {UPDATE_SCORE, NULL, "scores", "coalesce(game, '') AS name, score AS number"},
    {UPDATE_PLACE, has_board, "places",
     "coalesce(pack, '') AS name, position AS number, board, title"},
};

/* NULL if the file has no such table, or cannot be read. The caller finalizes it. */
static sqlite3_stmt *select_rows(const StoredTable *table, Database *database)
{
    char *sql =
        string_format("SELECT rowid, %s FROM %s WHERE rowid >= ?", table->columns, table->name);
    sqlite3_stmt *row = NULL;
    sqlite3_prepare_v2(database_handle(database), sql, -1, &row, NULL);
    free(sql);
    return row;
}

static void take_row(const StoredTable *table, sqlite3_stmt *row, Updates *found)
{
    Update update = update_from_row(row);
    update.kind = table->kind;
    if (!table->check || table->check(&update, found))
        ARRAY_PUSH(found, update);
    else
        update_free(&update);
}

/* Returns whether it met no fault. After one, it goes on from the next row id that it can reach. */
static bool read_table(const StoredTable *table, Database *database, sqlite3_stmt *row,
                       Updates *found)
{
    int64_t next = FIRST_ROW_ID;
    for (int faults = 0; faults < MOST_FAULTS; faults++) {
        int64_t start = next;
        bool in_order = true;
        sqlite3_bind_int64(row, 1, start);
        while (in_order && database_next_row(database, row)) {
            int64_t id = sqlite3_column_int64(row, ROW_ID);
            in_order = id >= next && id <= INT32_MAX;
            if (in_order) {
                take_row(table, row, found);
                next = id + 1;
            }
        }
        if (in_order && sqlite3_errcode(database_handle(database)) == SQLITE_OK)
            return faults == 0;
        sqlite3_reset(row);
        if (next == start)
            next = next < 0 ? 0 : next + 1 + (faults + 1) / FAULTS_A_STRIDE;
    }
    return false;
}

/* When a page near the root of a table is lost, no query reaches the sound pages below it. So, in a
 * copy in memory, each page in turn is declared to be the table of solutions. Only solutions are
 * taken this way, because only they can prove what they are. */
static void read_stray_solutions(const StoredTable *table, Database *damaged, Updates *found)
{
    sqlite3_int64 size = 0;
    unsigned char *image = sqlite3_serialize(database_handle(damaged), "main", &size, 0);
    if (!image)
        return;
    Database *copy = database_from_image(
        image, size, SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    int pages = 0;
    database_run(copy, "PRAGMA writable_schema = ON");
    database_read_number(copy, "PRAGMA page_count", &pages);
    for (int page = 2; page <= pages; page++) {
        database_run(copy, label("UPDATE sqlite_schema SET rootpage = %d WHERE name = '%s'", page,
                                 table->name)
                               .text);
        database_run(copy, "PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON");
        sqlite3_stmt *row = select_rows(table, copy);
        if (row)
            sqlite3_bind_int(row, 1, 0);
        while (database_next_row(copy, row))
            take_row(table, row, found);
        sqlite3_finalize(row);
    }
    database_close(copy);
}

Updates salvage_database(Database *database)
{
    Updates found = {0};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        sqlite3_stmt *row = select_rows(&tables[i], database);
        if (!row && sqlite3_errcode(database_handle(database)) == SQLITE_ERROR)
            continue; /* it is a table of the other version */
        bool whole = row ? read_table(&tables[i], database, row, &found)
                         : !database_next_row(database, row); /* which notes the failure */
        sqlite3_finalize(row);
        if (!whole && tables[i].kind == UPDATE_SOLUTION)
            read_stray_solutions(&tables[i], database, &found);
    }
    return found;
}

Updates salvage(const char *path, int *failure)
{
    Database *damaged = database_peek(path);
    database_run(damaged, "PRAGMA writable_schema = ON"); /* lets a file cut short be read */
    Updates found = salvage_database(damaged);
    *failure = database_take_failure(damaged);
    database_close(damaged);
    return found;
}
