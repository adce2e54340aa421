#include "solver/guide/planner.h"

#include "solver/board/push_distance.h"
#include "solver/guide/deliveries.h"

#include "solver/board/node_store.h"
#include "solver/board/queue.h"

enum { PARKING_LIMIT = 1500, MOST_ENDINGS = 6, WORK_LIMIT = 40000000, FORCED_COST = 1000 };

typedef struct {
    const Maze *maze;
    Macro *macro;
    Budget *budget;
    int *exits;    /* per cell: how many sources a lone box there can be taken to */
    int *nearness; /* per cell: lower leaves sooner */
    Word *sources, *boxes, *reach, *marks, *scratch;
    int player, cost;
    BoxSets stages; /* last first */
    bool full;      /* memory ran out, and a stage is missing */
} Planner;

static void record(Planner *planner, const Word *boxes)
{
    const Maze *maze = planner->maze;
    BoxSets *stages = &planner->stages;
    size_t bytes = ((size_t)stages->count + 1) * (size_t)maze->words * sizeof(Word);
    budget_spend(planner->budget, maze->words);
    if (!budget_reserve(planner->budget, &stages->block, bytes)) {
        planner->full = true;
        return;
    }
    bits_copy(box_sets_at(stages, maze, stages->count), boxes, maze->words);
    stages->count++;
}

static int sources_reached(Planner *planner, int box)
{
    bits_clear(planner->marks, planner->maze->words);
    bits_add(planner->marks, box);
    for (int i = 0; i < planner->macro->count; i++)
        bits_add(planner->marks, planner->macro->arrivals[i].cell);
    return bits_shared(planner->marks, planner->sources, planner->maze->words);
}

static void explore(Planner *planner, const Word *boxes, int box)
{
    macro_explore(planner->macro, boxes, planner->reach, box, BACKWARD,
                  planner->maze->live[BACKWARD]);
    budget_step(planner->budget, planner->maze->size);
}

/* A box is out once it can be taken to a good part of the sources that it could reach alone. */
static bool is_out(Planner *planner, int box)
{
    int wanted = planner->exits[box] / 3;
    return planner->macro->count && sources_reached(planner, box) >= MAX(wanted, 1);
}

static int regions_without(Planner *planner, const Word *boxes, int box)
{
    Connectivity *connectivity = &planner->macro->connectivity;
    connectivity_survey(connectivity, boxes);
    connectivity_lift(connectivity, box);
    return connectivity->regions + 1 - connectivity_parts(connectivity, box);
}

static int best_to_remove(Planner *planner, bool forced)
{
    const Maze *maze = planner->maze;
    int best = SOK_NO_CELL, best_score = INT32_MAX;
    maze_reach(maze, planner->boxes, planner->player, planner->reach);
    EACH_BIT (box, planner->boxes, maze->words) {
        if (!budget_spend(planner->budget, maze->size))
            break;
        if (!forced) {
            explore(planner, planner->boxes, box);
            if (!is_out(planner, box))
                continue;
        }
        int score = regions_without(planner, planner->boxes, box) * 64 + planner->nearness[box] +
                    (planner->exits[box] ? 0 : FAR);
        if (score < best_score)
            best = box;
        best_score = MIN(best_score, score);
    }
    return best;
}

static void adopt_path(Planner *planner, const NodeStore *store, int index)
{
    const Node *node = node_store_node(store, index);
    if (node->parent == NO_NODE)
        return;
    adopt_path(planner, store, node->parent);
    bits_copy(planner->boxes, node->boxes, planner->maze->words);
    planner->player = node->player;
    planner->cost++;
    record(planner, node->boxes);
}

/* Queues where one box can be parked. */
static void queue_parkings(Planner *planner, NodeStore *store, Queue *queue, int parent,
                           const Word *boxes, int box)
{
    const Maze *maze = planner->maze;
    Word *child = planner->marks;
    int64_t depth = node_store_node(store, parent)->cost + 1;
    bits_copy(child, boxes, maze->words);
    bits_flip(child, box);
    int regions = regions_without(planner, boxes, box);
    for (int i = 0; i < planner->macro->count; i++) {
        if (!budget_spend(planner->budget, maze->size / 4))
            return;
        Arrival arrival = planner->macro->arrivals[i];
        bits_flip(child, arrival.cell);
        uint64_t hash =
            node_store_node(store, parent)->hash ^ maze->keys[box] ^ maze->keys[arrival.cell];
        int player = maze_reach_after(maze, child, planner->reach, box, arrival.cell,
                                      macro_player(maze, BACKWARD, arrival.cell, arrival.direction),
                                      planner->scratch);
        int node = node_store_add_new(store, child, hash, player, parent, (BoxMove){0});
        if (node != NO_NODE) {
            node_store_node(store, node)->cost = depth;
            int crowding =
                    regions + connectivity_parts(&planner->macro->connectivity, arrival.cell),
                room = bits_count(planner->scratch, maze->words);
            queue_push(queue, planner->budget,
                       (uint64_t)(depth * 2 + crowding) << 32 |
                           (uint64_t)(maze->size - room) << 16 | (uint64_t)arrival.steps,
                       node);
        }
        bits_flip(child, arrival.cell);
    }
}

