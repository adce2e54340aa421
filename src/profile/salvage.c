#include "profile/salvage.h"

/* A bad page is stepped over a row at a time at first, and then in ever longer strides. */
enum { MOST_FAULTS = 20000, FAULTS_A_STRIDE = 1000 };

/* Every query gives these columns. */
enum { ROW_ID, BOARD, NAME, TITLE, MOVES, NUMBER };

static const char solutions_query[] =
    "SELECT rowid, board, NULL, NULL, letters, kind = 'helped' FROM solutions WHERE rowid >= ?";

static const struct {
    UpdateKind kind;
    const char *query;
} tables[] = {
    {UPDATE_GAME, "SELECT rowid, board, NULL, title, game, helped FROM levels WHERE rowid >= ?"},
    {UPDATE_SOLUTION, solutions_query},
    {UPDATE_BOOKMARK,
     "SELECT rowid, board, name, NULL, game, helped FROM bookmarks WHERE rowid >= ?"},
    {UPDATE_SCORE, "SELECT rowid, NULL, game, NULL, NULL, score FROM scores WHERE rowid >= ?"},
    {UPDATE_PLACE, "SELECT rowid, board, pack, title, NULL, position FROM places WHERE rowid >= ?"},
};

static const char *text_of(sqlite3_stmt *row, int column)
{
    return string_or((const char *)sqlite3_column_text(row, column), "");
}

/* A damaged page may give rows of rubbish, so a solution must solve and a board must be one. */
static void take_solution(sqlite3_stmt *row, Updates *found)
{
    SokLevel *level = sok_level_new(text_of(row, BOARD), NULL);
    Update update;
    if (level && update_for_solution(&update, level, NULL, text_of(row, MOVES),
                                     sqlite3_column_int(row, NUMBER)))
        ARRAY_PUSH(found, update);
    sok_level_free(level);
}

static void take_row(UpdateKind kind, sqlite3_stmt *row, Updates *found)
{
    if (kind == UPDATE_SOLUTION) {
        take_solution(row, found);
        return;
    }
    if (kind != UPDATE_SCORE && !sok_board_is_playable(text_of(row, BOARD), NULL))
        return;
    ARRAY_PUSH(found, (Update){.kind = kind,
                               .board = database_copy_text(row, BOARD),
                               .name = string_copy(text_of(row, NAME)),
                               .title = database_copy_text(row, TITLE),
                               .moves = kind == UPDATE_BOOKMARK ? string_copy(text_of(row, MOVES))
                                                                : database_copy_text(row, MOVES),
                               .number = sqlite3_column_int(row, NUMBER),
                               .helped = sqlite3_column_int(row, NUMBER)});
}

/* Takes rows until the table ends or a fault stops it, and moves `next` past them. */
static bool read_on(UpdateKind kind, sqlite3_stmt *row, int64_t *next, Updates *found)
{
    sqlite3_bind_int64(row, 1, *next);
    int result = sqlite3_step(row);
    for (; result == SQLITE_ROW; result = sqlite3_step(row)) {
        int64_t id = sqlite3_column_int64(row, ROW_ID);
        if (id < *next || id > INT32_MAX)
            break;
        take_row(kind, row, found);
        *next = id + 1;
    }
    sqlite3_reset(row);
    return result == SQLITE_DONE;
}

/* Returns whether it met no fault. */
static bool read_table(UpdateKind kind, sqlite3_stmt *row, Updates *found)
{
    int64_t next = 0;
    int faults = 0;
    while (row && faults < MOST_FAULTS) {
        int64_t start = next;
        if (read_on(kind, row, &next, found))
            return faults == 0;
        faults++;
        if (next == start)
            next += 1 + faults / FAULTS_A_STRIDE;
    }
    return false;
}

/* When a page near the root of a table is lost, no query reaches the sound pages below it. So, in a
 * copy in memory, each page in turn is declared to be the table of solutions. Only solutions are
 * taken this way, because only they can prove what they are. */
static void read_stray_solutions(Database *damaged, Updates *found)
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
            copy,
            database_prepare(copy, "UPDATE sqlite_schema SET rootpage = ? WHERE name = 'solutions'",
                             "i", page));
        database_run(copy, "PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON");
        for (sqlite3_stmt *row = database_prepare(copy, solutions_query, "i", 0);
             database_next_row(row);)
            take_solution(row, found);
    }
    database_close(copy);
}

Updates salvage(const char *path)
{
    Updates found = {0};
    Database *damaged = database_peek(path);
    database_run(damaged, "PRAGMA writable_schema = ON"); /* lets a file cut short be read */
    for (int i = 0; i < COUNT_OF(tables); i++) {
        sqlite3_stmt *row = database_prepare(damaged, tables[i].query, "");
        bool whole = read_table(tables[i].kind, row, &found);
        if (!whole && tables[i].kind == UPDATE_SOLUTION)
            read_stray_solutions(damaged, &found);
    }
    database_close(damaged);
    return found;
}
