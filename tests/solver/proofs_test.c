/* The portfolio often wins before a slow proof is tried, so the proofs are also checked alone. */
#include "base/system.h"
#include "solver/flood.h"
#include "solver/judge.h"
#include "solver/solver.h"
#include "support/exhaustive.h"
#include "support/packs.h"
#include "support/support.h"

typedef struct {
    Maze *maze;
    Budget budget;
    Judge judge;
    Macro *macro;
} Court;

static Court *court_new(const SokPosition *start)
{
    Court *court = NEW(Court);
    *court = (Court){maze_new(start, true), budget_new((Limits){0})};
    court->judge = judge_new(court->maze, &court->budget);
    court->macro = macro_new(court->maze);
    return court;
}

static void court_free(Court *court)
{
    macro_free(court->macro);
    judge_free(&court->judge);
    maze_free(court->maze);
    free(court);
}

typedef enum { ALIVE, PLAINLY_DEAD, TANGLED } Finding;

static Finding judge(Court *court, Way way, const SokPosition *position, int moved)
{
    Word *boxes = later(maze_new_sets(court->maze, 2)), *reach = boxes + court->maze->words;
    EACH_BIT (cell, court->maze->floor, court->maze->words)
        if (sok_grid_has(&position->grid, cell, SOK_CELL_BOX))
            bits_add(boxes, cell);
    int player = maze_reach(court->maze, boxes, position->player, reach);
    if (!bits_within(boxes, court->maze->live[way], court->maze->words) ||
        judge_is_dead(&court->judge, way, boxes, reach, moved))
        return PLAINLY_DEAD;
    return judge_finds_tangle(&court->judge, way, boxes, player, court->macro) ? TANGLED : ALIVE;
}

/* Random pushes from each position of a solution teach the judge patterns to be wrong with. */
static int stray(Court *court, const SokPosition *from, Random *random)
{
    SokPosition position = sok_position_copy(from);
    Finding finding = ALIVE;
    for (int i = 0; i < 40 && finding == ALIVE; i++) {
        SokDirection direction = (SokDirection)random_below(random, SOK_DIRECTION_COUNT);
        if (sok_position_step(&position, direction) == SOK_STEP_PUSH)
            finding =
                judge(court, FORWARD, &position, position.player + court->maze->offsets[direction]);
    }
    sok_position_free(&position);
    return finding == TANGLED;
}

TEST(no_position_on_a_real_solution_is_called_dead_either_way)
{
    if (!system_file_info(SYSTEM_LEVELS).exists)
        skip();
    static const char *const sets[] = {"microban01", "microban02", "xsokoban"};
    Random random = {8};
    int tangles = 0;
    for (int set = 0; set < COUNT_OF(sets); set++) {
        Collection *pack = collection_load_set(SYSTEM_LEVELS, sets[set], NULL);
        require(pack);
        for (int i = 0; i < pack->entries.count; i += 1 + set) {
            SokLevel *level = level_of(pack->entries.items[i].board);
            const char *letters = later(entry_solution(&pack->entries.items[i], level));
            Court *court = court_new(&level->start);
            for (SokPosition *now = &level->start; *letters; letters++) {
                if (sok_position_step(now, sok_move_direction(*letters)) != SOK_STEP_PUSH)
                    continue;
                for (int tries = 0; tries < 4; tries++)
                    tangles += stray(court, now, &random);
                int moved = now->player + court->maze->offsets[sok_move_direction(*letters)];
                assert_int_equal(judge(court, FORWARD, now, moved), ALIVE);
                assert_int_equal(judge(court, BACKWARD, now, moved), ALIVE);
            }
            court_free(court);
        }
        collection_free(pack);
    }
    assert_in_range(tangles, 20, INT32_MAX);
}

TEST(a_tangle_is_never_found_where_exhaustive_search_wins)
{
    Random random = {9};
    int tangles = 0;
    for (int round = 0; round < 6000; round++) {
        const SokPosition *position = &random_level(&random, 5, 4)->start;
        Court *court = court_new(position);
        if (!court->maze->hopeless && judge(court, FORWARD, position, SOK_NO_CELL) == TANGLED) {
            assert_int_equal(exhaustive_optima(position, true).moves, -1);
            tangles++;
        }
        court_free(court);
    }
    assert_true(tangles > 50);
}

TEST(all_floods_reach_what_core_reaches)
{
    Random random = {10};
    for (int round = 0; round < 400; round++) {
        const SokPosition *position = &random_level(&random, round % 4 ? 20 : 80, 60)->start;
        Maze *maze = maze_new(position, true);
        int *distance = later(
            sok_grid_distances(&position->grid, position->player, SOK_CELL_WALL | SOK_CELL_BOX));
        Word *reach = later(maze_new_sets(maze, 1));
        Flood *floods[] = {maze->flood, flood_by_words, flood_by_frontier};
        for (int i = 0; i < COUNT_OF(floods); i++) {
            floods[i](maze, maze->targets[BACKWARD], position->player, reach);
            for (int cell = 0; cell < maze->size; cell++)
                assert_int_equal(bits_has(reach, cell), distance[cell] >= 0);
        }
        maze_free(maze);
    }
}
