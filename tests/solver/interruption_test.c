/* Work is cut short at a chosen point, with no clock: the cancel flag is set from the start, and
 * the budget first looks at it after so many cells of work. */
#include "generator/rating.h"
#include "solver/board/answer.h"
#include "solver/board/preprocess.h"
#include "solver/coach/losing_push.h"
#include "solver/coach/verdict.h"
#include "solver/pull_search.h"
#include "solver/search/optimal.h"
#include "solver/search/search.h"
#include "support/huge_boards.h"
#include "support/packs.h"
#include "support/support.h"

static const atomic_bool cancelled = true;

static Budget cancelled_after(int64_t cells, int memory_mb)
{
    Budget budget = budget_new((Limits){.memory_mb = memory_mb, .cancel = &cancelled});
    budget.until_clock = cells;
    return budget;
}

/* One search alone, until it ends or its budget does. */
static TreeState run_search(const Maze *maze, Strategy strategy, Budget *budget)
{
    SearchContext context = search_context_new(maze, budget);
    Searcher search = search_new(&context, strategy);
    TreeState state = search_run(&search, INT32_MAX);
    search_close(&search);
    ARRAY_FREE(&context.solution);
    search_context_free(&context);
    return state;
}

static SolveStatus run_optimal(const Maze *maze, Budget *budget)
{
    Pushes pushes = {0};
    OptimalQuery query = {.measure = BY_PUSHES, .to_beat = INT64_MAX};
    SolveStatus status = optimal_search(maze, &query, budget, &pushes);
    ARRAY_FREE(&pushes);
    return status;
}

static const Strategy strategies[] = {
    {.way = FORWARD, .kind = SEARCH_FESS},
    {.way = FORWARD, .kind = SEARCH_BREADTH_FIRST},
    {.way = BACKWARD, .kind = SEARCH_BREADTH_FIRST},
};

TEST(a_level_that_can_be_won_is_not_called_lost_wherever_the_search_is_cut)
{
    Collection *pack = pack_at(SOURCE_DIR "/tests/solver/cramped.sok");
    int cuts = 0;
    for (int i = 0; i < pack->entries.count; i++) {
        Maze *maze = maze_new(&level_of(pack->entries.items[i].board)->start, false);
        for (int64_t cells = 1; cells < 200000; cells += cells / 4 + 1) {
            for (int strategy = 0; strategy < COUNT_OF(strategies); strategy++) {
                Budget budget = cancelled_after(cells, 0);
                assert_int_not_equal(run_search(maze, strategies[strategy], &budget),
                                     TREE_EXHAUSTED);
                cuts += budget.expired;
            }
            Budget budget = cancelled_after(cells, 0);
            SolveStatus status = run_optimal(maze, &budget);
            assert_true(status == SOLVE_SOLVED || status == SOLVE_TIMEOUT);
        }
        maze_free(maze);
    }
    assert_true(cuts > 100);
}

TEST(a_proof_that_is_cut_short_proves_nothing)
{
    Collection *pack = pack_at(SOURCE_DIR "/tests/solver/hard.sok");
    for (int i = 0; i < pack->entries.count; i++) {
        Maze *maze = maze_new(&level_of(pack->entries.items[i].board)->start, false);
        const Word *boxes = maze->targets[BACKWARD];
        Word *reach = later(maze_new_sets(maze, 1));
        int player = maze_reach(maze, boxes, maze->player, reach);
        int box = bits_next(boxes, maze->words, 0);
        Macro *macro = macro_new(maze);
        for (int64_t cells = 1; cells < 20000; cells += cells / 8 + 1) {
            Budget budget = cancelled_after(cells, 0);
            Detector detector = detector_new(maze, &budget);
            assert_false(detector_finds_deadlock(&detector, FORWARD, boxes, reach, box));
            assert_false(detector_finds_pattern(&detector, FORWARD, boxes, player, box, macro));
            detector_free(&detector);
        }
        macro_free(macro);
        maze_free(maze);
    }
}

