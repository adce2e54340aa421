#include "formats/read.h"
#include "profile/progress/bookmarks.h"
#include "profile/progress/scores.h"
#include "profile/transfer/export.h"
#include "profile/transfer/import.h"
#include "support/played.h"

#define BOARD "########\n#      #\n#@$ .  #\n#      #\n########\n"

static Progress *open_at(const char *path)
{
    StoreState status;
    Error notice;
    Progress *progress = progress_open(path, PATIENCE_OF_A_COMMAND, &status, &notice);
    assert_int_equal(status, STORE_OK);
    return progress;
}

static bool import_file(const char *file, const char *path, ImportWatch *watch,
                        ImportReport *report)
{
    Collection *collection = collection_load(path, NULL);
    bool imported = progress_import(file, collection, watch, report, NULL);
    strings_free(&report->reasons);
    collection_free(collection);
    return imported;
}

TEST(export_and_import_carry_solutions_and_keep_only_improvements)
{
    Progress *from = open_at("from.db"), *to = open_at("to.db");
    win_as(from, BOARD, "udRR", ORIGIN_OWN);
    int levels;
    ImportReport report;
    assert_true(progress_export(from, "out.sok", &levels, NULL));
    assert_true(import_file("to.db", "out.sok", &(ImportWatch){0}, &report));
    progress_revision(to);
    assert_int_equal(progress_standing(to, BOARD).fewest_moves.moves, 4);
    assert_true(import_file("to.db",
                            put_file("worse.sok", BOARD "\nSolution\nududRR\n\nSolution\nlll\n"),
                            &(ImportWatch){0}, &report));
    progress_revision(to);
    assert_int_equal(report.improvements, 0);
    assert_int_equal(report.rejected, 1);
    assert_int_equal(progress_standing(to, BOARD).fewest_moves.moves, 4);
    assert_true(import_file("to.db",
                            put_file("mixed.sok", BOARD "\nSolution\nRR\n\nSolution\nudRR\n"),
                            &(ImportWatch){0}, &report));
    progress_revision(to);
    assert_int_equal(report.improvements, 1);
    progress_close(from);
    progress_close(to);
}

static const char *stored_tree(Progress *progress)
{
    SokGame *game = stored_game(progress, BOARD);
    Strings lines = {0};
    for (int line = 0; line < sok_game_line_count(game); line++)
        ARRAY_PUSH(&lines, sok_game_line_marked(game, line));
    strings_sort(&lines);
    Text tree = {0};
    for (int i = 0; i < lines.count; i++)
        text_add_format(&tree, "%s ", lines.items[i]);
    text_add(&tree, later(sok_game_save(game)));
    strings_free(&lines);
    return later(text_take(&tree));
}

TEST(an_export_carries_every_line_whether_won_walked_off_or_in_progress)
{
    static const char *const last_games[] = {"*RR", "R*R", "RR*", "Ru*"};
    for (int i = 0; i < COUNT_OF(last_games); i++) {
        const char *to_file = later(string_format("to-%d.db", i));
        Progress *from = open_at(later(string_format("from-%d.db", i))), *to = open_at(to_file);
        Visit visit = visit_begin(from, BOARD);
        const char *games[] = {"urDl", "drU", "RR", last_games[i]};
        for (int game = 0; game < COUNT_OF(games); game++)
            sok_game_restore(visit.game, games[game]);
        visit_end(&visit);
        assert_true(progress_export(from, "out.sok", &(int){0}, NULL));
        assert_true(import_file(to_file, "out.sok", &(ImportWatch){0}, &(ImportReport){0}));
        assert_int_equal(sok_game_line_count(stored_game(to, BOARD)), 3);
        assert_string_equal(stored_tree(to), stored_tree(from));
        progress_close(from);
        progress_close(to);
    }
}

TEST(the_player_is_asked_only_where_the_file_does_not_say_whose_a_game_is)
{
    static const struct {
        const char *games;
        bool asks;
    } files[] = {
        {"Solution\nRR\n", true},
        {"Savegame:\nR*\n", true},
        {"Solution\nRR\nSolver: Brute\n\nSolution\nudRR\n", true},
        {"Solution\nRR\nSolver: Brute\n", false},
        {"Solution\nRR\nOwn solution: yes\n\nSolution\nudRR\n", false},
        {"Solution\nRR\nKind: solution\nCredit: own\n", false},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *text = later(string_format(BOARD "\n%s", files[i].games));
        Collection *collection = collection_load(put_file("in.sok", text), NULL);
        assert_int_equal(import_leaves_owner_unsaid(collection), files[i].asks);
        collection_free(collection);
    }
}

