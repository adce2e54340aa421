#include "arcade/beans.h"
#include "support/support.h"

static Beans start(const char *text, bool chase, uint64_t seed)
{
    Scene *scene = scene_parse(slice_of(text), NULL);
    require(scene);
    Beans beans = beans_new(scene, chase, seed);
    scene_free(scene);
    return beans;
}

static int run(Beans *beans, int most_ticks)
{
    int ticks = 0;
    for (; ticks < most_ticks && beans->round.phase == PHASE_GOING; ticks++)
        beans_tick(&beans->round);
    return ticks;
}

TEST(the_player_keeps_going_takes_an_early_turn_and_wins)
{
    Beans beans = start("4,5 11111 1A001 11101 11111", false, 1);
    beans_tick(&beans.round);
    assert_int_equal(beans.round.phase, PHASE_WAITING);
    beans_steer(&beans.round, SOK_RIGHT);
    run(&beans, 1);
    beans_steer(&beans.round, SOK_DOWN);
    assert_int_equal(run(&beans, 9), 2);
    assert_int_equal(beans.round.phase, PHASE_WON);
    assert_int_equal(beans.round.score, 3);
    beans_free(&beans);
}

TEST(nobody_passes_through_anybody)
{
    static const char *const corridors[] = {"3,7 1111111 1AM0001 1111111",
                                            "3,7 1111111 1A0M001 1111111",
                                            "3,7 1111111 1A00M01 1111111"};
    for (uint64_t seed = 0; seed < 90; seed++) {
        Beans beans = start(corridors[seed % 3], seed % 2, seed);
        beans_steer(&beans.round, SOK_RIGHT);
        run(&beans, 20);
        assert_int_equal(beans.round.phase, PHASE_LOST);
        assert_int_equal(beans.player.cell, beans.monsters.items[0].cell);
        beans_free(&beans);
    }
}

static int ticks_survived(bool chase, uint64_t seed)
{
    Beans beans = start("6,8 11111111 1A000001 10110101 10000101 101000M1 11111111", chase, seed);
    int beans_at_first = beans.left;
    beans_steer(&beans.round, SOK_UP);
    int ticks = run(&beans, 5000);
    assert_int_equal(beans.round.phase, PHASE_LOST);
    assert_int_equal(beans.left, beans_at_first);
    beans_free(&beans);
    return ticks;
}

TEST(a_seed_replays_and_chasers_catch_sooner_and_neither_eats)
{
    int wandering = 0, chasing = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        assert_int_equal(ticks_survived(false, seed), ticks_survived(false, seed));
        wandering += ticks_survived(false, seed);
        chasing += ticks_survived(true, seed);
    }
    assert_true(chasing < wandering);
}

TEST(a_bad_scene_names_the_line_and_column)
{
    static const char *const cases[][3] = {
        {"3,4\n1111\n1AX1\n1111\n", "line 3, column 3", "\"X\""},
        {"3,4\n1111\n1A01\n111\n", "line 4, column", "3 cells"},
        {"3,5\n11111\n1A0A1\n11111\n", "line 3, column 4", "player"},
        {"3,4\n1111\n1001\n1111\n", "line ", "no player"},
        {"3,6 // size\n111111\n1A0101\n111111\n", "line 3, column 5", "reach"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(scene_parse(slice_of(cases[i][0]), &error));
        assert_mentions(error.message, cases[i][1]);
        assert_mentions(error.message, cases[i][2]);
    }
}

TEST(the_player_runs_to_where_he_is_sent_and_waits_there)
{
    Beans beans = start("5,6 111111 1A0001 101101 100001 111111", false, 1);
    const SokGrid *grid = &beans.round.grid;
    beans_send(&beans.round, sok_grid_cell(grid, 2, 2));
    assert_int_equal(beans.round.phase, PHASE_WAITING);
    beans_send(&beans.round, sok_grid_cell(grid, 2, 3));
    run(&beans, 9);
    assert_int_equal(beans.player.cell, sok_grid_cell(grid, 2, 3));
    assert_int_equal(beans.round.score, 3);
    beans_steer(&beans.round, SOK_RIGHT);
    run(&beans, 9);
    assert_int_equal(beans.player.cell, sok_grid_cell(grid, 4, 3));
    beans_free(&beans);
}
