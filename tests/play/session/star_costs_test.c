#include "play/session/losing_cells.h"
#include "play/session/star_costs.h"
#include "support/exhaustive.h"
#include "support/player.h"

#define AWNING " ######\n #   .#\n## ##$##\n# $   @#\n# .    #\n########\nPar: 28/8\n"
#define FEWEST_MOVES_RUN "dllllluRRluurrrDDrdLLLuRdrUU"
#define FEWEST_PUSHES_RUN "dllllluRuurrrDullldddrruLdrrruLuullldDrRdrUU"
#define WITH_RUN(letters) "\nSolution\n" letters "\n"

static void win_afresh(Session *session, const char *letters, bool helped)
{
    session_rewind(session, 0);
    if (helped)
        session_mark_helped(session);
    session_play(session, letters);
    require(session->won);
}

/* Solved, pushes and moves, each missing (-), kept (k) or new (N). */
static void assert_stars(const Session *session, const char *expected)
{
    char stars[AWARD_COUNT + 1] = "";
    for (Award award = 0; award < AWARD_COUNT; award++)
        stars[award] = "-kN"[star_after_win(session, par_of(&session->entry), award)];
    assert_string_equal(stars, expected);
}

TEST(each_award_is_kept_from_any_run_and_help_takes_none_away)
{
    Player *player = sit_down(AWNING);
    Session *session = &player->session;
    win_afresh(session, FEWEST_MOVES_RUN, true);
    assert_stars(session, "N--");
    win_afresh(session, FEWEST_MOVES_RUN, false);
    assert_stars(session, "k-N");
    win_afresh(session, FEWEST_PUSHES_RUN, true);
    assert_stars(session, "k-k");
    win_afresh(session, FEWEST_PUSHES_RUN, false);
    assert_stars(session, "kNk");
    leave(player);
}

TEST(help_costs_only_the_stars_that_this_run_could_still_add)
{
    Player *player = sit_down(AWNING);
    Session *session = &player->session;
    assert_int_equal(star_cost_of_help(session), 2);
    session_mark_helped(session);
    assert_int_equal(star_cost_of_help(session), 0);
    session_play(session, "d");
    assert_int_equal(star_cost_of_help(session), 0);
    session_rewind(session, 0);
    assert_int_equal(star_cost_of_help(session), 2);
    win_afresh(session, FEWEST_MOVES_RUN, false);
    session_rewind(session, 0);
    assert_int_equal(star_cost_of_help(session), 1);
    win_afresh(session, FEWEST_PUSHES_RUN, false);
    session_rewind(session, 0);
    assert_int_equal(star_cost_of_help(session), 0);
    leave(player);
}

static bool takes_two_runs(const char *text)
{
    Player *player = sit_down(text);
    Session *session = &player->session;
    bool two = par_takes_two_runs(&session->entry, session->level);
    leave(player);
    return two;
}

TEST(two_runs_are_spoken_of_only_where_the_solutions_show_it)
{
    assert_true(takes_two_runs(AWNING WITH_RUN(FEWEST_MOVES_RUN) WITH_RUN(FEWEST_PUSHES_RUN)));
    assert_false(takes_two_runs(AWNING WITH_RUN(FEWEST_MOVES_RUN)));
    assert_false(takes_two_runs(AWNING));
    assert_false(takes_two_runs("#####\n#@$.#\n#####\nPar: 1/1\n" WITH_RUN("R")));
}

/* The board with an x where the box would be lost, and an o wherever else it can go. */
static const char *pitfalls_drawn(const char *board, int x, int y)
{
    const SokPosition *start = &level_of(board)->start;
    const SokGrid *grid = &start->grid;
    int box = sok_grid_cell(grid, x, y);
    SokRoutes *routes = sok_routes_new(start, box);
    bool *loses = later(losing_cells_of_box(start, later(sok_stuck_live_cells(grid)), routes, box));
    char *drawing = later(string_copy(board));
    for (int cell = 0; cell < grid->size; cell++)
        if (sok_routes_reach(routes, cell))
            drawing[sok_grid_y(grid, cell) * (grid->width + 1) + sok_grid_x(grid, cell)] =
                loses[cell] ? 'x' : 'o';
    sok_routes_free(routes);
    return drawing;
}

TEST(a_box_is_lost_on_dead_cells_and_where_it_would_freeze_or_crowd_another)
{
    assert_string_equal(pitfalls_drawn("########\n"
                                       "#  $  .#\n"
                                       "#      #\n"
                                       "#  $ . #\n"
                                       "#@     #\n"
                                       "########\n",
                                       3, 3),
                        "########\n"
                        "#xx$xxx#\n"
                        "#xoooox#\n"
                        "#xo$oox#\n"
                        "#xxxxxx#\n"
                        "########\n");
}

static int check_pitfalls(const SokPosition *start, const bool *live, int box)
{
    int marked = 0;
    SokRoutes *routes = sok_routes_new(start, box);
    bool *loses = losing_cells_of_box(start, live, routes, box);
    for (int cell = 0; cell < start->grid.size; cell++) {
        if (!loses[cell])
            continue;
        SokPosition after = sok_position_copy(start);
        for (const char *c = later(sok_routes_path(routes, cell)); *c; c++)
            sok_move_redo(&after, *c, false);
        assert_int_equal(exhaustive_optima(&after, true).moves, -1);
        sok_position_free(&after);
        marked++;
    }
    free(loses);
    sok_routes_free(routes);
    return marked;
}

TEST(no_cell_is_called_lost_from_which_the_level_can_be_won)
{
    Random random = {0};
    int marked = 0;
    for (int round = 0; round < 150; round++) {
        const SokPosition *start = &random_level(&random, 7, 2)->start;
        const bool *live = later(sok_stuck_live_cells(&start->grid));
        for (int box = 0; box < start->grid.size; box++)
            if (sok_grid_has(&start->grid, box, SOK_CELL_BOX))
                marked += check_pitfalls(start, live, box);
    }
    assert_true(marked > 100);
}

static int stuck_after(const char *board, const char *letters)
{
    SokGame *game = game_of(board);
    const SokLevel *level = level_of(board);
    play(game, letters);
    return moves_before_stuck(game, level, later(sok_stuck_live_cells(&level->start.grid)));
}

TEST(the_push_that_got_stuck_is_found_behind_later_walks_and_pushes)
{
    static const char room[] = "########\n#      #\n#@$ .  #\n# $ .  #\n#      #\n########\n";
    assert_int_equal(stuck_after(room, "RRRR"), 3);
    assert_int_equal(stuck_after(room, "RRRRlllldRR"), 3);
    assert_int_equal(stuck_after(room, "RlddrUUdl"), 6);
    assert_int_equal(stuck_after("######\n#$   #\n# @$.#\n#   .#\n######\n", "lrRl"), 2);
}