TEST(renaming_a_solution_keeps_its_comment)
{
    Progress *progress = open_at("progress.db");
    solution_add(progress, level_of(BOARD), NULL, &(Solution){.letters = "RR", .comment = "a\nb"},
                 false);
    Solutions before = solutions_load(progress, BOARD);
    assert_null(before.items[0].name);
    string_set(&before.items[0].name, "short");
    solution_change(progress, BOARD, &before.items[0]);
    Solutions after = solutions_load(progress, BOARD);
    assert_string_equal(after.items[0].name, "short");
    assert_string_equal(after.items[0].comment, "a\nb");
    solutions_free(&before);
    solutions_free(&after);
    progress_close(progress);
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
    assert_false(import_file("progress.db", put_file("in.sok", BOARD "\nSolution\nRR\n"),
                             &(ImportWatch){.cancel = &cancel}, &report));
    progress_revision(progress);
    assert_false(progress_standing(progress, BOARD).solved);
    progress_close(progress);
}

TEST(a_solution_stays_if_it_is_best_in_some_measure_or_named)
{
    Progress *progress = open_at("progress.db");
    win_as(progress, BOARD, "udududududRR", ORIGIN_OWN);
    win_as(progress, BOARD, "RRRurrdL", ORIGIN_OWN);
    win_as(progress, BOARD, "ududududRR", ORIGIN_OWN);
    assert_string_equal(stored_solutions(progress, BOARD), "RRRurrdL ududududRR");
    Standing standing = progress_standing(progress, BOARD);
    assert_int_equal(standing.fewest_moves.moves, 8);
    assert_int_equal(standing.fewest_moves.pushes, 4);
    assert_int_equal(standing.fewest_pushes.moves, 10);

    win_as(progress, BOARD, "RR", ORIGIN_SOLVER);
    assert_int_equal(progress_standing(progress, BOARD).fewest_moves.moves, 8);
    solution_change(progress, BOARD,
                    &(Solution){.letters = "RRRurrdL",
                                .name = "'); DROP TABLE x; --",
                                .facts.credit = CREDIT_OWN});
    win_as(progress, BOARD, "udRR", ORIGIN_OWN);
    assert_string_equal(stored_solutions(progress, BOARD), "RR udRR RRRurrdL");
    Solutions solutions = solutions_load(progress, BOARD);
    assert_string_equal(solutions.items[2].name, "'); DROP TABLE x; --");
    assert_int_equal(strlen(solutions.items[2].date), strlen("YYYY-MM-DD"));
    solutions_free(&solutions);

    solution_delete(progress, BOARD, "udRR");
    assert_int_equal(progress_standing(progress, BOARD).fewest_moves.moves, 8);
    assert_false(solution_add(progress, level_of(BOARD), "", &(Solution){.letters = "R"}, true));
    progress_close(progress);
}

TEST(a_record_follows_its_puzzle_and_no_other)
{
    const char *decorated = "#####\n#   #\n#   #*\n# . ##\n#   #\n# $ #\n# @ #\n#####\n";
    const char *walled = "########\n#     ##\n#@$ .  #\n#      #\n########\n";
    Progress *progress = open_at("progress.db");
    win_as(progress, BOARD, "RR", ORIGIN_OWN);
    assert_true(progress_standing(progress, decorated).solved);
    assert_string_equal(stored_solutions(progress, decorated), "UU");
    assert_true(sok_puzzle_hash(walled) == sok_puzzle_hash(BOARD));
    assert_false(progress_standing(progress, walled).solved);
    progress_close(progress);
}

TEST(a_solution_is_listed_even_if_its_boards_row_is_gone)
{
    Progress *progress = open_at("progress.db");
    win_as(progress, BOARD, "RR", ORIGIN_OWN);
    database_run(store_database(progress_store(progress)), "DELETE FROM boards");
    PlayedBoards boards = progress_boards(progress);
    assert_int_equal(boards.count, 1);
    assert_true(progress_standing(progress, boards.items[0].board).solved);
    played_boards_free(&boards);
    progress_close(progress);
}

