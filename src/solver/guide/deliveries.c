#include "solver/guide/deliveries.h"

#include "core/matching.h"
#include "solver/board/push_distance.h"

static int cell_added(const Maze *maze, const PackingPlan *plan, int stage)
{
    EACH_BIT (cell, plan_stage(plan, maze, stage), maze->words)
        if (!bits_has(plan_stage(plan, maze, stage - 1), cell))
            return cell;
    return SOK_NO_CELL;
}

/* Marks the cells whose box can be delivered from the side that a player at `player` comes to. */
static void serve_from(const PushDistance *pushes, const Word *floor, int player, Word delivery,
                       Word *serves)
{
    const Maze *maze = pushes->maze;
    SokGrid grid = maze_grid(maze, floor);
    int *walk = sok_grid_distances(&grid, player, SOK_CELL_WALL);
    EACH_BIT (cell, floor, maze->words) {
        SOK_EACH_DIRECTION (side) {
            int beside = walk[cell + maze->offsets[side]];
            if (beside >= 0 && (beside < walk[cell] || cell == player) &&
                pushes->steps[place_of(cell, side)])
                serves[cell] |= delivery;
        }
    }
    free(walk);
    sok_grid_free(&grid);
}

Word *deliveries_find_serves(const Maze *maze, const PackingPlan *plan, Budget *budget)
{
    Word *serves = NEW_ARRAY(Word, maze->size), *floor = maze_new_sets(maze, 1);
    int *distance = NEW_ARRAY(int, maze->size), delivered = 0;
    for (int stage = 1; stage < plan->stages; stage++) {
        if (bits_shared(plan_stage(plan, maze, stage), maze->floor, maze->words) == delivered)
            continue; /* it moves a parked box */
        if (!budget_spend(budget, maze->size))
            break;
        Word delivery = (Word)1 << delivered;
        delivered++;
        bits_subtract(floor, maze->floor, plan_stage(plan, maze, stage - 1), maze->words);
        PushDistance pushes = push_distance_new(maze, floor);
        push_distance_spread_to(&pushes, FORWARD, cell_added(maze, plan, stage), distance);
        for (int cell = 0; stage == 1 && cell < maze->size; cell++)
            serves[cell] = distance[cell] != FAR;
        /* From the second on, the player sets out from beside the box that he placed last. */
        int last = stage > 1 ? cell_added(maze, plan, stage - 1) : SOK_NO_CELL;
        for (int side = 0; last != SOK_NO_CELL && side < SOK_DIRECTION_COUNT; side++) {
            int player = last + maze->offsets[side];
            if (bits_has(floor, player) && bits_has(floor, player + maze->offsets[side]))
                serve_from(&pushes, floor, player, delivery, serves);
        }
        push_distance_free(&pushes);
    }
    free(distance);
    free(floor);
    return serves;
}

void deliveries_match(Deliveries *deliveries, const Maze *maze, const PackingPlan *plan,
                      const Word *loose, int lifted)
{
    int count = bits_count(loose, maze->words);
    deliveries->serves = plan->serves;
    deliveries->wanted = (((Word)1 << count) - 1) << (maze->boxes - count);
    deliveries->unmatched = count;
    Word open = deliveries->wanted, untried = deliveries->wanted;
    Pairing pairs = {.span = 1,
                     .reaches = plan->serves,
                     .free = &open,
                     .untried = &untried,
                     .owner = deliveries->supplier};
    EACH_BIT (box, loose, maze->words) {
        if (box == lifted)
            continue;
        /* A search that fails changes nothing, so what it tried need not be tried again. */
        if (!matching_add(&pairs, box))
            continue;
        deliveries->unmatched--;
        untried = deliveries->wanted;
    }
    /* A delivery is spare too if its box could make a spare one instead. */
    Word taken = deliveries->wanted & ~open;
    deliveries->spare = open;
    for (Word before = 0; before != deliveries->spare;) {
        before = deliveries->spare;
        for (Word left = taken & ~before; left; left &= left - 1)
            if (deliveries->serves[deliveries->supplier[__builtin_ctzll(left)]] & deliveries->spare)
                deliveries->spare |= left & -left;
    }
}
