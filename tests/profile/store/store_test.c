/* Locks, damage, and the files that lie beside the progress file. */
#include "profile/library/places.h"
#include "profile/progress/bookmarks.h"
#include "profile/progress/scores.h"
#include "profile/store/schema.h"
#include "profile/store/update_write.h"
#include "support/played.h"

enum { PAGE = 4096, MANY = 1000 };

static Progress *open_expecting(const char *path, StoreState expected)
{
    StoreState state;
    Error notice;
    Progress *progress = progress_open(path, PATIENCE_OF_A_WINDOW, &state, &notice);
    assert_int_equal(state, expected);
    return progress;
}

/* A different board for each number, and "RR" solves them all. */
static char *board(int number)
{
    Text rows = {0};
    text_add(&rows, "############\n#@$ .      #\n#          #\n#");
    for (int bit = 0; bit < 10; bit++)
        text_add_char(&rows, number >> bit & 1 ? '#' : ' ');
    text_add(&rows, "#\n############\n");
    return later(text_take(&rows));
}

static void win(Progress *progress, int number, const char *letters)
{
    win_as(progress, board(number), letters, ORIGIN_OWN);
}

static void leave_game(Progress *progress, int number, const char *game)
{
    Visit visit = visit_begin(progress, board(number));
    sok_game_restore(visit.game, game);
    visit_end(&visit);
}

static const char *game_in(Progress *progress, int number)
{
    return stored_position(progress, board(number));
}

static int count_solved(Progress *progress)
{
    int solved = 0;
    progress_revision(progress);
    for (int number = 0; number < MANY; number++)
        solved += progress_standing(progress, board(number)).solved;
    return solved;
}

static sqlite3 *other_program(const char *sql)
{
    sqlite3 *other;
    require(sqlite3_open("progress.db", &other) == SQLITE_OK);
    require(sqlite3_exec(other, sql, NULL, NULL, NULL) == SQLITE_OK);
    return other;
}

static int number_from(Database *database, const char *sql)
{
    int number = -1;
    assert_int_equal(database_read_number(database, sql, &number), SQLITE_OK);
    return number;
}

static Text bytes_of(const char *path)
{
    Text bytes = {0};
    require(file_read(path, &bytes, NULL));
    later(bytes.data);
    return bytes;
}

static void copy_file(const char *from, const char *to)
{
    Text bytes = bytes_of(from);
    require(folder_make(later(path_parent(to)), NULL));
    require(file_write(to, (Slice){bytes.data, bytes.length}, NULL));
}

/* Returns the root page of the table of solutions. */
static int write_many_wins(void)
{
    int result;
    Database *database = schema_open("progress.db", 0, CHECK_ALWAYS, &result);
    Updates wins = {0};
    for (int number = 0; number < MANY; number++) {
        Update update = {.solution.credit = CREDIT_OWN};
        SokPuzzle puzzle = sok_puzzle_of(board(number));
        require(update_set_solution(&update, level_of(board(number)), &puzzle, "RR"));
        free(puzzle.board);
        ARRAY_PUSH(&wins, update);
    }
    assert_int_equal(updates_write(&wins, database), SQLITE_OK);
    int root =
        number_from(database, "SELECT rootpage FROM sqlite_schema WHERE name = 'puzzle_solutions'");
    updates_free(&wins);
    database_close(database);
    return root;
}

TEST(a_sound_file_is_never_set_aside)
{
    for (int start = 0; start < 3; start++) {
        Progress *progress = open_expecting("progress.db", STORE_OK);
        win(progress, start, "RR");
        assert_int_equal(count_solved(progress), start + 1);
        assert_true(progress_close(progress));
    }
    assert_false(system_file_info("progress-damaged.db").exists);
}

TEST(a_failure_that_is_not_damage_leaves_the_file_where_it_is)
{
    sqlite3_close(other_program("CREATE TABLE boards (something_else)"));
    progress_close(open_expecting("progress.db", STORE_UNWRITABLE));
    assert_false(system_file_info("progress-damaged.db").exists);
}

