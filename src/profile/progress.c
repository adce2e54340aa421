#include "profile/progress.h"

static const char *const kind_names[BEST_KINDS] = {"moves", "pushes", "helped"};

typedef struct {
    uint64_t hash;
    Standing standing;
} KnownLevel;
typedef struct {
    char *board, *title;
    Best best;
    bool helped;
} Unwritten;

struct Progress {
    sqlite3 *database;
    ARRAY(Unwritten) unwritten;
    ARRAY(KnownLevel) known; /* the solved levels, by hash */
    int edition, known_edition, data_version;
};

Progress *progress_open(const char *path, DatabaseState *state, Error *notice)
{
    Progress *progress = NEW(Progress);
    progress->database = database_open(path, state, notice);
    progress->edition = 1;
    return progress;
}

sqlite3 *progress_database(Progress *progress)
{
    return progress->database;
}

bool progress_write_failed(Progress *progress, Error *error)
{
    return error_set(
        error, _("Progress could not be saved (%s). Play goes on, and saving will be tried again."),
        sqlite3_errmsg(progress->database));
}

static bool run(Progress *progress, const char *sql)
{
    return sqlite3_exec(progress->database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

/* The comparison is part of the statement, so two windows cannot undo each other's records. */
static bool offer(Progress *progress, const Unwritten *solution, BestKind kind, bool *improved)
{
    bool done = database_finish(database_prepare(
        progress->database,
        "INSERT INTO solutions VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET moves = excluded.moves, pushes = excluded.pushes, letters = excluded.letters"
        " WHERE iif(kind = 'pushes', (excluded.pushes, excluded.moves) < (pushes, moves),"
        " (excluded.moves, excluded.pushes) < (moves, pushes))",
        "ssiis", solution->board, kind_names[kind], solution->best.moves, solution->best.pushes,
        solution->best.letters));
    *improved |= done && sqlite3_changes(progress->database) > 0;
    return done;
}

static bool write_solution(Progress *progress, const Unwritten *solution, bool *improved)
{
    if (!database_finish(database_prepare(
            progress->database, "INSERT OR IGNORE INTO levels (board, title) VALUES (?, ?)", "ss",
            solution->board, solution->title)))
        return false;
    if (solution->helped)
        return offer(progress, solution, BEST_HELPED, improved);
    return offer(progress, solution, BEST_MOVES, improved) &&
           offer(progress, solution, BEST_PUSHES, improved);
}

static void forget_unwritten(Progress *progress)
{
    for (int i = 0; i < progress->unwritten.count; i++) {
        free(progress->unwritten.items[i].board);
        free(progress->unwritten.items[i].title);
        free(progress->unwritten.items[i].best.letters);
    }
    ARRAY_FREE(&progress->unwritten);
}

static bool write_unwritten(Progress *progress, bool *improved, Error *error)
{
    if (!progress->unwritten.count)
        return true;
    bool done = run(progress, "BEGIN IMMEDIATE");
    for (int i = 0; done && i < progress->unwritten.count; i++)
        done = write_solution(progress, &progress->unwritten.items[i], improved);
    done = (done && run(progress, "COMMIT")) || progress_write_failed(progress, error);
    if (done)
        forget_unwritten(progress);
    else
        run(progress, "ROLLBACK");
    progress->edition++;
    return done;
}

void progress_close(Progress *progress)
{
    write_unwritten(progress, &(bool){false}, NULL);
    forget_unwritten(progress);
    sqlite3_close(progress->database);
    ARRAY_FREE(&progress->known);
    free(progress);
}

bool progress_add_solution(Progress *progress, const Level *level, const char *title,
                           const char *letters, bool helped, bool *improved, Error *error)
{
    char *replayed = string_copy(letters);
    Outcome outcome = moves_replay(&level->start, replayed);
    if (outcome.verdict != VERDICT_SOLVED) {
        free(replayed);
        return error_set(error, _("those moves do not solve the level"));
    }
    ARRAY_PUSH(&progress->unwritten, (Unwritten){string_copy(level->board),
                                                 string_copy(title),
                                                 {replayed, outcome.moves, outcome.pushes},
                                                 helped});
    bool better = false, written = write_unwritten(progress, &better, error);
    if (improved)
        *improved = better;
    return written;
}

bool progress_save_game(Progress *progress, const Record *record, Error *error)
{
    if (!write_unwritten(progress, &(bool){false}, error))
        return false;
    return database_finish(database_prepare(
               progress->database,
               "INSERT INTO levels VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
               " SET title = excluded.title, game = excluded.game, helped = excluded.helped",
               "sssi", record->board, record->title, record->game, (int)record->helped)) ||
           progress_write_failed(progress, error);
}

Record progress_record(Progress *progress, const char *board)
{
    Record record = {.board = string_copy(board)};
    sqlite3_stmt *row = database_prepare(
        progress->database, "SELECT title, game, helped FROM levels WHERE board = ?", "s", board);
    while (database_next_row(row)) {
        string_take(&record.title, database_copy_text(row, 0));
        string_take(&record.game, database_copy_text(row, 1));
        record.helped = sqlite3_column_int(row, 2);
    }
    for (int kind = 0; kind < BEST_KINDS; kind++) {
        row = database_prepare(
            progress->database,
            "SELECT letters, moves, pushes FROM solutions WHERE board = ? AND kind = ?"
            " AND letters NOT GLOB '*[^lurdLURD]*'",
            "ss", board, kind_names[kind]);
        while (database_next_row(row)) {
            free(record.best[kind].letters);
            record.best[kind] = (Best){database_copy_text(row, 0), sqlite3_column_int(row, 1),
                                       sqlite3_column_int(row, 2)};
        }
    }
    return record;
}

Standing record_standing(const Record *record)
{
    const Best *best = record->best;
    if (best[BEST_MOVES].letters)
        return (Standing){true, false, best[BEST_MOVES].moves, best[BEST_PUSHES].pushes};
    bool helped = best[BEST_HELPED].letters;
    return (Standing){helped, helped, best[BEST_HELPED].moves, best[BEST_HELPED].pushes};
}

void record_free(Record *record)
{
    for (int kind = 0; kind < BEST_KINDS; kind++)
        free(record->best[kind].letters);
    free(record->board);
    free(record->title);
    free(record->game);
    *record = (Record){0};
}

Strings progress_boards(Progress *progress)
{
    Strings boards = {0};
    sqlite3_stmt *row = database_prepare(
        progress->database,
        "SELECT board FROM levels WHERE game NOT NULL OR board IN (SELECT board FROM solutions) ORDER BY rowid",
        "");
    while (database_next_row(row))
        ARRAY_PUSH(&boards, database_copy_text(row, 0));
    return boards;
}

int progress_edition(Progress *progress)
{
    for (sqlite3_stmt *row = database_prepare(progress->database, "PRAGMA data_version", "");
         database_next_row(row);) {
        progress->edition += sqlite3_column_int(row, 0) != progress->data_version;
        progress->data_version = sqlite3_column_int(row, 0);
    }
    return progress->edition;
}

static int compare_known(const void *a, const void *b)
{
    uint64_t x = ((const KnownLevel *)a)->hash, y = ((const KnownLevel *)b)->hash;
    return (x > y) - (x < y);
}

static void load_known(Progress *progress)
{
    progress->known.count = 0;
    progress->known_edition = progress->edition;
    ARRAY_RESERVE(&progress->known, 1);
    sqlite3_stmt *row = database_prepare(
        progress->database,
        "SELECT board, min(kind = 'helped'), min(moves), min(pushes) FROM solutions AS own"
        " WHERE kind != 'helped' OR NOT EXISTS"
        " (SELECT 1 FROM solutions WHERE board = own.board AND kind != 'helped') GROUP BY board",
        "");
    while (database_next_row(row)) {
        Standing standing = {true, sqlite3_column_int(row, 1), sqlite3_column_int(row, 2),
                             sqlite3_column_int(row, 3)};
        ARRAY_PUSH(
            &progress->known,
            (KnownLevel){string_hash(string_or((const char *)sqlite3_column_text(row, 0), "")),
                         standing});
    }
    qsort(progress->known.items, (size_t)progress->known.count, sizeof(KnownLevel), compare_known);
}

Standing progress_standing(Progress *progress, const char *board)
{
    if (progress->known_edition != progress->edition)
        load_known(progress);
    KnownLevel wanted = {.hash = string_hash(board)};
    const KnownLevel *found = bsearch(&wanted, progress->known.items, (size_t)progress->known.count,
                                      sizeof wanted, compare_known);
    return found ? found->standing : (Standing){0};
}
