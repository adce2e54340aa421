#include "solver/supply.h"

#include "solver/lone.h"

static int cell_added(const Maze *maze, const Plan *plan, int stage)
{
    EACH_BIT (cell, plan_stage(plan, maze, stage), maze->words)
        if (!bits_has(plan_stage(plan, maze, stage - 1), cell))
            return cell;
    return SOK_NO_CELL;
}

/* Marks the cells whose box can be delivered from the side that a player at `player` comes to. */
static void serve_from(const Lone *lone, const Word *floor, int player, Word delivery, Word *serves)
{
    const Maze *maze = lone->maze;
    SokGrid grid = maze_grid(maze, floor);
    int *walk = sok_grid_distances(&grid, player, SOK_CELL_WALL);
    EACH_BIT (cell, floor, maze->words) {
        SOK_EACH_DIRECTION (side) {
            int beside = walk[cell + maze->offsets[side]];
            if (beside >= 0 && (beside < walk[cell] || cell == player) &&
                lone->steps[lone_place(cell, side)])
                serves[cell] |= delivery;
        }
    }
    free(walk);
    sok_grid_free(&grid);
}

Word *supply_find_serves(const Maze *maze, Way way, const Plan *plan, Budget *budget)
{
    Word *serves = NEW_ARRAY(Word, maze->size), *floor = maze_new_sets(maze, 1);
    int *distance = NEW_ARRAY(int, maze->size), delivered = 0;
    for (int stage = 1; stage < plan->stages; stage++) {
        if (bits_shared(plan_stage(plan, maze, stage), maze->floor, maze->words) == delivered)
            continue; /* it moves a parked box */
        if (!budget_spend(budget, maze->size))
            break;
        Word delivery = (Word)1 << delivered++;
        for (int i = 0; i < maze->words; i++)
            floor[i] = maze->floor[i] & ~plan_stage(plan, maze, stage - 1)[i];
        Lone lone = lone_new(maze, floor);
        lone_spread_to(&lone, way, cell_added(maze, plan, stage), distance);
        for (int cell = 0; stage == 1 && cell < maze->size; cell++)
            serves[cell] = distance[cell] != FAR;
        /* From the second on, the player sets out from beside the box that he placed last. */
        int last = stage > 1 ? cell_added(maze, plan, stage - 1) : SOK_NO_CELL;
        for (int side = 0; last != SOK_NO_CELL && side < SOK_DIRECTION_COUNT; side++) {
            int player = last + maze->offsets[side];
            if (bits_has(floor, player) &&
                (way == BACKWARD || bits_has(floor, player + maze->offsets[side])))
                serve_from(&lone, floor, player, delivery, serves);
        }
        lone_free(&lone);
    }
    free(distance);
    free(floor);
    return serves;
}

static bool find_delivery(Supply *supply, int box, Word *taken, Word *visited)
{
    Word own = supply->serves[box] & supply->wanted, unclaimed = own & ~*taken;
    int delivery = unclaimed ? WORD_BITS - 1 - __builtin_clzll(unclaimed) : -1;
    while (delivery < 0 && own & ~*visited) {
        int other = __builtin_ctzll(own & ~*visited);
        bits_add(visited, other);
        if (find_delivery(supply, supply->supplier[other], taken, visited))
            delivery = other;
    }
    if (delivery < 0)
        return false;
    bits_add(taken, delivery);
    supply->supplier[delivery] = box;
    return true;
}

void supply_match(Supply *supply, const Maze *maze, const Plan *plan, const Word *loose, int lifted)
{
    int count = bits_shared(loose, loose, maze->words);
    supply->serves = plan->serves;
    supply->wanted = (((Word)1 << count) - 1) << (maze->boxes - count);
    supply->unmatched = count;
    Word taken = 0, visited = 0;
    EACH_BIT (box, loose, maze->words) {
        if (box == lifted || !find_delivery(supply, box, &taken, &visited))
            continue;
        supply->unmatched--;
        visited = 0;
    }
    /* A delivery is spare too if its box could make a spare one instead. */
    supply->spare = supply->wanted & ~taken;
    for (Word before = 0; before != supply->spare;) {
        before = supply->spare;
        for (Word left = taken & ~before; left; left &= left - 1)
            if (supply->serves[supply->supplier[__builtin_ctzll(left)]] & supply->spare)
                supply->spare |= left & -left;
    }
}
