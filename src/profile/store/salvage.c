#include "profile/store/salvage.h"

#include "profile/store/move_chunks.h"

/* A bad page is stepped over a row at a time at first, and then in ever longer strides. */
enum { MOST_FAULTS = 20000, FAULTS_A_STRIDE = 1000 };

/* Places that were merged in have row ids below zero. */
enum { ROW_ID = 0, FIRST_ROW_ID = -(1 << 20) };

static const char *text_of(sqlite3_stmt *row, int column)
{
    return string_or((const char *)sqlite3_column_text(row, column), "");
}

static bool flag_of(sqlite3_stmt *row, int column)
{
    return sqlite3_column_int(row, column) != 0;
}

/* A damaged page may give rows of rubbish, so a solution must solve and a board must be one. */
static void take_board(sqlite3_stmt *row, Updates *found)
{
    enum { BOARD = 1, TITLE };
    if (!sok_board_is_playable(text_of(row, BOARD), NULL))
        return;
    SokPuzzle puzzle = sok_puzzle_of(text_of(row, BOARD));
    ARRAY_PUSH(found, update_for_board(text_of(row, BOARD), &puzzle,
                                       string_or(text_of(row, TITLE), NULL), false));
    free(puzzle.board);
}

static void take_solution(sqlite3_stmt *row, Updates *found)
{
    enum { BOARD = 1, LETTERS, NAME, DATE, ORIGIN, CREDIT, KEPT, LISTS_BOARD };
    SokLevel *level = sok_level_new(text_of(row, BOARD), NULL);
    if (!level)
        return;
    SokPuzzle puzzle = sok_puzzle_of(level->board);
    Update update = {
        .solution = {.origin = (Origin)CLAMP(sqlite3_column_int(row, ORIGIN), 0, ORIGIN_COUNT - 1),
                     .credit =
                         (Credit)CLAMP(sqlite3_column_int(row, CREDIT), CREDIT_NONE, CREDIT_OWN),
                     .kept = flag_of(row, KEPT)}};
    if (update_set_solution(&update, level, &puzzle, text_of(row, LETTERS))) {
        update.name = database_copy_text(row, NAME);
        update.date = database_copy_text(row, DATE);
        ARRAY_PUSH(found, update);
        if (flag_of(row, LISTS_BOARD))
            ARRAY_PUSH(found, update_for_board(level->board, &puzzle, NULL, true));
    }
    free(puzzle.board);
    sok_level_free(level);
}

static void take_old_game(sqlite3_stmt *row, Updates *found)
{
    enum { BOARD = 1, GAME, HELPED };
    SokLevel *level = *text_of(row, GAME) ? sok_level_new(text_of(row, BOARD), NULL) : NULL;
    if (!level)
        return;
    SokPuzzle puzzle = sok_puzzle_of(level->board);
    SokGame *game = sok_game_new(level);
    sok_game_restore(game, text_of(row, GAME));
    /* Version 1 has no times, but its rows are in the order of first play. */
    chunks_add_game(found, &puzzle, game, NULL,
                    (LineFacts){.helped = flag_of(row, HELPED),
                                .game_helped = flag_of(row, HELPED),
                                .position = sok_game_moves(game),
                                .rewound_from = sok_game_rewound_from(game),
                                .time = sqlite3_column_int64(row, ROW_ID)});
    sok_game_free(game);
    free(puzzle.board);
    sok_level_free(level);
}

static void take_bookmark(sqlite3_stmt *row, Updates *found)
{
    enum { BOARD = 1, NAME, GAME, HELPED, YIELDS };
    if (!sok_board_is_playable(text_of(row, BOARD), NULL))
        return;
    SokPuzzle puzzle = sok_puzzle_of(text_of(row, BOARD));
    ARRAY_PUSH(found, (Update){.kind = UPDATE_BOOKMARK,
                               .yields = flag_of(row, YIELDS),
                               .puzzle = puzzle.board,
                               .name = string_copy(text_of(row, NAME)),
                               .moves = update_turn_moves(text_of(row, GAME), &puzzle),
                               .helped = flag_of(row, HELPED)});
}

static void take_chunk(sqlite3_stmt *row, Updates *found)
{
    enum { ID = 1, PUZZLE, AFTER, MOVES };
    ARRAY_PUSH(found, (Update){.kind = UPDATE_CHUNK,
                               .id = sqlite3_column_int64(row, ID),
                               .puzzle = string_copy(text_of(row, PUZZLE)),
                               .moves = string_copy(text_of(row, MOVES)),
                               .line.chunk = sqlite3_column_int64(row, AFTER)});
}

static void take_line(sqlite3_stmt *row, Updates *found)
{
    enum {
        ID = 1,
        PUZZLE,
        REVERSE,
        CHUNK,
        REST,
        NAME,
        HELPED,
        POSITION,
        REWOUND_FROM,
        GAME_HELPED,
        TIME
    };
    if (!sok_board_is_playable(text_of(row, PUZZLE), NULL))
        return;
    LineFacts facts = {.chunk = sqlite3_column_int64(row, CHUNK),
                       .reverse = flag_of(row, REVERSE),
                       .helped = flag_of(row, HELPED),
                       .game_helped = flag_of(row, GAME_HELPED),
                       .position = sqlite3_column_int(row, POSITION),
                       .rewound_from = sqlite3_column_int(row, REWOUND_FROM),
                       .time = sqlite3_column_int64(row, TIME)};
    ARRAY_PUSH(found, (Update){.kind = UPDATE_LINE,
                               .id = sqlite3_column_int64(row, ID),
                               .puzzle = string_copy(text_of(row, PUZZLE)),
                               .moves = string_copy(text_of(row, REST)),
                               .name = database_copy_text(row, NAME),
                               .line = facts});
}