TEST(a_win_waits_for_the_disk_and_a_step_does_not)
{
    enum { SYNC_NORMAL = 1, SYNC_FULL = 2 };
    Progress *progress = open_expecting("progress.db", STORE_OK);
    Database *database = store_database(progress_store(progress));
    win(progress, 0, "RR");
    assert_int_equal(number_from(database, "PRAGMA synchronous"), SYNC_FULL);
    leave_game(progress, 1, "d");
    assert_int_equal(number_from(database, "PRAGMA synchronous"), SYNC_NORMAL);
    progress_close(progress);
}

static void do_one_of_everything(Progress *progress)
{
    win(progress, 1, "RR");
    leave_game(progress, 2, "d");
    leave_game(progress, 2, "dr");
    bookmark_save(progress, board(2), &(Bookmark){.name = "kept", .game = "d"});
    bookmark_save(progress, board(2), &(Bookmark){.name = "dropped", .game = "d"});
    bookmark_delete(progress, board(2), "dropped");
    high_score_offer(progress, "snake", 7);
    place_save(progress, &(Place){.pack = "pack", .index = 2, .board = board(2)});
}

static void expect_one_of_everything(Progress *progress, int solved)
{
    assert_int_equal(count_solved(progress), solved);
    assert_string_equal(game_in(progress, 2), "dr");
    Bookmarks bookmarks = bookmarks_load(progress, board(2));
    assert_int_equal(bookmarks.count, 1);
    bookmarks_free(&bookmarks);
    assert_int_equal(high_score(progress, "snake"), 7);
    Place place = place_load(progress, NULL);
    assert_int_equal(place.index, 2);
    place_free(&place);
}

TEST(work_waits_out_a_lock_and_is_seen_meanwhile)
{
    Progress *progress = open_expecting("progress.db", STORE_OK);
    Store *store = progress_store(progress);
    win(progress, 0, "RR");
    sqlite3 *other = other_program("BEGIN IMMEDIATE");
    do_one_of_everything(progress);
    expect_one_of_everything(progress, 2);
    Error notice;
    assert_int_equal(store_catch_up(store, &notice), STORE_UNWRITABLE);
    assert_mentions(notice.message, "another program");
    assert_true(store_has_unsaved(store));

    sqlite3_close(other);
    assert_int_equal(store_catch_up(store, &notice), STORE_OK);
    assert_false(store_has_unsaved(store) || store_is_behind(store));
    Progress *second = open_expecting("progress.db", STORE_OK);
    expect_one_of_everything(second, 2);
    progress_close(second);
    progress_close(progress);
}