/* Shuffles boxes until one can get out. */
static bool park(Planner *planner)
{
    const Maze *maze = planner->maze;
    NodeStore store = node_store_new(maze, planner->budget);
    Queue queue = {0};
    Word *boxes = maze_new_sets(maze, 1);
    int found = NO_NODE,
        root = node_store_add(&store, planner->boxes, maze_hash(maze, planner->boxes),
                              planner->player, NO_NODE, (BoxMove){0});
    queue_push(&queue, planner->budget, 0, root);
    for (int tried = 0;
         found == NO_NODE && queue.count && tried < PARKING_LIMIT && !planner->budget->expired;
         tried++) {
        int index = queue_pop(&queue).node;
        bits_copy(boxes, node_store_node(&store, index)->boxes, maze->words);
        maze_reach(maze, boxes, node_store_node(&store, index)->player, planner->reach);
        EACH_BIT (box, boxes, maze->words) {
            if (planner->budget->expired)
                break;
            explore(planner, boxes, box);
            if (is_out(planner, box))
                found = index;
            if (found == NO_NODE && planner->macro->count && store.count < PARKING_LIMIT * 40)
                queue_parkings(planner, &store, &queue, index, boxes, box);
        }
    }
    if (found != NO_NODE)
        adopt_path(planner, &store, found);
    free(boxes);
    budget_release(planner->budget, &queue.block);
    node_store_free(&store);
    return found != NO_NODE;
}

static void unpack(Planner *planner, int player, int cost_to_beat)
{
    const Maze *maze = planner->maze;
    planner->player = player;
    planner->cost = planner->stages.count = 0;
    bits_copy(planner->boxes, maze->targets[FORWARD], maze->words);
    record(planner, planner->boxes);
    for (int left = bits_count(planner->boxes, maze->words);
         left && planner->cost < cost_to_beat && !planner->budget->expired; left--) {
        int box = best_to_remove(planner, false);
        bool at_home = bits_within(planner->boxes, maze->targets[BACKWARD], maze->words);
        bool may_park = box == SOK_NO_CELL && !at_home && planner->cost < 2 * FORCED_COST;
        if (may_park && park(planner))
            box = best_to_remove(planner, false);
        if (box == SOK_NO_CELL) {
            box = best_to_remove(planner, true);
            planner->cost += at_home ? 0 : FORCED_COST;
        }
        bits_flip(planner->boxes, box);
        record(planner, planner->boxes);
    }
}

static void survey(Planner *planner)
{
    const Maze *maze = planner->maze;
    bits_subtract(planner->sources, maze->targets[BACKWARD], maze->targets[FORWARD], maze->words);
    int *distance = NEW_ARRAY(int, maze->size);
    PushDistance pushes = push_distance_new(maze, maze->floor);
    EACH_BIT (source, planner->sources, maze->words) {
        if (!budget_spend(planner->budget, maze->size))
            break;
        push_distance_spread_to(&pushes, BACKWARD, source, distance);
        for (int cell = 0; cell < maze->size; cell++)
            if (distance[cell] != FAR) {
                planner->exits[cell]++;
                planner->nearness[cell] += distance[cell];
            }
    }
    for (int cell = 0; cell < maze->size; cell++)
        planner->nearness[cell] = planner->nearness[cell] * 8 / MAX(planner->exits[cell], 1);
    push_distance_free(&pushes);
    free(distance);
}

/* The player may end in any region of the finished position; the cheapest plan among them wins. */
static void unpack_from_best_ending(Planner *planner)
{
    const Maze *maze = planner->maze;
    const Word *packed = maze->targets[FORWARD];
    Word *left = maze_new_sets(maze, 2), *region = left + maze->words;
    bits_subtract(left, maze->floor, packed, maze->words);
    BoxSets best = {0};
    int best_cost = INT32_MAX;
    for (int endings = 0; endings < MOST_ENDINGS && best_cost > 0; endings++) {
        if (!budget_spend(planner->budget, maze->size))
            break;
        int player = SOK_NO_CELL, largest = 0;
        bits_copy(planner->marks, left, maze->words);
        EACH_BIT (cell, planner->marks, maze->words) {
            maze_reach(maze, packed, cell, region);
            bits_subtract(planner->marks, planner->marks, region, maze->words);
            int size = bits_count(region, maze->words);
            if (size > largest)
                player = cell;
            largest = MAX(largest, size);
        }
        if (player == SOK_NO_CELL)
            break;
        maze_reach(maze, packed, player, region);
        bits_subtract(left, left, region, maze->words);
        unpack(planner, player, best_cost);
        if (planner->cost >= best_cost)
            continue;
        best_cost = planner->cost;
        budget_release(planner->budget, &best.block);
        best = planner->stages;
        planner->stages = (BoxSets){0};
    }
    free(left);
    budget_release(planner->budget, &planner->stages.block);
    planner->stages = best;
}

PackingPlan *plan_new(Macro *macro, Budget *budget)
{
    const Maze *maze = macro->maze;
    if ((int64_t)maze->boxes * maze->boxes * maze->size > WORK_LIMIT || budget->expired)
        return NULL;
    Planner planner = {.maze = maze,
                       .macro = macro,
                       .budget = budget,
                       .exits = NEW_ARRAY(int, maze->size),
                       .nearness = NEW_ARRAY(int, maze->size)};
    maze_share_sets(maze, (Word * *[]){&planner.sources, &planner.boxes, &planner.reach,
                                       &planner.marks, &planner.scratch, NULL});
    survey(&planner);
    unpack_from_best_ending(&planner);
    BoxSets stages = planner.stages;
    free(planner.exits);
    free(planner.nearness);
    free(planner.sources);

    PackingPlan *plan = NEW(PackingPlan);
    *plan = (PackingPlan){.stages = stages.count, .sets = stages};
    bool whole = stages.count && !planner.full && !budget->expired;
    if (whole && maze->boxes <= MOST_DELIVERIES)
        plan->serves = deliveries_find_serves(maze, plan, budget);
    if (whole && !budget->expired)
        return plan;
    plan_free(plan, budget);
    return NULL;
}

void plan_free(PackingPlan *plan, Budget *budget)
{
    if (!plan)
        return;
    budget_release(budget, &plan->sets.block);
    free(plan->serves);
    free(plan);
}