static void take_score(sqlite3_stmt *row, Updates *found)
{
    enum { GAME = 1, SCORE };
    ARRAY_PUSH(found, (Update){.kind = UPDATE_SCORE,
                               .name = string_copy(text_of(row, GAME)),
                               .number = sqlite3_column_int(row, SCORE)});
}

static void take_place(sqlite3_stmt *row, Updates *found)
{
    enum { PACK = 1, POSITION, BOARD, TITLE };
    if (sok_board_is_playable(text_of(row, BOARD), NULL))
        ARRAY_PUSH(found, (Update){.kind = UPDATE_PLACE,
                                   .name = string_copy(text_of(row, PACK)),
                                   .number = sqlite3_column_int(row, POSITION),
                                   .board = database_copy_text(row, BOARD),
                                   .title = database_copy_text(row, TITLE)});
}

typedef struct {
    void (*take)(sqlite3_stmt *row, Updates *found);
    const char *query;
    const char *provable; /* its name, if its rows can prove what they are */
} Table;

/* Those of version 1 come first. Its solutions are all kept, and have no date. */
static const Table tables[] = {
    {take_board, "SELECT rowid, board, title FROM levels WHERE rowid >= ?"},
    {take_old_game, "SELECT rowid, board, game, helped FROM levels WHERE rowid >= ?"},
    {take_solution,
     "SELECT rowid, board, letters, NULL, NULL, kind = 'helped', 1 + (kind != 'helped'), true, true FROM solutions WHERE rowid >= ?",
     "solutions"},
    {take_bookmark,
     "SELECT rowid, board, name, game, helped, true FROM bookmarks WHERE rowid >= ?"},
    {take_board, "SELECT rowid, board, title FROM boards WHERE rowid >= ?"},
    {take_solution,
     "SELECT rowid, puzzle, letters, name, date, origin, credit, kept, false FROM puzzle_solutions WHERE rowid >= ?",
     "puzzle_solutions"},
    {take_chunk, "SELECT rowid, * FROM line_pieces WHERE rowid >= ?"},
    {take_line, "SELECT rowid, * FROM puzzle_lines WHERE rowid >= ?"},
    {take_bookmark, "SELECT rowid, *, false FROM puzzle_bookmarks WHERE rowid >= ?"},
    {take_score, "SELECT rowid, * FROM scores WHERE rowid >= ?"},
    {take_place, "SELECT rowid, * FROM places WHERE rowid >= ?"},
};

/* Takes rows until the table ends or a fault stops it, and moves `next` past them. */
static bool read_on(const Table *table, Database *database, sqlite3_stmt *row, int64_t *next,
                    Updates *found)
{
    sqlite3_bind_int64(row, 1, *next);
    while (database_next_row(database, row)) {
        int64_t id = sqlite3_column_int64(row, ROW_ID);
        if (id < *next || id > INT32_MAX) {
            sqlite3_reset(row);
            return false;
        }
        table->take(row, found);
        *next = id + 1;
    }
    return sqlite3_errcode(database_handle(database)) == SQLITE_OK;
}

/* Returns whether it met no fault. */
static bool read_table(const Table *table, Database *database, sqlite3_stmt *row, Updates *found)
{
    int64_t next = FIRST_ROW_ID;
    int faults = 0;
    while (faults < MOST_FAULTS) {
        int64_t start = next;
        if (read_on(table, database, row, &next, found))
            return faults == 0;
        faults++;
        if (next == start && next < 0)
            next = 0;
        else if (next == start)
            next += 1 + faults / FAULTS_A_STRIDE;
    }
    return false;
}

/* When a page near the root of a table is lost, no query reaches the sound pages below it. So, in a
 * copy in memory, each page in turn is declared to be the table of solutions. Only solutions are
 * taken this way, because only they can prove what they are. */
static void read_stray_solutions(const Table *table, Database *damaged, Updates *found)
{
    sqlite3_int64 size = 0;
    unsigned char *image = sqlite3_serialize(database_handle(damaged), "main", &size, 0);
    if (!image)
        return;
    Database *copy = database_in_memory();
    sqlite3_deserialize(database_handle(copy), "main", image, size, size,
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    /* As SQLite's manual for sqlite3_deserialize() asks, take the copy out of WAL mode. */
    enum { WRITE_VERSION = 18, READ_VERSION = 19 };
    if (size > READ_VERSION)
        image[WRITE_VERSION] = image[READ_VERSION] = 1;
    int pages = 0;
    database_run(copy, "PRAGMA writable_schema = ON");
    database_read_number(copy, "PRAGMA page_count", &pages);
    for (int page = 2; page <= pages; page++) {
        database_finish(
            copy, database_prepare(copy, "UPDATE sqlite_schema SET rootpage = ? WHERE name = ?",
                                   "is", page, table->provable));
        database_run(copy, "PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON");
        for (sqlite3_stmt *row = database_prepare(copy, table->query, "i", 0);
             database_next_row(copy, row);)
            table->take(row, found);
    }
    database_close(copy);
}

Updates salvage_database(Database *database)
{
    Updates found = {0};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        sqlite3_stmt *row = database_prepare(database, tables[i].query, "");
        if (!row && sqlite3_errcode(database_handle(database)) == SQLITE_ERROR)
            continue; /* it is a table of the other version */
        bool whole = row ? read_table(&tables[i], database, row, &found)
                         : !database_next_row(database, row); /* which notes the failure */
        if (!whole && tables[i].provable)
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
