/* Files of schema 1, written with the statements of version 1.0. */
#include "profile/library/places.h"
#include "profile/progress/bookmarks.h"
#include "profile/store/schema.h"
#include "support/played.h"

#define LEFT "#######\n#@$ . #\n#     #\n#######\n"
#define RIGHT "#######\n# . $@#\n#     #\n#######\n"

static const char version_1[] =
    "PRAGMA journal_mode = WAL;"
    "CREATE TABLE levels (board TEXT PRIMARY KEY, title TEXT, game TEXT, helped INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE solutions (board TEXT NOT NULL, kind TEXT NOT NULL, moves INTEGER NOT NULL,"
    " pushes INTEGER NOT NULL, letters TEXT NOT NULL, PRIMARY KEY (board, kind));"
    "CREATE TABLE bookmarks (board TEXT NOT NULL, name TEXT NOT NULL, game TEXT NOT NULL,"
    " helped INTEGER NOT NULL, PRIMARY KEY (board, name));"
    "CREATE TABLE scores (game TEXT PRIMARY KEY, score INTEGER NOT NULL);"
    "CREATE TABLE places (pack TEXT PRIMARY KEY, position INTEGER NOT NULL, board TEXT NOT NULL, title TEXT);"
    "PRAGMA user_version = 1;"
    "INSERT INTO levels VALUES ('" LEFT "', 'Left', 'R*(du)', 1), ('" RIGHT
    "', 'Right', 'dllu', 0);"
    "INSERT INTO solutions VALUES ('" LEFT "', 'moves', 4, 2, 'duRR'), ('" LEFT
    "', 'pushes', 4, 2, 'duRR'),"
    " ('" RIGHT "', 'moves', 6, 2, 'duduLL'), ('" RIGHT "', 'pushes', 6, 2, 'duduLL'),"
    " ('" RIGHT "', 'helped', 2, 2, 'LL');"
    "INSERT INTO bookmarks VALUES ('" LEFT "', 'mark', 'd', 0), ('" RIGHT "', 'mark', 'L', 0);"
    "INSERT INTO places VALUES ('second', 1, '" RIGHT "', 'Two'), ('first', 0, '" LEFT "', 'One')";

static void write_version_1(const char *path)
{
    int result;
    require(folder_make(later(path_parent(path)), NULL));
    Database *database = database_connect(path, &result);
    assert_int_equal(database_run(database, version_1), SQLITE_OK);
    database_close(database);
}

static void expect_everything(const char *path)
{
    StoreState state;
    Progress *progress = progress_open(path, PATIENCE_OF_A_COMMAND, &state, NULL);
    assert_int_equal(state, STORE_OK);
    assert_string_equal(stored_solutions(progress, LEFT), "RR duRR duduRR");
    assert_string_equal(stored_solutions(progress, RIGHT), "LL duLL duduLL");
    assert_int_equal(progress_standing(progress, RIGHT).fewest_moves.moves, 4);
    SokGame *game = stored_game(progress, LEFT);
    assert_string_equal(later(sok_game_played(game)), "drru");
    assert_string_equal(later(sok_game_line_marked(game, 0)), "Rd+u");
    Bookmarks bookmarks = bookmarks_load(progress, LEFT);
    assert_int_equal(bookmarks.count, 2);
    assert_string_equal(bookmarks.items[1].game, "R");
    bookmarks_free(&bookmarks);
    PlayedBoards boards = progress_boards(progress);
    assert_int_equal(boards.count, 2);
    assert_string_equal(boards.items[1].title, "Right");
    played_boards_free(&boards);
    Place place = place_load(progress, NULL);
    assert_string_equal(place.pack, "first");
    place_free(&place);
    progress_close(progress);
}

TEST(records_of_one_puzzle_are_merged_and_none_is_lost)
{
    write_version_1("progress.db");
    expect_everything("progress.db");
    expect_everything("progress.db");
    assert_true(system_file_info("backups/progress-schema-1.db").size > 0);
}

/* What a kill would leave is whatever is on the disk at that moment, so that is copied aside before
 * each statement of the migration. */
static int moments;

static int copy_aside(unsigned event, void *context, void *statement, void *sql)
{
    (void)event, (void)context, (void)statement, (void)sql;
    static const char *const names[] = {"progress.db", "progress.db-wal",
                                        "backups/progress-schema-1.db.partial"};
    moments++;
    for (int i = 0; i < COUNT_OF(names); i++) {
        Text bytes = {0};
        char *copy = later(string_format("%d/%s", moments, names[i]));
        if (file_read(later(path_join("live", names[i])), &bytes, NULL)) {
            require(folder_make(later(path_parent(copy)), NULL));
            require(file_write(copy, (Slice){text_string(&bytes), bytes.length}, NULL));
        }
        text_free(&bytes);
    }
    return 0;
}

static int watch(sqlite3 *handle, char **message, const void *routines)
{
    (void)message, (void)routines;
    return sqlite3_trace_v2(handle, SQLITE_TRACE_STMT, copy_aside, NULL);
}

TEST(a_kill_at_any_point_leaves_a_profile_that_opens_whole)
{
    write_version_1("live/progress.db");
    int result;
    sqlite3_auto_extension((void (*)(void))watch);
    database_close(schema_open("live/progress.db", 0, CHECK_ALWAYS, &result));
    sqlite3_reset_auto_extension();
    assert_int_equal(result, SQLITE_OK);
    assert_true(moments > 30);
    for (int moment = 1; moment <= moments; moment++)
        expect_everything(later(string_format("%d/progress.db", moment)));
}
