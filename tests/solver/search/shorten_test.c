#include "base/system.h"
#include "core/measures.h"
#include "solver/solver.h"
#include "support/exhaustive.h"
#include "support/packs.h"
#include "support/support.h"

#define ROOM "#######\n#@    #\n# $   #\n#     #\n#   . #\n#     #\n#######\n"
#define STAIRS "dRurDldRurD"

static char *shortened(const SokPosition *start, const char *letters, OptimizeRequest how,
                       int threads)
{
    return later(optimize_range(start, letters, how, (Limits){.threads = threads}).letters);
}

/* The counts that an aim goes by, as one number. */
static int rank_of(const char *letters, Aim aim)
{
    SokMeasures measures = sok_moves_measure(letters, false);
    int moves = measures.of[SOK_MEASURE_MOVES], pushes = measures.of[SOK_MEASURE_PUSHES];
    if (aim == FEWEST_PUSHES)
        return pushes * 1000 + moves;
    int lines = aim == FEWEST_BOX_LINES ? measures.of[SOK_MEASURE_BOX_LINES] : 0;
    return (lines * 1000 + moves) * 1000 + pushes;
}

TEST(a_staircase_becomes_two_box_lines)
{
    OptimizeRequest how = {.aim = FEWEST_BOX_LINES};
    char *best = shortened(&level_of(ROOM)->start, STAIRS, how, 1);
    assert_int_equal(rank_of(best, how.aim), rank_of("dRRurDD", how.aim));
}

TEST(fewer_box_lines_are_worth_more_moves)
{
    Random random = {.state = 3};
    int trades = 0;
    for (int round = 0; round < 1000; round++) {
        const SokPosition *start = &random_level(&random, 6, 3)->start;
        char *quick = solve(start, false, FEWEST_MOVES, (Limits){0}).letters;
        if (!quick)
            continue;
        char *straight =
            shortened(start, later(quick), (OptimizeRequest){.aim = FEWEST_BOX_LINES}, 1);
        assert_true(rank_of(straight, FEWEST_BOX_LINES) <= rank_of(quick, FEWEST_BOX_LINES));
        trades += strlen(straight) > strlen(quick);
    }
    assert_true(trades > 0);
}

TEST(a_range_is_shortened_between_the_moves_round_it)
{
    const SokPosition *start = &level_of(ROOM)->start;
    OptimizeRequest how = {.aim = FEWEST_MOVES, .first = 2, .end = 11};
    assert_string_equal(shortened(start, "rldRurDldRulrrD", how, 1), "rldRRurDllrrD");
    how.end = 6;
    assert_string_equal(shortened(start, "rlrrll" STAIRS, how, 1), "rl" STAIRS);
}

TEST(a_level_that_starts_solved_keeps_a_push)
{
    const SokPosition *start = &level_of("#######\n#     #\n# @*  #\n#######\n")->start;
    OptimizeRequest how = {.aim = FEWEST_PUSHES, .end = 7};
    assert_string_equal(shortened(start, "RurrdLud", how, 1), "RurrdLud");
}

TEST(any_aim_range_and_threads_give_a_solution_that_is_no_worse)
{
    Random random = {.state = 9};
    int gains = 0;
    for (int round = 0; round < 3000; round++) {
        const SokPosition *start = &random_level(&random, 6, 3)->start;
        Answer given = solve(start, false, ANY_SOLUTION, (Limits){0});
        if (!given.letters)
            continue;
        later(given.letters);
        OptimizeRequest how = {.aim = (Aim)(FEWEST_MOVES + round % 3)};
        how.end = 1 + (int)(random_next(&random) % (uint64_t)given.moves);
        how.first = (int)(random_next(&random) % (uint64_t)how.end);
        if (round % 4 == 0)
            how.end = given.moves;
        char *best = shortened(start, given.letters, how, round % 5 ? 1 : 3);
        assert_int_equal(verdict_of(start, best), SOK_VERDICT_SOLVED);
        assert_true(rank_of(best, how.aim) <= rank_of(given.letters, how.aim));
        assert_int_equal(strncmp(best, given.letters, (size_t)how.first), 0);
        const char *rest = given.letters + how.end;
        assert_string_equal(best + strlen(best) - strlen(rest), rest);
        gains += !string_equals(best, given.letters);
    }
    assert_true(gains > 10);
}

typedef struct {
    const SokPosition *start;
    Gains gains;
    Answer answer;
    atomic_bool done;
} Watched;

static void run_watched(void *argument)
{
    Watched *watched = argument;
    OptimizeRequest how = {.aim = FEWEST_MOVES, .gains = &watched->gains};
    watched->answer = optimize_range(watched->start, "rl" STAIRS, how, (Limits){.threads = 2});
    watched->done = true;
}

TEST(another_thread_sees_ever_better_solutions_up_to_the_answer)
{
    Watched watched = {.start = &level_of(ROOM)->start};
    Thread *thread = system_thread_start(run_watched, &watched);
    require(thread);
    const char *seen = "rl" STAIRS;
    for (bool done = false; !done;) {
        done = watched.done;
        char *gain = gains_take(&watched.gains);
        if (!gain)
            continue;
        assert_true(rank_of(gain, FEWEST_MOVES) < rank_of(seen, FEWEST_MOVES));
        seen = later(gain);
    }
    system_thread_join(thread);
    assert_string_equal(seen, later(watched.answer.letters));
    assert_int_equal(watched.answer.moves, 7);
}

TEST(a_neat_solution_is_no_longer_than_the_first_found_and_the_same_each_time)
{
    const Collection *pack = pack_at(SOURCE_DIR "/tests/solver/cramped.sok");
    int saved = 0;
    for (int i = 0; i < pack->entries.count; i++) {
        const SokPosition *start = &level_of(pack->entries.items[i].board)->start;
        Answer first = solve(start, false, ANY_SOLUTION, (Limits){0});
        Answer neat = solve_neatly(start, false, ANY_SOLUTION, (Limits){0});
        Answer again = solve_neatly(start, false, ANY_SOLUTION, (Limits){0});
        Answer hurried = solve_neatly(start, false, ANY_SOLUTION, (Limits){.steps = first.steps});
        assert_int_equal(verdict_of(start, later(neat.letters)), SOK_VERDICT_SOLVED);
        assert_string_equal(later(again.letters), neat.letters);
        assert_string_equal(later(hurried.letters), later(first.letters));
        assert_in_range(neat.pushes, 1, first.pushes);
        saved += first.pushes - neat.pushes;
    }
    assert_true(saved > 0);
}
