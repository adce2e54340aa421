/* The first search of the portfolio wins every small level, so the others are checked alone. */
#include "solver/board/answer.h"
#include "solver/board/preprocess.h"
#include "solver/board/push_distance.h"
#include "solver/deadlock/pattern_feed.h"
#include "solver/guide/assignment.h"
#include "solver/search/search.h"
#include "solver/solver.h"
#include "support/huge_boards.h"
#include "support/packs.h"
#include "support/support.h"

/* Tries every way to give the boxes from `box` on the goals that are left. */
static int cheapest_by_hand(const Maze *maze, const Word *boxes, int box, Word *goals)
{
    enum { NO_WAY = 1000 };
    box = bits_next(boxes, maze->words, box);
    if (box < 0)
        return 0;
    PushDistance pushes = push_distance_new(maze, maze->floor);
    int *distance = later(NEW_ARRAY(int, maze->size)), least = INT32_MAX;
    EACH_BIT (goal, goals, maze->words) {
        push_distance_spread_to(&pushes, FORWARD, goal, distance);
        bits_flip(goals, goal);
        int cost = MIN(distance[box], NO_WAY) + cheapest_by_hand(maze, boxes, box + 1, goals);
        bits_flip(goals, goal);
        least = MIN(least, cost);
    }
    push_distance_free(&pushes);
    return least;
}

static int random_cell(const Maze *maze, const Word *boxes, bool with_box, Random *random)
{
    for (;;) {
        int cell = random_below(random, maze->size);
        if (bits_has(maze->floor, cell) && bits_has(boxes, cell) == with_box)
            return cell;
    }
}

TEST(the_assignment_stays_the_cheapest_as_boxes_move)
{
    Random random = {.state = 30};
    int foreseen = 0, moves = 0;
    for (int round = 0; round < 300; round++) {
        Maze *maze = maze_new(&random_level(&random, 8, 4)->start, true);
        Budget budget = budget_new((Limits){0});
        Assignment *assignment = maze->hopeless ? NULL : assignment_new(maze, false, &budget);
        size_t bytes = (size_t)maze->words * sizeof(Word);
        Word *boxes = later(alloc_copy(maze->targets[BACKWARD], bytes));
        Word *goals = later(alloc_copy(maze->targets[FORWARD], bytes));
        for (int i = 0; assignment && i < 8; i++, moves++) {
            assert_int_equal(assignment_of(assignment, boxes),
                             cheapest_by_hand(maze, boxes, 0, goals));
            int from = random_cell(maze, boxes, true, &random);
            int to = random_cell(maze, boxes, false, &random);
            assignment_lift(assignment, from);
            int after = assignment_after(assignment, to);
            bits_flip(boxes, from);
            bits_flip(boxes, to);
            int truth = cheapest_by_hand(maze, boxes, 0, goals);
            assert_true(after >= truth);
            foreseen += after == truth;
        }
        assignment_free(assignment);
        maze_free(maze);
    }
    assert_true(moves > 200 && foreseen > moves * 9 / 10);
}

static void assert_solves(const SokPosition *start, SearchContext *context)
{
    Answer answer = answer_from_pushes(start, &context->solution, context->budget);
    assert_int_equal(answer.status, SOLVE_SOLVED);
    free(answer.letters);
    ARRAY_FREE(&context->solution);
}

TEST(a_backward_search_knows_the_start_with_no_forward_one_to_meet)
{
    const SokPosition *start = &level_of("#######\n#@$  .#\n#######\n")->start;
    Maze *maze = maze_new(start, false);
    Budget budget = budget_new((Limits){0});
    SearchContext context = search_context_new(maze, &budget);
    Searcher search =
        search_new(&context, (Strategy){.way = BACKWARD, .kind = SEARCH_BREADTH_FIRST});
    assert_int_equal(search_run(&search, INT32_MAX), TREE_MET);
    assert_solves(start, &context);
    search_close(&search);
    search_context_free(&context);
    maze_free(maze);
}

TEST(a_level_that_starts_solved_is_not_won_by_a_backward_search_that_pulls_nothing)
{
    Maze *maze = maze_new(&level_of("#######\n#     #\n# @*  #\n#     #\n#######\n")->start, false);
    Budget budget = budget_new((Limits){0});
    SearchContext context = search_context_new(maze, &budget);
    Searcher search =
        search_new(&context, (Strategy){.way = BACKWARD, .kind = SEARCH_BREADTH_FIRST});
    assert_int_equal(search_run(&search, INT32_MAX), TREE_SPENT);
    search_close(&search);
    search_context_free(&context);
    maze_free(maze);
}

