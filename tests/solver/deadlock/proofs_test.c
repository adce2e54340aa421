/* The portfolio often wins before a slow proof is tried, so the proofs are also checked alone. */
#include "base/system.h"
#include "solver/board/flood.h"
#include "solver/board/preprocess.h"
#include "solver/deadlock/detector.h"
#include "solver/deadlock/freeze.h"
#include "solver/guide/blockers.h"
#include "solver/guide/planner.h"
#include "solver/search/lower_bound.h"
#include "solver/solver.h"
#include "support/exhaustive.h"
#include "support/packs.h"
#include "support/support.h"

typedef struct {
    Maze *maze;
    Budget budget;
    Detector detector;
    Macro *macro;
} Fixture;

static Fixture *fixture_new(const SokPosition *start)
{
    Fixture *fixture = NEW(Fixture);
    *fixture = (Fixture){.maze = maze_new(start, true), .budget = budget_new((Limits){0})};
    fixture->detector = detector_new(fixture->maze, &fixture->budget);
    fixture->macro = macro_new(fixture->maze);
    return fixture;
}

static void fixture_free(Fixture *fixture)
{
    macro_free(fixture->macro);
    detector_free(&fixture->detector);
    maze_free(fixture->maze);
    free(fixture);
}

typedef enum { ALIVE, PLAINLY_DEAD, KNOTTED } Finding;

static Finding examine(Fixture *fixture, Way way, const SokPosition *position, int moved)
{
    Word *boxes = later(maze_new_sets(fixture->maze, 2)), *reach = boxes + fixture->maze->words;
    EACH_BIT (cell, fixture->maze->floor, fixture->maze->words)
        if (sok_grid_has(&position->grid, cell, SOK_CELL_BOX))
            bits_add(boxes, cell);
    int player = maze_reach(fixture->maze, boxes, position->player, reach);
    if (!bits_within(boxes, fixture->maze->live[way], fixture->maze->words) ||
        detector_finds_deadlock(&fixture->detector, way, boxes, reach, moved))
        return PLAINLY_DEAD;
    moved = moved == SOK_NO_CELL ? bits_next(boxes, fixture->maze->words, 0) : moved;
    return detector_finds_pattern(&fixture->detector, way, boxes, player, moved, fixture->macro)
               ? KNOTTED
               : ALIVE;
}

/* Random pushes from each position of a solution teach the detector patterns to be wrong with. */
static int stray(Fixture *fixture, const SokPosition *from, Random *random)
{
    SokPosition position = sok_position_copy(from);
    Finding finding = ALIVE;
    for (int i = 0; i < 40 && finding == ALIVE; i++) {
        SokDirection direction = (SokDirection)random_below(random, SOK_DIRECTION_COUNT);
        if (sok_position_step(&position, direction) == SOK_STEP_PUSH)
            finding = examine(fixture, FORWARD, &position,
                              position.player + fixture->maze->offsets[direction]);
    }
    sok_position_free(&position);
    return finding == KNOTTED;
}

TEST(no_position_on_a_real_solution_is_called_dead_either_way)
{
    if (!system_file_info(SYSTEM_LEVELS).exists)
        skip_because("Debian's cavepacker-data is not installed");
    static const char *const sets[] = {"microban01", "microban02", "xsokoban"};
    Random random = {.state = 8};
    int knots = 0;
    for (int set = 0; set < COUNT_OF(sets); set++) {
        Collection *pack = collection_load_set(SYSTEM_LEVELS, sets[set], NULL);
        require(pack);
        for (int i = 0; i < pack->entries.count; i += 1 + set) {
            SokLevel *level = level_of(pack->entries.items[i].board);
            const char *letters = later(entry_solution(&pack->entries.items[i], level));
            Fixture *fixture = fixture_new(&level->start);
            for (SokPosition *now = &level->start; *letters; letters++) {
                if (sok_position_step(now, sok_move_direction(*letters)) != SOK_STEP_PUSH)
                    continue;
                for (int tries = 0; tries < 4; tries++)
                    knots += stray(fixture, now, &random);
                int moved = now->player + fixture->maze->offsets[sok_move_direction(*letters)];
                assert_int_equal(examine(fixture, FORWARD, now, moved), ALIVE);
                assert_int_equal(examine(fixture, BACKWARD, now, moved), ALIVE);
            }
            fixture_free(fixture);
        }
        collection_free(pack);
    }
    assert_in_range(knots, 20, INT32_MAX);
}

