#include "profile/progress.h"

static const char *const kind_names[BEST_KINDS] = {"moves", "pushes", "helped"};

typedef struct {
    uint64_t hash;
    Standing standing;
} KnownLevel;

struct Progress {
    Store *store;
    ARRAY(KnownLevel) known; /* the solved levels, by hash */
    int revision, known_revision;
};

Progress *progress_open(const char *path, Patience patience, StoreState *state, Error *notice)
{
    Progress *progress = NEW(Progress);
    progress->store = store_open(path, patience, state, notice);
    progress_revision(progress);
    return progress;
}

bool progress_close(Progress *progress)
{
    bool kept = store_close(progress->store);
    ARRAY_FREE(&progress->known);
    free(progress);
    return kept;
}

Store *progress_store(Progress *progress)
{
    return progress->store;
}

bool progress_add_solution(Progress *progress, const SokLevel *level, const char *title,
                           const char *letters, bool helped)
{
    Update update;
    if (!update_for_solution(&update, level, title, letters, helped))
        return false;
    store_update(progress->store, update);
    progress_revision(progress);
    return true;
}

void progress_save_game(Progress *progress, const Record *record)
{
    store_update(progress->store, (Update){.kind = UPDATE_GAME,
                                           .board = string_copy(record->board),
                                           .title = string_copy(record->title),
                                           .moves = string_copy(record->game),
                                           .helped = record->helped});
}

Record progress_record(Progress *progress, const char *board)
{
    Record record = {.board = string_copy(board)};
    sqlite3_stmt *row =
        database_prepare(store_database(progress->store),
                         "SELECT title, game, helped FROM levels WHERE board = ?", "s", board);
    while (database_next_row(row)) {
        string_take(&record.title, database_copy_text(row, 0));
        string_take(&record.game, database_copy_text(row, 1));
        record.helped = sqlite3_column_int(row, 2);
    }
    for (int kind = 0; kind < BEST_KINDS; kind++) {
        row = database_prepare(
            store_database(progress->store),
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
        store_database(progress->store),
        "SELECT board FROM (SELECT board FROM levels WHERE game NOT NULL UNION SELECT board FROM solutions)"
        " LEFT JOIN levels USING (board) ORDER BY levels.rowid NULLS LAST",
        "");
    while (database_next_row(row))
        ARRAY_PUSH(&boards, database_copy_text(row, 0));
    return boards;
}

int progress_revision(Progress *progress)
{
    progress->revision = store_revision(progress->store);
    return progress->revision;
}

static int compare_known(const void *a, const void *b)
{
    uint64_t x = ((const KnownLevel *)a)->hash, y = ((const KnownLevel *)b)->hash;
    return (x > y) - (x < y);
}

static void load_known(Progress *progress)
{
    progress->known.count = 0;
    progress->known_revision = progress->revision;
    ARRAY_RESERVE(&progress->known, 1);
    sqlite3_stmt *row = database_prepare(
        store_database(progress->store),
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
    if (progress->known_revision != progress->revision)
        load_known(progress);
    KnownLevel wanted = {.hash = string_hash(board)};
    const KnownLevel *found = bsearch(&wanted, progress->known.items, (size_t)progress->known.count,
                                      sizeof wanted, compare_known);
    return found ? found->standing : (Standing){0};
}
