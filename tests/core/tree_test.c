#include "core/measures.h"
#include "core/puzzle.h"
#include "core/reverse.h"
#include "core/routes.h"
#include "support/support.h"

#define HALL "#########\n#       #\n#       #\n#@ $  . #\n#       #\n#       #\n#########\n"

static int count_lines(const SokGame *game)
{
    int count = 0;
    for (int line = 0; line < sok_game_line_count(game); line++)
        count += sok_game_has_line(game, line);
    return count;
}

static const char *line_of(const SokGame *game, int line)
{
    return later(sok_game_line_marked(game, line));
}

TEST(the_recorded_move_follows_the_line)
{
    SokGame *game = game_of(HALL);
    play(game, "rrrud");
    sok_game_seek(game, 0);
    play(game, "rr");
    assert_string_equal(sok_game_history(game), "rRRud");
    assert_int_equal(count_lines(game), 1);
}

TEST(a_different_push_begins_a_line_and_the_old_one_stays)
{
    SokGame *game = game_of(HALL);
    play(game, "rrr");
    sok_game_seek(game, 2);
    play(game, "urd");
    assert_string_equal(sok_game_history(game), "rRurD");
    assert_string_equal(line_of(game, 0), "rRR");
    SokCells forks = {0};
    sok_game_forks(game, &forks);
    assert_int_equal(forks.count, 1);
    assert_int_equal(forks.items[0], 2);
    free(forks.items);

    assert_false(sok_game_delete_line(game, 1));
    sok_game_go_to_line(game, 0);
    assert_string_equal(later(sok_game_played(game)), "rRR");
    assert_true(sok_game_delete_line(game, 1));
    assert_int_equal(count_lines(game), 1);
}

TEST(walking_begins_no_line_and_a_redo_goes_on_along_the_old_one)
{
    SokGame *game = game_of(HALL);
    play(game, "rrr");
    sok_game_seek(game, 1);
    play(game, "uu");
    assert_int_equal(count_lines(game), 1);
    assert_true(sok_game_redo(game));
    assert_string_equal(later(sok_game_played(game)), "rR");
    assert_string_equal(sok_game_history(game), "rRR");
}

TEST(the_same_push_after_another_walk_keeps_the_rest_and_never_lengthens_the_line)
{
    SokGame *game = game_of(HALL);
    play(game, "udrrr");
    sok_game_seek(game, 0);
    play(game, "dududrur");
    assert_string_equal(sok_game_history(game), "dududruRR");
    assert_string_equal(line_of(game, 0), "udrRR");
    sok_game_seek(game, 0);
    play(game, "rr");
    assert_string_equal(line_of(game, 0), "rRR");
    assert_int_equal(count_lines(game), 1);
}

static char *pushes_in(const char *marked)
{
    Text pushes = {0};
    for (; *marked; marked++)
        if (strchr("LURD", *marked))
            text_add_char(&pushes, *marked);
    return later(text_take(&pushes));
}

static void do_anything(SokGame *game, Random *random)
{
    int roll = random_below(random, 20), line = random_below(random, sok_game_line_count(game));
    if (roll < 13)
        sok_game_play(game, (char[]){"lurdLURD"[random_below(random, 8)], '\0'});
    else if (roll < 15)
        sok_game_undo(game);
    else if (roll < 16)
        sok_game_redo(game);
    else if (roll < 17)
        sok_game_redo_push(game);
    else if (roll < 19)
        sok_game_rewind(game, random_below(random, sok_game_extent(game) + 1));
    else
        sok_game_go_to_line(game, line);
}

TEST(whatever_is_done_no_push_is_lost_and_every_line_is_legal)
{
    Random random = {16};
    for (int round = 0; round < 60; round++) {
        SokLevel *level = random_level(&random, 7, 4);
        SokGame *(*begin)(const SokLevel *) = round % 2 ? sok_game_new_reverse : sok_game_new;
        SokGame *game = begin(level);
        for (int step = 0; step < 150; step++) {
            int line = sok_game_line(game);
            const char *before = pushes_in(line_of(game, line));
            do_anything(game, &random);
            assert_true(slice_starts_with_nocase(slice_of(pushes_in(line_of(game, line))), before));
            SokGame *again = begin(level);
            assert_true(sok_game_add_marked(again, line_of(game, sok_game_line(game))));
            sok_game_restore(again, later(sok_game_played(game)));
            assert_drawing(sok_game_position(again),
                           later(sok_position_to_text(sok_game_position(game))));
            assert_int_equal(sok_game_pushes(again), sok_game_pushes(game));
            sok_game_free(again);
        }
        sok_game_free(game);
    }
}

TEST(the_six_measures)
{
    SokMeasures expected = {.of = {[SOK_MEASURE_MOVES] = 9,
                                   [SOK_MEASURE_PUSHES] = 5,
                                   [SOK_MEASURE_BOX_LINES] = 4,
                                   [SOK_MEASURE_BOX_CHANGES] = 3,
                                   [SOK_MEASURE_PUSHING_SESSIONS] = 3,
                                   [SOK_MEASURE_PLAYER_LINES] = 6}};
    SokMeasures forward = sok_moves_measure("RRurDLllU", false);
    assert_memory_equal(&forward, &expected, sizeof expected);
    SokMeasures backward = sok_moves_measure(later(sok_reverse_to_forward("RRurDLllU")), true);
    assert_memory_equal(&backward, &expected, sizeof expected);
}

static const char *puzzle_board(const char *board)
{
    return later(sok_puzzle_of(board).board);
}