TEST(a_local_deadlock_is_never_found_where_exhaustive_search_wins)
{
    Random random = {.state = 9};
    int findings[KNOTTED + 1] = {0};
    for (int round = 0; round < 6000; round++) {
        const SokPosition *position = &random_level(&random, 5, 4)->start;
        Fixture *fixture = fixture_new(position);
        Finding finding = fixture->maze->hopeless
                              ? PLAINLY_DEAD
                              : examine(fixture, FORWARD, position, SOK_NO_CELL);
        if (finding == KNOTTED)
            assert_int_equal(exhaustive_optima(position, true).moves, -1);
        findings[finding]++;
        fixture_free(fixture);
    }
    assert_true(findings[KNOTTED] > 10);
}

TEST(all_floods_reach_what_core_reaches)
{
    Random random = {.state = 10};
    for (int round = 0; round < 400; round++) {
        const SokPosition *position =
            &random_level(&random, round % 4 ? 10 + round % 26 : 80, 60)->start;
        Maze *maze = maze_new(position, true);
        int *distance = later(
            sok_grid_distances(&position->grid, position->player, SOK_CELL_WALL | SOK_CELL_BOX));
        Word *reach = later(maze_new_sets(maze, 1));
        Flood *floods[] = {maze->flood, maze->grow, flood_by_frontier};
        for (int i = 0; i < COUNT_OF(floods); i++) {
            bits_clear(reach, maze->words);
            floods[i](maze, maze->targets[BACKWARD], position->player, reach);
            for (int cell = 0; cell < maze->size; cell++)
                assert_int_equal(bits_has(reach, cell), distance[cell] >= 0);
        }
        maze_free(maze);
    }
}

TEST(the_reach_after_a_move_is_what_a_fresh_flood_finds)
{
    Random random = {.state = 11};
    int moves = 0;
    for (int round = 0; round < 300; round++) {
        Fixture *fixture = fixture_new(&random_level(&random, 12, 20)->start);
        const Maze *maze = fixture->maze;
        const Word *boxes = maze->targets[BACKWARD];
        ptrdiff_t words = maze->words;
        Word *before = later(maze_new_sets(maze, 4)), *child = before + words,
             *quick = child + words, *fresh = quick + words;
        maze_reach(maze, boxes, maze->player, before);
        Way way = (Way)(round % 2);
        EACH_BIT (box, boxes, maze->words) {
            macro_explore(fixture->macro, boxes, before, box, way, maze->floor);
            for (int i = 0; i < fixture->macro->count; i++, moves++) {
                Arrival end = fixture->macro->arrivals[i];
                int player = macro_player(maze, way, end.cell, end.direction);
                bits_copy(child, boxes, maze->words);
                bits_flip(child, box);
                bits_flip(child, end.cell);
                maze_reach_after(maze, child, before, box, end.cell, player, quick);
                maze_reach(maze, child, player, fresh);
                assert_memory_equal(quick, fresh, (size_t)words * sizeof(Word));
            }
        }
        fixture_free(fixture);
    }
    assert_true(moves > 1000);
}

/* The boards below are those that are drawn above the rules. */

static int cell_at(const Fixture *fixture, int x, int y)
{
    return (y + 1) * fixture->maze->stride + x + 1;
}

static const Word *boxes_of(const Fixture *fixture)
{
    return fixture->maze->targets[BACKWARD];
}

static const Word *reach_of(const Fixture *fixture)
{
    Word *reach = later(maze_new_sets(fixture->maze, 1));
    maze_reach(fixture->maze, boxes_of(fixture), fixture->maze->player, reach);
    return reach;
}

static Fixture *lost_fixture(const char *board)
{
    const SokPosition *start = &level_of(board)->start;
    assert_int_equal(exhaustive_optima(start, true).moves, -1);
    return fixture_new(start);
}

static bool has_matching(const Fixture *fixture)
{
    const Word *none = later(maze_new_sets(fixture->maze, 1));
    return matching_exists(fixture->detector.matching[FORWARD], boxes_of(fixture), none);
}

