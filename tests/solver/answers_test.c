#include "solver/coach/losing_push.h"
#include "support/exhaustive.h"
#include "support/packs.h"
#include "support/support.h"

static Answer solved_with(const SokPosition *position, bool pushed, Aim aim)
{
    Answer answer = solve(position, pushed, aim, (Limits){0});
    if (answer.letters)
        later(answer.letters);
    return answer;
}

static bool agrees(const SokPosition *position, bool pushed)
{
    Optima best = exhaustive_optima(position, pushed);
    SolveStatus verdict = best.moves < 0 ? SOLVE_UNSOLVABLE : SOLVE_SOLVED;
    for (Aim aim = ANY_SOLUTION; aim <= FEWEST_PUSHES; aim++) {
        Answer answer = solved_with(position, pushed, aim);
        if (answer.status != verdict)
            fail_msg("aim %d gave status %d for\n%s", aim, answer.status,
                     (char *)later(sok_position_to_text(position)));
        if (best.moves > 0)
            assert_int_equal(verdict_of(position, answer.letters), SOK_VERDICT_SOLVED);
        if (best.moves >= 0 && aim == FEWEST_MOVES)
            assert_int_equal(answer.moves, best.moves);
        if (best.moves >= 0 && aim == FEWEST_PUSHES)
            assert_int_equal(answer.pushes, best.pushes);
    }
    return best.moves >= 0;
}

TEST(the_verdict_and_both_optima_match_exhaustive_search)
{
    Random random = {.state = 5};
    int solvable = 0;
    for (int round = 0; round < 4000; round++)
        solvable += agrees(&random_level(&random, 5, round % 8 ? 3 : 4)->start, round % 2);
    assert_in_range(solvable, 600, 3400);
}

TEST(odd_levels_match_exhaustive_search)
{
    assert_true(agrees(&level_of("#######\n#     #\n# @*  #\n#######\n")->start, false));
    assert_false(agrees(&level_of("####\n#@*#\n####\n")->start, false));
    assert_true(agrees(&level_of("##### *\n#@$.#\n#####\n")->start, false));
    assert_false(agrees(&level_of("##### $.\n#@$.#\n#####\n")->start, false));
    assert_true(agrees(&level_of("#   #\n .$ #\n#  @#\n")->start, false));
}

TEST(the_optimiser_shortens_and_never_lengthens)
{
    Random random = {.state = 6};
    int shortened = 0;
    for (int round = 0; round < 400; round++) {
        const SokPosition *start = &random_level(&random, 7, 4)->start;
        Answer first = solved_with(start, false, ANY_SOLUTION);
        for (Aim aim = FEWEST_MOVES; first.letters && aim <= FEWEST_PUSHES; aim++) {
            Answer better = optimize(start, first.letters, aim, (Limits){.steps = 20000});
            assert_int_equal(verdict_of(start, later(better.letters)), SOK_VERDICT_SOLVED);
            int gain =
                aim == FEWEST_MOVES ? first.moves - better.moves : first.pushes - better.pushes;
            assert_true(gain >= 0);
            shortened += gain > 0;
        }
    }
    assert_true(shortened > 5);
}

TEST(following_hints_reaches_the_win)
{
    Collection *pack = pack_at(SOURCE_DIR "/levels/05-parking.sok");
    for (int i = 0; i < pack->entries.count; i++) {
        SokGame *game = game_of(pack->entries.items[i].board);
        KnownSolutions known = {0};
        Answer answer = solve(sok_game_position(game), false, ANY_SOLUTION, (Limits){0});
        known_solutions_add(&known, sok_game_position(game), later(answer.letters));
        for (int left = answer.pushes; !sok_game_is_solved(game); left--) {
            require(left > 0);
            Hint hint = hint_new(sok_game_position(game),
                                 later(known_solutions_follow(&known, sok_game_position(game))));
            sok_game_play(game, hint.letters);
            hint_free(&hint);
        }
        known_solutions_free(&known);
    }
}

TEST(rewind_finds_the_push_that_lost_the_game)
{
    SokLevel *level = level_of("########\n#      #\n#@$ .  #\n#      #\n########\n");
    Knowledge known = {0};
    LosingPush turning = losing_push_find(level, "RRRRdl", true, &known, (Limits){0});
    assert_int_equal(turning.moves, 3);
    assert_true(turning.certain);
    knowledge_free(&known);
}
