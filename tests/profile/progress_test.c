#include "profile/bookmarks.h"
#include "profile/exchange.h"
#include "profile/scores.h"
#include "support/support.h"

#define BOARD "########\n#      #\n#@$ .  #\n#      #\n########\n"

static Progress *open_at(const char *path)
{
    StoreState status;
    Error notice;
    Progress *progress = progress_open(path, PATIENCE_OF_A_COMMAND, &status, &notice);
    assert_int_equal(status, STORE_OK);
    return progress;
}

static bool improves(Progress *progress, const char *letters, bool helped)
{
    Record before = progress_record(progress, BOARD);
    require(
        progress_add_solution(progress, level_of(BOARD), "'); DROP TABLE x; --", letters, helped));
    Record after = progress_record(progress, BOARD);
    bool improved = false;
    for (int kind = 0; kind < BEST_KINDS; kind++)
        improved |= !string_equals(before.best[kind].letters, after.best[kind].letters);
    record_free(&before);
    record_free(&after);
    return improved;
}

TEST(the_bests_by_moves_and_by_pushes_are_kept_apart_from_helped_ones)
{
    Progress *progress = open_at("progress.db");
    assert_true(improves(progress, "RRRurrdL", false));
    assert_true(improves(progress, "ududududRR", false));
    assert_false(improves(progress, "udududududRR", false));
    improves(progress, "RR", true);
    assert_false(progress_add_solution(progress, level_of(BOARD), "", "R", false));
    progress_close(progress);

    progress = open_at("progress.db");
    Record record = progress_record(progress, BOARD);
    assert_string_equal(record.title, "'); DROP TABLE x; --");
    assert_string_equal(record.best[BEST_MOVES].letters, "RRRurrdL");
    assert_string_equal(record.best[BEST_PUSHES].letters, "ududududRR");
    assert_int_equal(progress_standing(progress, BOARD).moves, 8);
    assert_false(progress_standing(progress, "#####\n#@$.#\n#####\n").solved);
    record_free(&record);
    progress_close(progress);
}

TEST(export_and_import_carry_solutions_and_keep_only_improvements)
{
    Progress *from = open_at("from.db"), *to = open_at("to.db");
    improves(from, "udRR", false);
    int levels;
    ImportReport report;
    assert_true(progress_export(from, "out.sok", &levels, NULL));
    assert_true(progress_import("to.db", "out.sok", &(ImportWatch){0}, &report, NULL));
    progress_revision(to);
    assert_int_equal(progress_standing(to, BOARD).moves, 4);
    assert_true(progress_import(
        "to.db", put_file("worse.sok", BOARD "\nSolution\nududRR\n\nSolution\nlll\n"),
        &(ImportWatch){0}, &report, NULL));
    progress_revision(to);
    assert_int_equal(report.improvements, 0);
    assert_int_equal(report.rejected, 1);
    assert_int_equal(progress_standing(to, BOARD).moves, 4);
    assert_true(progress_import("to.db",
                                put_file("mixed.sok", BOARD "\nSolution\nRR\n\nSolution\nudRR\n"),
                                &(ImportWatch){0}, &report, NULL));
    progress_revision(to);
    assert_int_equal(report.improvements, 1);
    progress_close(from);
    progress_close(to);
}

TEST(bookmarks_and_high_scores_outlive_the_program)
{
    Progress *progress = open_at("progress.db");
    bookmark_save(progress, BOARD, &(Bookmark){"it's %s", "ud*"});
    high_score_offer(progress, "snake", 9);
    high_score_offer(progress, "snake", 4);
    progress_close(progress);

    progress = open_at("progress.db");
    Bookmarks bookmarks = bookmarks_load(progress, BOARD);
    assert_int_equal(bookmarks.count, 1);
    assert_string_equal(bookmarks.items[0].name, "it's %s");
    assert_int_equal(high_score(progress, "snake"), 9);
    assert_int_equal(high_score(progress, "beans"), 0);
    bookmarks_free(&bookmarks);
    progress_close(progress);
}

TEST(a_cancelled_import_keeps_nothing)
{
    Progress *progress = open_at("progress.db");
    atomic_bool cancel = true;
    ImportReport report;
    assert_false(progress_import("progress.db", put_file("in.sok", BOARD "\nSolution\nRR\n"),
                                 &(ImportWatch){.cancel = &cancel}, &report, NULL));
    progress_revision(progress);
    assert_false(progress_standing(progress, BOARD).solved);
    progress_close(progress);
}

TEST(a_solution_is_listed_even_if_its_level_row_is_gone)
{
    Progress *progress = open_at("progress.db");
    improves(progress, "RR", false);
    database_run(store_database(progress_store(progress)), "DELETE FROM levels");
    Strings boards = progress_boards(progress);
    assert_int_equal(boards.count, 1);
    assert_string_equal(boards.items[0], BOARD);
    strings_free(&boards);
    progress_close(progress);
}
