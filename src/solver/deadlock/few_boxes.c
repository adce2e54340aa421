#include "solver/deadlock/few_boxes.h"

#include "solver/board/queue.h"
#include "solver/deadlock/freeze.h"

/* A position is two sets, side by side: the boxes, and the goals that are left to them. */
enum { BOXES, GOALS, CHILD, CHILD_GOALS, REACH, CHILD_REACH, EXITS, MOVABLE, SCRATCH, SET_COUNT };

struct FewBoxes {
    const Maze *maze;
    Detector *detector;
    Macro *macro;
    Budget *budget;
    Word *sets[SET_COUNT];
    bool has_exits, opened;
    NodeStore store;
    Queue queue;
};

FewBoxes *few_boxes_new(Detector *detector, Macro *macro)
{
    const Maze *maze = detector->maze;
    FewBoxes *few = NEW(FewBoxes);
    *few = (FewBoxes){.maze = maze,
                      .detector = detector,
                      .macro = macro,
                      .budget = detector->budget,
                      .store = node_store_of_width(2 * maze->words, detector->budget)};
    maze_fill_sets(maze, few->sets, SET_COUNT);
    return few;
}

void few_boxes_free(FewBoxes *few)
{
    if (!few)
        return;
    free(few->sets[0]);
    node_store_free(&few->store);
    budget_release(few->budget, &few->queue.block);
    free(few);
}

static void choose_exits(FewBoxes *few, FewQuery query)
{
    const Maze *maze = few->maze;
    Word *exits = few->sets[EXITS];
    few->has_exits = query.exits != EXIT_NOWHERE;
    if (query.exits == EXIT_AT_GOALS) {
        freeze_find(maze, FORWARD, query.boxes, few->sets[SCRATCH], few->budget);
        bits_subtract(exits, maze->targets[FORWARD], few->sets[SCRATCH], maze->words);
        return;
    }
    /* The floor that the boxes shut in is no way out, nor is any near them. */
    Word *near = few->sets[SCRATCH];
    maze_reach(maze, query.boxes, maze->player, exits);
    for (int step = 0; step < (query.exits == EXIT_NEARBY ? 1 : 3); step++) {
        bits_subtract(near, maze->floor, exits, maze->words);
        EACH_BIT (cell, near, maze->words)
            SOK_EACH_DIRECTION (direction)
                bits_remove(exits, cell + maze->offsets[direction]);
    }
}

static bool can_leave(FewBoxes *few, const Word *boxes, const Word *reach, int box)
{
    const Word *exits = few->sets[EXITS];
    return bits_has(exits, box) ||
           macro_can_exit(few->macro, boxes, reach, box, FORWARD, exits, few->budget);
}

/* Takes away the boxes that can leave, and those that this frees. */
static void let_out(FewBoxes *few)
{
    const Maze *maze = few->maze;
    Word **sets = few->sets;
    for (bool left = few->has_exits; left;) {
        left = false;
        EACH_BIT (box, sets[BOXES], maze->words) {
            if (few->budget->expired || !can_leave(few, sets[BOXES], sets[REACH], box))
                continue;
            bits_flip(sets[BOXES], box);
            bits_remove(sets[GOALS], box);
            if (maze_is_beside(maze, sets[REACH], box))
                maze_reach_without(maze, sets[BOXES], box, sets[REACH]);
            left = true;
        }
    }
}

/* Takes out of the goals each that another box could now be pushed onto. */
static void give_up_goals(const Maze *maze, const Word *reach, Word *goals)
{
    EACH_BIT (goal, goals, maze->words) {
        if (!bits_has(reach, goal))
            continue;
        SOK_EACH_DIRECTION (direction) {
            int from = goal + maze->offsets[direction];
            if (bits_has(reach, from) && bits_has(reach, from + maze->offsets[direction]))
                bits_remove(goals, goal);
        }
    }
}

static bool is_settled(const Maze *maze, const Word *boxes, const Word *goals)
{
    return bits_within(boxes, maze->targets[FORWARD], maze->words) &&
           bits_within(goals, boxes, maze->words);
}

/* Fewer boxes, more room and a shorter way to go all lead sooner to an end that is free. */
static uint64_t urgency(const Maze *maze, const Word *boxes, const Word *goals, const Word *reach)
{
    int unfilled = bits_count(goals, maze->words) - bits_shared(goals, boxes, maze->words);
    int sealed = maze_count_sealed(maze, boxes, reach), distance = 0;
    EACH_BIT (box, boxes, maze->words)
        distance += maze->distance[FORWARD][box];
    return (uint64_t)bits_count(boxes, maze->words) << 32 |
           (uint64_t)(2 * unfilled + MIN(sealed, 8) + distance);
}