/* A loop that counts a step for each box, and goes on once the budget has expired, shows here. */
TEST(a_step_limit_stops_every_search_on_a_huge_board)
{
    enum { STEPS = 5, SLACK = 4 };
    for (int i = 0; i < COUNT_OF(huge_shapes); i++) {
        SokPosition position = huge_position(huge_shapes[i].shape, huge_shapes[i].side);
        for (Aim aim = ANY_SOLUTION; aim <= FEWEST_MOVES; aim++) {
            Answer answer = solve(&position, false, aim, (Limits){.steps = STEPS});
            assert_true(answer.status == SOLVE_SOLVED || answer.status == SOLVE_TIMEOUT);
            assert_in_range(answer.steps, 1, STEPS + SLACK);
            free(answer.letters);
        }
        sok_position_free(&position);
    }
}

TEST(a_search_that_is_cut_short_gives_back_its_memory)
{
    enum { MEGABYTES = 32 };
    for (int i = 0; i < COUNT_OF(huge_shapes); i++) {
        SokPosition position = huge_position(huge_shapes[i].shape, huge_shapes[i].side);
        Maze *maze = maze_new(&position, false);
        Budget budget = cancelled_after(3000000, MEGABYTES);
        size_t bytes = budget.bytes_left;
        Strategy strategy = {.way = i % 2 ? BACKWARD : FORWARD};
        assert_int_not_equal(run_search(maze, strategy, &budget), TREE_EXHAUSTED);
        assert_int_equal(budget.bytes_left, bytes);
        maze_free(maze);
        sok_position_free(&position);
    }
}

TEST(the_tables_of_a_huge_board_count_against_the_memory_limit)
{
    SokPosition position = huge_position(huge_short_row, HUGE_SIDE);
    Answer answer = solve(&position, false, ANY_SOLUTION, (Limits){.memory_mb = 30});
    assert_int_equal(answer.status, SOLVE_MEMORY);
    assert_int_equal(answer.steps, 0);
    sok_position_free(&position);
}

TEST(work_that_is_cancelled_beforehand_takes_no_step)
{
    Limits limits = {.cancel = &cancelled, .threads = 4};
    SokPosition position = huge_position(huge_chessboard, HUGE_SIDE);
    Answer answers[] = {solve(&position, false, ANY_SOLUTION, limits),
                        solve(&position, false, FEWEST_MOVES, limits),
                        rate(&position, limits).answer};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        assert_int_equal(answers[i].status, SOLVE_TIMEOUT);
        assert_int_equal(answers[i].steps, 0);
    }
    Knowledge knowledge = {0};
    assert_int_equal(verdict_find(&(SokLevel){.start = position}, "", &knowledge, limits),
                     WINNABILITY_UNKNOWN);
    sok_position_free(&position);
}

TEST(a_long_solution_comes_back_whole_when_there_is_no_time_or_memory_to_shorten_it)
{
    SokPosition position = huge_position(huge_pockets, HUGE_SIDE);
    const char *letters = later(huge_dawdling_solution(150000));
    Limits limits[] = {{.cancel = &cancelled}, {.memory_mb = 8}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        Answer answer = optimize(&position, letters, FEWEST_MOVES, limits[i]);
        assert_int_equal(answer.status, SOLVE_SOLVED);
        assert_true(strcmp(later(answer.letters), letters) == 0);
        assert_int_equal(answer.steps, 0);
    }
    sok_position_free(&position);
}

TEST(a_short_solution_found_at_the_last_moment_is_kept)
{
    const SokPosition *start = &level_of("######\n#@ $.#\n######\n")->start;
    Push push = {.cell = start->player + 2, .direction = SOK_RIGHT};
    Budget budget = cancelled_after(0, 0);
    assert_false(budget_spend(&budget, 1));
    Answer answer = answer_from_pushes(start, &(Pushes){.items = &push, .count = 1}, &budget);
    assert_string_equal(later(answer.letters), "rR");
}

static int count_pushes(const ScrambleCounts *counts)
{
    return counts->pushes;
}

TEST(the_generators_backward_search_can_be_cancelled)
{
    const SokPosition *packed =
        &level_of("#######\n#@    #\n# * * #\n#  #  #\n#     #\n#     #\n#######\n")->start;
    ScrambleQuery query = {
        .estimate = count_pushes, .ceiling = 100, .width = 100, .most_positions = 10000};
    Scramble found = scramble_from(packed, query);
    query.cancel = &cancelled;
    Scramble dropped = scramble_from(packed, query);
    assert_true(found.estimate > 0);
    assert_int_equal(dropped.estimate, 0);
    assert_true(dropped.work < found.work);
    scramble_free(&found);
}