static const char *lines_of(const SokGame *game)
{
    Strings lines = {0};
    for (int line = 0; line < sok_game_line_count(game); line++)
        if (sok_game_has_line(game, line))
            ARRAY_PUSH(&lines, sok_game_line_marked(game, line));
    strings_sort(&lines);
    Text all = {0};
    for (int i = 0; i < lines.count; i++)
        text_add_format(&all, "%s%s", i ? " " : "", lines.items[i]);
    strings_free(&lines);
    return later(text_take(&all));
}

static int count_rows(Progress *progress, const char *sql)
{
    int count = -1;
    database_read_number(store_database(progress_store(progress)), sql, &count);
    return count;
}

TEST(two_windows_on_one_level_keep_both_their_lines)
{
    Progress *first = open_at("progress.db"), *second = open_at("progress.db");
    Visit a = visit_begin(first, BOARD);
    play(a.game, "r");
    visit_save(&a);
    Visit b = visit_begin(second, BOARD);
    play(b.game, "urd");
    visit_save(&b);
    play(a.game, "dru");
    visit_save(&a);
    assert_string_equal(lines_of(stored_game(second, BOARD)), "RdrU RurD");
    visit_end(&a);
    visit_end(&b);
    assert_string_equal(lines_of(stored_game(first, BOARD)), "RdrU RurD");
    assert_string_equal(stored_position(first, BOARD), "RurD");
    progress_close(first);
    progress_close(second);
}

TEST(names_and_deletions_last_and_rows_do_not_pile_up)
{
    Progress *progress = open_at("progress.db");
    Visit visit = visit_begin(progress, BOARD);
    static const char *const lines[] = {"rurd", "rdru", "rr"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        sok_game_seek(visit.game, 0);
        for (const char *c = lines[i]; *c; c++) {
            sok_game_step(visit.game, sok_move_direction(*c));
            visit_save(&visit);
        }
    }
    variations_set_name(visit.variations, 0, "from above");
    sok_game_delete_line(visit.game, 1);
    visit_end(&visit);
    assert_int_equal(count_rows(progress, "SELECT count(*) FROM puzzle_lines"), 3);

    visit = visit_begin(progress, BOARD);
    assert_string_equal(lines_of(visit.game), "RR RurD");
    assert_string_equal(variations_details(visit.variations, 1 - sok_game_line(visit.game)).name,
                        "from above");
    visit_end(&visit);
    progress_close(progress);
}

/* Every pause is taken for a kill: what has been saved must open as the same tree and position. */
TEST(any_tree_opens_as_it_was_saved_on_any_turn_of_the_board)
{
    Random random = {2};
    const char *hall =
        "##########\n#        #\n# $  $   #\n#  @  $  #\n#        #\n#...     #\n##########\n";
    const char *turned = later(sok_board_transform(hall, SOK_BOARD_TRANSPOSE));
    Progress *progress = open_at("progress.db");
    Visit visit = visit_begin(progress, hall);
    for (int pause = 0; pause < 60; pause++) {
        if (pause % 3 == 0)
            sok_game_seek(visit.game, random_below(&random, sok_game_moves(visit.game) + 1));
        for (int steps = random_below(&random, 600); steps; steps--)
            sok_game_step(visit.game, (SokDirection)random_below(&random, SOK_DIRECTION_COUNT));
        visit_save(&visit);
        SokGame *opened = stored_game(progress, turned);
        char *played = later(sok_game_played(opened));
        sok_moves_turn(played, SOK_BOARD_TRANSPOSE);
        assert_string_equal(played, later(sok_game_played(visit.game)));
        assert_int_equal(sok_game_line_count(opened), sok_game_line_count(visit.game));
        if (pause % 20 == 19) {
            visit_end(&visit);
            visit = visit_begin(progress, hall);
        }
    }
    assert_true(sok_game_line_count(visit.game) > 5);
    assert_true(count_rows(progress, "SELECT count(*) FROM line_pieces") > 5);
    visit_end(&visit);
    progress_close(progress);
}