/* Queues CHILD, with CHILD_REACH, unless it is known or plainly dead. False if memory has run out.
 */
static bool enter(FewBoxes *few, int moved)
{
    const Maze *maze = few->maze;
    Word **sets = few->sets;
    int player = bits_next(sets[CHILD_REACH], maze->words, 0);
    give_up_goals(maze, sets[CHILD_REACH], sets[CHILD_GOALS]);
    uint64_t hash = maze_hash(maze, sets[CHILD]) + 3 * maze_hash(maze, sets[CHILD_GOALS]);
    budget_step(few->budget, maze->size / 4);
    if (node_store_find(&few->store, sets[CHILD], hash, player) != NO_NODE ||
        detector_finds_deadlock(few->detector, FORWARD, sets[CHILD], sets[CHILD_REACH], moved))
        return true;
    int node = node_store_add(&few->store, sets[CHILD], hash, player, NO_NODE, (BoxMove){0});
    return queue_push(&few->queue, few->budget,
                      urgency(maze, sets[CHILD], sets[CHILD_GOALS], sets[CHILD_REACH]), node);
}

static bool enter_children(FewBoxes *few)
{
    const Maze *maze = few->maze;
    Word **sets = few->sets;
    corrals_restrict(few->detector->corrals, sets[BOXES], sets[REACH], sets[GOALS], sets[MOVABLE]);
    EACH_BIT (box, sets[MOVABLE], maze->words) {
        SOK_EACH_DIRECTION (direction) {
            int to = box + maze->offsets[direction];
            if (!bits_has(maze->live[FORWARD], to) ||
                !macro_can_start(maze, sets[BOXES], sets[REACH], box, FORWARD, direction))
                continue;
            bits_copy_moved(sets[CHILD], sets[BOXES], 2 * maze->words, box, to);
            maze_reach_after(maze, sets[CHILD], sets[REACH], box, to, box, sets[CHILD_REACH]);
            if (few->budget->expired || !enter(few, to))
                return false;
        }
    }
    return true;
}

/* FEW_LOST if it has nothing to say yet. */
static FewOutcome expand_next(FewBoxes *few)
{
    const Maze *maze = few->maze;
    Word **sets = few->sets;
    const Node *node = node_store_node(&few->store, queue_pop(&few->queue).node);
    bits_copy(sets[BOXES], node->boxes, 2 * maze->words);
    maze_reach(maze, sets[BOXES], node->player, sets[REACH]);
    let_out(few);
    give_up_goals(maze, sets[REACH], sets[GOALS]);
    few->opened |= !maze_count_sealed(maze, sets[BOXES], sets[REACH]);
    if (is_settled(maze, sets[BOXES], sets[GOALS]))
        return FEW_FREE;
    if (bits_within(node->boxes, sets[BOXES], maze->words))
        return enter_children(few) ? FEW_LOST : FEW_UNDECIDED;
    bits_copy(sets[CHILD], sets[BOXES], 2 * maze->words);
    bits_copy(sets[CHILD_REACH], sets[REACH], maze->words);
    return enter(few, SOK_NO_CELL) ? FEW_LOST : FEW_UNDECIDED;
}

FewOutcome few_boxes_search(FewBoxes *few, FewQuery query)
{
    const Maze *maze = few->maze;
    few->opened = false;
    if (!bits_within(query.boxes, maze->live[FORWARD], maze->words))
        return FEW_LOST;
    choose_exits(few, query);
    node_store_clear(&few->store);
    few->queue.count = 0;
    bits_copy(few->sets[CHILD], query.boxes, maze->words);
    bits_copy(few->sets[CHILD_GOALS], query.goals, maze->words);
    maze_reach(maze, query.boxes, maze->player, few->sets[CHILD_REACH]);
    FewOutcome outcome = enter(few, SOK_NO_CELL) ? FEW_LOST : FEW_UNDECIDED;
    for (int effort = 0; outcome == FEW_LOST && few->queue.count; effort++)
        outcome = effort < query.effort ? expand_next(few) : FEW_UNDECIDED;
    if (few->store.count > 4096) /* or each later search would have its table to clear */
        node_store_free(&few->store);
    return few->budget->expired ? FEW_UNDECIDED : outcome;
}

bool few_boxes_stayed_sealed(const FewBoxes *few)
{
    return !few->opened;
}