TEST(a_puzzle_ignores_decoration_but_not_where_the_player_stands)
{
    const char *plain = "######\n#@$ .#\n# ####\n###\n";
    assert_string_equal(puzzle_board("#########\n##@$ .#*#\n## #### #\n####\n"),
                        puzzle_board(plain));
    assert_string_not_equal(puzzle_board("######\n# $ .#\n#@####\n###\n"), puzzle_board(plain));
    assert_string_not_equal(puzzle_board("######\n#@$ .#$.\n# ####\n###\n"), puzzle_board(plain));
    /* Stored progress depends on these two. */
    assert_string_equal(puzzle_board(plain), "###-\n.-$@\n");
    assert_true(sok_puzzle_hash(plain) == 0x67E777D34C0F5309U);
}

TEST(a_turned_board_is_the_same_puzzle_and_turned_moves_fit_it)
{
    Random random = {61};
    for (int round = 0; round < 200; round++) {
        SokLevel *level = random_level(&random, 8, 3);
        SokGame *game = game_of(level->board);
        for (int step = 0; step < 40; step++)
            sok_game_step(game, (SokDirection)random_below(&random, SOK_DIRECTION_COUNT));
        int symmetry = round % SOK_BOARD_SYMMETRIES;
        char *board = later(sok_board_transform(level->board, symmetry));
        SokPuzzle puzzle = sok_puzzle_of(board);
        assert_string_equal(later(puzzle.board), puzzle_board(level->board));
        assert_string_equal(puzzle_board(puzzle.board), puzzle.board);
        assert_true(sok_puzzle_hash(puzzle.board) == sok_puzzle_hash(level->board));

        char *letters = later(sok_game_played(game));
        sok_moves_turn(letters, symmetry);
        sok_moves_turn(letters, puzzle.symmetry);
        char *replayed = later(string_copy(letters));
        assert_int_not_equal(sok_moves_replay(&level_of(puzzle.board)->start, replayed).verdict,
                             SOK_VERDICT_ILLEGAL);
        assert_string_equal(replayed, letters);
        sok_moves_turn(letters, sok_symmetry_inverse(puzzle.symmetry));
        sok_moves_turn(letters, sok_symmetry_inverse(symmetry));
        assert_string_equal(letters, sok_game_history(game));
    }
}

static SokOutcome replay_reverse(const char *board, const char *notation)
{
    SokReverseGame game;
    require(sok_reverse_parse(notation, &game, NULL));
    SokOutcome outcome = sok_reverse_replay(&level_of(board)->start, &game);
    sok_reverse_free(&game);
    return outcome;
}

TEST(a_reverse_game_jumps_pulls_and_ends_where_the_level_starts)
{
    SokOutcome solved = replay_reverse(HALL, "[4r] 3L l");
    assert_int_equal(solved.verdict, SOK_VERDICT_SOLVED);
    assert_int_equal(solved.moves, 4);
    assert_int_equal(solved.pushes, 3);
    assert_int_equal(replay_reverse(HALL, "[]rrrrLLL").verdict, SOK_VERDICT_UNSOLVED);
    assert_int_equal(replay_reverse(HALL, "[]rrrrr").verdict, SOK_VERDICT_ILLEGAL);
    assert_int_equal(replay_reverse(HALL, "[]R").verdict, SOK_VERDICT_ILLEGAL);
    assert_int_equal(replay_reverse(HALL, "[5r]").verdict, SOK_VERDICT_ILLEGAL);
    assert_int_equal(replay_reverse(HALL, "[6r]u").verdict, SOK_VERDICT_UNSOLVED);
    assert_false(sok_reverse_parse("[r]R[l]", &(SokReverseGame){0}, NULL));
    assert_string_equal(later(sok_reverse_to_forward("rrrrLLLl")), "rRRR");
}

TEST(a_backward_line_meets_any_forward_one)
{
    SokGame *forward = game_of(HALL), *backward = sok_game_new_reverse(level_of(HALL));
    play(forward, "rrurd");
    sok_game_seek(forward, 0);
    play(forward, "rdru");
    int met = -1;
    sok_game_play(backward, "rrrrL");
    assert_null(sok_game_meet(forward, backward, &met));
    sok_game_play(backward, "Luu");
    assert_string_equal(later(sok_game_meet(forward, backward, &met)), "rRRR");
    assert_int_equal(met, 1);
    sok_game_free(backward);
}

TEST(every_route_of_pulls_is_legal_and_brings_the_box_there)
{
    Random random = {7};
    int routes_tried = 0;
    for (int round = 0; round < 100; round++) {
        const SokPosition *start = &random_level(&random, 8, 3)->start;
        for (int box = 0; box < start->grid.size; box++) {
            if (!sok_grid_has(&start->grid, box, SOK_CELL_BOX))
                continue;
            SokRoutes *routes = sok_routes_new_reverse(start, box);
            for (int cell = 0; cell < start->grid.size; cell++) {
                if (!sok_routes_reach(routes, cell))
                    continue;
                SokPosition position = sok_position_copy(start);
                for (const char *c = later(sok_routes_path(routes, cell)); *c; c++)
                    assert_int_not_equal(sok_reverse_step(&position, *c), SOK_STEP_BLOCKED);
                assert_true(sok_grid_has(&position.grid, cell, SOK_CELL_BOX));
                assert_false(sok_grid_has(&position.grid, box, SOK_CELL_BOX));
                sok_position_free(&position);
                routes_tried++;
            }
            sok_routes_free(routes);
        }
    }
    assert_true(routes_tried > 500);
}
