#include "support/support.h"

TEST(the_player_walks_and_pushes_one_box)
{
    SokGame *game = game_of("#######\n#@ $ .#\n#######\n");
    assert_int_equal(sok_game_step(game, SOK_RIGHT), SOK_STEP_WALK);
    assert_int_equal(sok_game_step(game, SOK_RIGHT), SOK_STEP_PUSH);
    assert_drawing(sok_game_position(game), "#######\n#  @$.#\n#######\n");
    assert_int_equal(sok_game_moves(game), 2);
    assert_int_equal(sok_game_pushes(game), 1);
    assert_false(sok_game_is_solved(game));
    play(game, "r");
    assert_true(sok_game_is_solved(game));
}

TEST(the_player_never_pulls)
{
    SokGame *game = game_of("######\n# @$.#\n######\n");
    play(game, "l");
    assert_drawing(sok_game_position(game), "######\n#@ $.#\n######\n");
}

TEST(a_wall_or_a_second_box_blocks_and_counts_as_no_move)
{
    const char *board = "#########\n#$@$$...#\n#########\n";
    SokGame *game = game_of(board);
    SOK_EACH_DIRECTION (direction)
        assert_int_equal(sok_game_step(game, direction), SOK_STEP_BLOCKED);
    assert_int_equal(sok_game_moves(game), 0);
    assert_drawing(sok_game_position(game), board);
}

TEST(a_goal_survives_whatever_crosses_it)
{
    SokGame *game = game_of("#########\n#@*   $.#\n#########\n");
    play(game, "r");
    assert_drawing(sok_game_position(game), "#########\n# +$  $.#\n#########\n");
    play(game, "r");
    assert_drawing(sok_game_position(game), "#########\n# .@$ $.#\n#########\n");
}

TEST(a_level_that_starts_solved_needs_a_push)
{
    SokGame *game = game_of("#######\n#     #\n# @*  #\n#######\n");
    play(game, "lr");
    assert_false(sok_game_is_solved(game));
    play(game, "RurrdL");
    assert_true(sok_game_is_solved(game));
}

TEST(the_edge_of_an_open_board_is_a_wall)
{
    SokGame *game = game_of("#  ##\n @$.#\n#####\n");
    play(game, "lllruuu");
    assert_string_equal(later(sok_game_played(game)), "lru");
}

static SokFault fault_of(const char *board)
{
    SokFault fault;
    assert_null(sok_level_new(board, &fault));
    return fault;
}

TEST(a_board_that_cannot_be_played_gives_a_code_and_the_facts)
{
    assert_int_equal(fault_of("#$.#\n").code, SOK_FAULT_NO_PLAYER);
    assert_int_equal(fault_of("#@ #\n").code, SOK_FAULT_NO_BOX);
    assert_int_equal(fault_of("#@@$.#\n").code, SOK_FAULT_MANY_PLAYERS);
    assert_int_equal(fault_of("#@@$.#\n").players, 2);
    SokFault fault = fault_of("#@$$.#\n");
    assert_int_equal(fault.code, SOK_FAULT_BOXES_AND_GOALS_DIFFER);
    assert_int_equal(fault.boxes, 2);
    assert_int_equal(fault.goals, 1);
    assert_true(sok_board_is_playable("#@$.#\n", &fault));
    assert_int_equal(fault.code, SOK_FAULT_NONE);
}

TEST(boards_go_up_to_255_cells_a_side)
{
    Text board = {0};
    text_add_format(&board, "#@$.%*s#\n", 250, "");
    for (int y = 1; y < 255; y++)
        text_add(&board, "#\n");
    assert_int_equal(level_of(board.data)->start.grid.width, 255);
    text_add(&board, "#\n");
    assert_false(sok_board_is_playable(later(text_take(&board)), NULL));
}

TEST(a_new_move_drops_a_walk_that_was_undone)
{
    SokGame *game = game_of("########\n# @ $ .#\n########\n");
    play(game, "r");
    assert_true(sok_game_undo(game));
    assert_false(sok_game_undo(game));
    play(game, "l");
    assert_false(sok_game_redo(game));
    assert_int_equal(sok_game_pushes(game), 0);
}

TEST(one_redo_takes_back_a_restart_even_after_saving)
{
    SokGame *game = game_of("########\n#@ $  .#\n########\n"),
            *again = game_of("########\n#@ $  .#\n########\n");
    play(game, "rrr");
    sok_game_rewind(game, 0);
    assert_int_equal(sok_game_moves(game) + sok_game_pushes(game), 0);
    sok_game_restore(again, later(sok_game_save(game)));
    assert_int_equal(sok_game_moves(again), 0);
    sok_game_redo(again);
    assert_string_equal(later(sok_game_played(again)), "rRR");
}

TEST(a_gesture_is_one_undo_step_and_stops_at_an_illegal_move)
{
    SokGame *game = game_of("########\n#@ $  .#\n########\n");
    play(game, "r");
    assert_int_equal(sok_game_play(game, "rrur"), 2);
    sok_game_undo(game);
    assert_int_equal(sok_game_moves(game), 1);
    sok_game_redo(game);
    assert_int_equal(sok_game_moves(game), 3);
}

TEST(undo_by_push_goes_back_past_the_walk)
{
    SokGame *game = game_of("########\n#@ $  .#\n########\n");
    play(game, "rRRll");
    sok_game_undo_push(game);
    assert_int_equal(sok_game_pushes(game), 1);
    sok_game_redo_push(game);
    assert_int_equal(sok_game_pushes(game), 2);
}

TEST(random_play_conserves_boxes_and_undoes_to_the_start)
{
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        SokLevel *level = random_level(&random, 9, 5);
        SokGame *game = game_of(level->board), *restored = game_of(level->board);
        for (int i = 0; i < 200; i++) {
            if (random_below(&random, 6))
                sok_game_step(game, (SokDirection)random_below(&random, SOK_DIRECTION_COUNT));
            else
                sok_game_undo(game);
        }
        const char *end = later(sok_position_to_text(sok_game_position(game)));
        assert_int_equal(sok_board_census(end).boxes, level->start.boxes);
        assert_int_equal(sok_board_census(end).goals, level->start.boxes);
        sok_game_restore(restored, later(sok_game_save(game)));
        assert_drawing(sok_game_position(restored), end);
        assert_int_equal(sok_game_length(restored), sok_game_length(game));

        int moves = sok_game_moves(game);
        while (sok_game_undo(game)) {
        }
        assert_drawing(sok_game_position(game), later(sok_position_to_text(&level->start)));
        sok_game_seek(game, moves);
        assert_drawing(sok_game_position(game), end);
    }
}

TEST(turning_and_mirroring_keep_the_fingerprint)
{
    const char *board = "######\n#@ $ #\n## . #\n #####\n";
    for (int symmetry = 0; symmetry < SOK_BOARD_SYMMETRIES; symmetry++)
        assert_true(sok_board_fingerprint(later(sok_board_transform(board, symmetry))) ==
                    sok_board_fingerprint(board));
    assert_true(sok_board_fingerprint("######\n#@$  #\n## . #\n #####\n") !=
                sok_board_fingerprint(board));
}