TEST(a_lock_from_start_to_end_loses_nothing)
{
    Progress *progress = open_expecting("progress.db", STORE_OK);
    win(progress, 0, "RR");
    leave_game(progress, 2, "r");
    progress_close(progress);
    sqlite3 *other = other_program("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    progress = open_expecting("progress.db", STORE_UNWRITABLE);
    do_one_of_everything(progress);
    assert_true(progress_close(progress));
    progress = open_expecting("progress.db", STORE_UNWRITABLE);
    expect_one_of_everything(progress, 2);
    progress_close(progress);

    sqlite3_close(other);
    progress = open_expecting("progress.db", STORE_OK);
    expect_one_of_everything(progress, 2);
    progress_close(progress);
    assert_false(system_file_info("progress-unsaved.db").exists);
}

TEST(a_folder_that_cannot_be_made_at_first_is_used_once_it_can)
{
    put_file("data", "in the way");
    Progress *progress = open_expecting("data/progress.db", STORE_UNWRITABLE);
    do_one_of_everything(progress);
    system_remove_file("data");
    assert_int_equal(store_catch_up(progress_store(progress), NULL), STORE_OK);
    progress_close(progress);
    progress = open_expecting("data/progress.db", STORE_OK);
    expect_one_of_everything(progress, 1);
    progress_close(progress);
}

TEST(one_bad_page_costs_only_the_solutions_on_it)
{
    enum { MOST_ON_A_PAGE = 70, SAMPLED_EVERY = 4 };
    int root = write_many_wins(), pages_that_cost = 0;
    Text sound = bytes_of("progress.db");
    for (int page = 2; page <= (int)(sound.length / PAGE); page++) {
        if (page != root && page % SAMPLED_EVERY)
            continue;
        char *damaged = later(alloc_copy(sound.data, sound.length)),
             *path = later(string_format("%d/progress.db", page));
        memset(damaged + (page - 1) * PAGE, 0xAA, PAGE);
        require(folder_make(later(path_parent(path)), NULL));
        require(file_write(path, (Slice){damaged, sound.length}, NULL));
        Progress *progress = open_expecting(path, STORE_REPLACED);
        int solved = count_solved(progress);
        assert_in_range(solved, page == root ? MANY : MANY - MOST_ON_A_PAGE, MANY);
        pages_that_cost += solved < MANY;
        progress_close(progress);
        progress_close(open_expecting(path, STORE_OK));
        assert_memory_equal(bytes_of(later(string_format("%d/progress-damaged.db", page))).data,
                            damaged, sound.length);
    }
    assert_true(pages_that_cost > 0);
}

TEST(a_file_cut_short_gives_what_is_left)
{
    write_many_wins();
    Text sound = bytes_of("progress.db");
    require(file_write("progress.db", (Slice){sound.data, sound.length / 2}, NULL));
    Progress *progress = open_expecting("progress.db", STORE_REPLACED);
    assert_in_range(count_solved(progress), MANY / 4, MANY - 1);
    progress_close(progress);
}

TEST(salvage_reads_the_log_of_a_game_that_was_killed)
{
    write_many_wins();
    Progress *progress = open_expecting("progress.db", STORE_OK);
    do_one_of_everything(progress);
    int index = number_from(store_database(progress_store(progress)),
                            "SELECT rootpage FROM sqlite_schema WHERE name = 'solutions_by_hash'");
    copy_file("progress.db-wal", "killed/progress.db-wal");
    progress_close(progress);
    system_remove_file("progress.db");
    write_many_wins();
    Text before = bytes_of("progress.db");
    memset(before.data + (index - 1) * PAGE, 0xAA, PAGE);
    require(file_write("killed/progress.db", (Slice){before.data, before.length}, NULL));

    progress = open_expecting("killed/progress.db", STORE_REPLACED);
    expect_one_of_everything(progress, MANY);
    progress_close(progress);
}

TEST(a_sound_file_that_was_set_aside_is_merged_back_once)
{
    Progress *old = open_expecting("old/progress.db", STORE_OK);
    do_one_of_everything(old);
    win(old, 3, "RR");
    win(old, 4, "duduRR");
    leave_game(old, 5, "R");
    bookmark_save(old, board(5), &(Bookmark){.name = "same", .game = "R"});
    progress_close(old);
    Progress *progress = open_expecting("progress.db", STORE_OK);
    win(progress, 3, "duRR");
    win(progress, 4, "duRR");
    leave_game(progress, 5, "d");
    bookmark_save(progress, board(5), &(Bookmark){.name = "same", .game = "d"});
    place_save(progress, &(Place){.pack = "newer", .index = 2, .board = board(5)});
    progress_close(progress);
    copy_file("old/progress.db", "progress-damaged.db");
    put_file("progress-damaged 2.db", "");
    put_file("progress-damaged 3.db", "really damaged");

    progress = open_expecting("progress.db", STORE_OK);
    expect_one_of_everything(progress, 3);
    assert_int_equal(progress_standing(progress, board(3)).fewest_moves.moves, 2);
    assert_int_equal(progress_standing(progress, board(4)).fewest_moves.moves, 4);
    assert_string_equal(game_in(progress, 5), "d");
    Bookmarks recovered = bookmarks_load(progress, board(5));
    assert_int_equal(recovered.count, 2);
    assert_string_equal(recovered.items[1].name, "same (2)");
    assert_string_equal(later(sok_game_line_marked(stored_game(progress, board(5)), 0)), "R");
    bookmarks_free(&recovered);
    Place place = place_load(progress, NULL);
    assert_string_equal(place.pack, "newer");
    place_free(&place);
    bookmark_delete(progress, board(2), "kept");
    progress_close(progress);

    progress = open_expecting("progress.db", STORE_OK);
    assert_int_equal(bookmarks_load(progress, board(2)).count, 0);
    progress_close(progress);
    assert_true(system_file_info("progress-merged.db").size > 0);
    assert_false(system_file_info("progress-damaged 2.db").exists);
    assert_string_equal(file_text("progress-damaged 3.db"), "really damaged");
}