TEST(a_lone_box_is_dead_if_it_shuts_the_player_off_from_its_next_push)
{
    Fixture *fixture = lost_fixture("#######\n#.#####\n# #####\n#   $@#\n# #####\n#######\n");
    assert_int_equal(fixture->maze->distance[FORWARD][cell_at(fixture, 1, 3)], 2);
    assert_int_equal(fixture->maze->distance[FORWARD][cell_at(fixture, 4, 3)], FAR);
    fixture_free(fixture);
}

TEST(two_boxes_side_by_side_at_a_wall_are_frozen)
{
    Fixture *fixture = lost_fixture("########\n#. $$ .#\n#  @   #\n########\n");
    assert_true(has_matching(fixture));
    assert_true(freeze_is_deadlock(fixture->maze, boxes_of(fixture), fixture->detector.walls,
                                   cell_at(fixture, 3, 1)));
    fixture_free(fixture);
}

TEST(two_boxes_at_a_wall_with_one_goal_have_no_matching)
{
    Fixture *fixture = lost_fixture("########\n# $ $ .#\n#      #\n#  @ . #\n########\n");
    EACH_BIT (box, boxes_of(fixture), fixture->maze->words)
        assert_int_not_equal(fixture->maze->distance[FORWARD][box], FAR);
    assert_false(has_matching(fixture));
    fixture_free(fixture);
}

TEST(a_corral_whose_pushes_all_end_in_a_freeze_is_dead)
{
    Fixture *fixture = lost_fixture("#########\n#. $ $ .#\n#  ###  #\n#   @   #\n#########\n");
    const Word *boxes = boxes_of(fixture), *reach = reach_of(fixture);
    assert_false(detector_finds_deadlock(&fixture->detector, FORWARD, boxes, reach, SOK_NO_CELL));
    assert_true(
        corrals_find_deadlock(fixture->detector.corrals, boxes, reach, cell_at(fixture, 3, 1)));
    fixture_free(fixture);
}

TEST(only_the_fence_of_a_pi_corral_is_worth_pushing)
{
    Fixture *fixture =
        fixture_new(&level_of("#########\n#.  $   #\n##### $ #\n#####@. #\n#########\n")->start);
    Word *movable = later(maze_new_sets(fixture->maze, 1));
    corrals_restrict(fixture->detector.corrals, boxes_of(fixture), reach_of(fixture),
                     fixture->maze->targets[FORWARD], movable);
    assert_true(bits_has(movable, cell_at(fixture, 4, 1)));
    assert_false(bits_has(movable, cell_at(fixture, 6, 2)));
    fixture_free(fixture);
}

TEST(a_dead_end_is_packed_from_its_far_end)
{
    Fixture *fixture = fixture_new(
        &level_of("##########\n#...     #\n#### $$$ #\n   #  @  #\n   #######\n")->start);
    PackingPlan *plan = plan_new(fixture->macro, &fixture->budget);
    require(plan);
    assert_int_equal(plan->stages, 4);
    for (int stage = 0; stage < plan->stages; stage++)
        for (int x = 1; x <= 3; x++)
            assert_int_equal(
                bits_has(plan_stage(plan, fixture->maze, stage), cell_at(fixture, x, 1)),
                x <= stage);
    plan_free(plan, &fixture->budget);
    fixture_free(fixture);
}

TEST(a_box_in_front_of_a_door_blocks_the_one_behind_it)
{
    Fixture *fixture = fixture_new(
        &level_of("##########\n#@  #    #\n# $  $ ..#\n#   #    #\n##########\n")->start);
    const Word *blocked_by = later(blockers_new(fixture->maze, &fixture->budget));
    ptrdiff_t words = fixture->maze->words;
    int behind = cell_at(fixture, 2, 2), in_front = cell_at(fixture, 5, 2);
    assert_true(bits_has(blocked_by + in_front * words, behind));
    assert_false(bits_has(blocked_by + behind * words, in_front));
    fixture_free(fixture);
}

TEST(the_lower_bound_lets_no_two_boxes_share_a_goal)
{
    Fixture *fixture =
        fixture_new(&level_of("#########\n# $.$  .#\n#   @   #\n#########\n")->start);
    LowerBound bound = lower_bound_new(fixture->maze, &fixture->budget);
    assert_int_equal(lower_bound_exact(&bound, boxes_of(fixture)), 4);
    lower_bound_free(&bound);
    fixture_free(fixture);
}