TEST(a_far_box_has_its_turn_when_the_nearby_ones_lead_nowhere)
{
    const SokPosition *start = &level_of("######################\n"
                                         "###****###############\n"
                                         "###    ###############\n"
                                         "#@$             $ .. #\n"
                                         "###    ####### ##### #\n"
                                         "###****#######       #\n"
                                         "######################\n")
                                    ->start;
    Maze *maze = maze_new(start, false);
    Budget budget = budget_new((Limits){0});
    SearchContext context = search_context_new(maze, &budget);
    Strategies mix = {0};
    strategies_add_mix(&mix, maze, 0);
    Searcher search = search_new(&context, mix.items[0]);
    ARRAY_FREE(&mix);
    assert_int_equal(search_run(&search, INT32_MAX), TREE_SPENT);
    search_restart(&search, &(Random){0});
    assert_int_equal(search_run(&search, INT32_MAX), TREE_MET);
    assert_solves(start, &context);
    search_close(&search);
    search_context_free(&context);
    maze_free(maze);
}

/* Each runner stops after a few steps, and hands on. Returns the one that wins, or -1. */
static int run_relay(const SokPosition *start)
{
    enum { RUNNERS = 5, STEPS = 100 };
    Maze *maze = maze_new(start, false);
    Budget budget = budget_new((Limits){0});
    SearchContext context = search_context_new(maze, &budget);
    Searcher relay[RUNNERS];
    int winner = -1;
    for (int i = 0; i < RUNNERS; i++) {
        RejoinTuning rejoin = {
            .follows = i > 2, .longest = 8, .nearby = 6, .stray = 60, .region = 12, .repeat = 6};
        relay[i] = search_new(&context, (Strategy){.way = (Way)(i % 2),
                                                   .kind = i ? SEARCH_CHASING : SEARCH_FESS,
                                                   .leader = i > 0,
                                                   .rejoin = rejoin});
        if (i && winner < 0) {
            relay[i - 1].run.best_due = 0;
            search_follow(&relay[i], &relay[i - 1]);
        }
        TreeState state =
            winner < 0 ? search_run(&relay[i], (int64_t)STEPS * (1 + 4 * i)) : TREE_SPENT;
        assert_int_not_equal(state, TREE_EXHAUSTED);
        winner = state == TREE_MET ? i : winner;
    }
    if (winner >= 0)
        assert_solves(start, &context);
    for (int i = 0; i < RUNNERS; i++)
        search_close(&relay[i]);
    search_context_free(&context);
    maze_free(maze);
    return winner;
}

TEST(a_relay_finishes_what_its_leader_began)
{
    static const char *const packs[] = {SOURCE_DIR "/tests/solver/cramped.sok",
                                        SOURCE_DIR "/tests/solver/hard.sok"};
    int first_chase = 0, later_chases = 0;
    for (int i = 0; i < COUNT_OF(packs); i++) {
        const Collection *pack = pack_at(packs[i]);
        for (int level = 0; level < pack->entries.count; level++) {
            int winner = run_relay(&level_of(pack->entries.items[level].board)->start);
            first_chase += winner == 1;
            later_chases += winner > 1;
        }
    }
    assert_in_range(first_chase, 2, INT32_MAX);
    assert_in_range(later_chases, 2, INT32_MAX);
}

/* The goals are a solid square, which has to be filled from its middle. */
static char spread_and_heaped(int x, int y)
{
    if (x > 2 && x < 12 && y > 2 && y < 12 && x % 2 && y % 2)
        return '$';
    return x >= 60 && x < 65 && y >= 60 && y < 65 ? '.' : ' ';
}

TEST(an_open_board_takes_two_steps_a_box)
{
    SokPosition position = huge_position(spread_and_heaped, 80);
    Answer answer = solve(&position, false, ANY_SOLUTION, (Limits){0});
    assert_int_equal(answer.status, SOLVE_SOLVED);
    assert_int_equal(answer.steps, 2 * position.boxes);
    free(answer.letters);
    sok_position_free(&position);
}

TEST(a_feed_gives_each_pattern_once)
{
    Maze *maze = maze_new(&level_of("########\n#. $$ .#\n#  @   #\n########\n")->start, false);
    Budget budget = budget_new((Limits){0});
    Patterns proved = patterns_new(maze, &budget), read = patterns_new(maze, &budget);
    PatternFeed feed = {0};
    pattern_feed_open(&feed, maze, &budget);
    int first = 0;
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        assert_false(patterns_match_since(&read, maze->targets[way], maze->player, 0));
        patterns_add(&proved, maze->targets[way], maze->floor);
        pattern_feed_post(&feed, &proved);
        first = pattern_feed_read(&feed, first, &read);
        assert_true(patterns_match_since(&read, maze->targets[way], maze->player, 0));
    }
    assert_int_equal(read.count, 2);
    pattern_feed_close(&feed, &budget);
    patterns_free(&proved);
    patterns_free(&read);
    maze_free(maze);
}
