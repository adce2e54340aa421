#include "solver/search/vicinity_search.h"

#include "base/text.h"
#include "core/moves.h"
#include "solver/board/answer.h"
#include "solver/board/preprocess.h"
#include "solver/search/optimal.h"

/* How many of its nearest cells one box may be moved to, and a second box at the same time. */
typedef struct {
    int one, two;
} Spread;
static const Spread spreads[] = {
    {.one = 4},
    {.one = 12},
    {.one = 40},
    {.one = 200},
    {.one = 12, .two = 3},
    {.one = 30, .two = 8},
    {.one = 200, .two = 20},
};
enum { MOST_NEAR = 200, BITS_PER_ENTRY = 16 };

/* The live cells round one cell, nearest first. */
typedef struct {
    MemoryBlock cells;
    bool found;
} Near;

typedef struct {
    const SokPosition *position;
    Maze *maze;
    Budget budget;
    Pushes pushes;
    Answer best;
    Near *near; /* per cell; found when first needed */
} Optimizer;

/* Empty if there is no memory for them, which only narrows the vicinity. */
static MemoryBlock cells_near(Optimizer *optimizer, int cell)
{
    const Maze *maze = optimizer->maze;
    Near *near = &optimizer->near[cell];
    if (near->found)
        return near->cells;
    near->found = true;
    Ints queue = {0}, live = {0};
    Word *seen = maze_new_sets(maze, 1);
    bits_add(seen, cell);
    ARRAY_PUSH(&queue, cell);
    for (int head = 0; head < queue.count && live.count < MOST_NEAR; head++) {
        SOK_EACH_DIRECTION (direction) {
            int next = queue.items[head] + maze->offsets[direction];
            if (!bits_has(maze->floor, next) || bits_has(seen, next))
                continue;
            bits_add(seen, next);
            ARRAY_PUSH(&queue, next);
            if (bits_has(maze->live[FORWARD], next))
                ARRAY_PUSH(&live, next);
        }
    }
    budget_spend(&optimizer->budget, queue.count + maze->words);
    if (live.count)
        budget_grow(&optimizer->budget, &near->cells, (size_t)live.count * sizeof(int));
    if (live.items && near->cells.items)
        memcpy(near->cells.items, live.items, near->cells.bytes);
    ARRAY_FREE(&queue);
    ARRAY_FREE(&live);
    free(seen);
    return near->cells;
}

static void add_shifts(Optimizer *optimizer, Vicinity *vicinity, const Word *boxes, uint64_t hash,
                       Spread spread, int except)
{
    const Maze *maze = optimizer->maze;
    Word bits, *word = vicinity_word(vicinity, hash, &bits);
    *word |= bits;
    if (!spread.one)
        return;
    budget_step(&optimizer->budget, maze->words);
    EACH_BIT (box, boxes, maze->words) {
        if (!budget_spend(&optimizer->budget, spread.one))
            return;
        MemoryBlock near = cells_near(optimizer, box);
        const int *cells = near.items;
        int count = MIN((int)(near.bytes / sizeof(int)), spread.one);
        for (int i = 0; box != except && i < count; i++)
            if (!bits_has(boxes, cells[i]))
                add_shifts(optimizer, vicinity, boxes,
                           hash ^ maze->keys[box] ^ maze->keys[cells[i]],
                           (Spread){.one = spread.two}, box);
    }
}

static bool map_vicinity(Optimizer *optimizer, Spread spread, Vicinity *vicinity)
{
    const Maze *maze = optimizer->maze;
    double entries = (optimizer->pushes.count + 1.0) * maze->boxes *
                     MIN(spread.one, maze->size / 3) * (1.0 + maze->boxes * spread.two);
    size_t words = 64;
    while ((double)words * WORD_BITS < entries * BITS_PER_ENTRY &&
           words * sizeof(Word) < optimizer->budget.bytes_left)
        words *= 2;
    if (!budget_allocate_zeroed(&optimizer->budget, &vicinity->block, words * sizeof(Word)))
        return false;
    vicinity->mask = words - 1;
    Word *boxes = alloc_copy(maze->targets[BACKWARD], (size_t)maze->words * sizeof(Word));
    for (int i = 0; i <= optimizer->pushes.count && !optimizer->budget.expired; i++) {
        add_shifts(optimizer, vicinity, boxes, maze_hash(maze, boxes), spread, SOK_NO_CELL);
        if (i == optimizer->pushes.count)
            break;
        bits_flip(boxes, optimizer->pushes.items[i].cell);
        bits_flip(boxes, optimizer->pushes.items[i].cell +
                             maze->offsets[optimizer->pushes.items[i].direction]);
    }
    free(boxes);
    return !optimizer->budget.expired;
}

/* Keeps the moves for these pushes if they are better. */
static bool offer(Optimizer *optimizer, const Pushes *pushes, Aim aim)
{
    Answer answer = answer_from_pushes(optimizer->position, pushes, &optimizer->budget);
    Measure measure = aim == FEWEST_MOVES ? BY_MOVES : BY_PUSHES_THEN_MOVES;
    bool better = answer.status == SOLVE_SOLVED &&
                  measure_cost(measure, answer.moves, answer.pushes) <
                      measure_cost(measure, optimizer->best.moves, optimizer->best.pushes);
    free(better ? optimizer->best.letters : answer.letters);
    if (better)
        optimizer->best = answer;
    return better;
}

static bool improve(Optimizer *optimizer, Spread spread, Measure measure, Aim aim)
{
    Vicinity vicinity = {0};
    Pushes found = {0};
    OptimalQuery query = {.measure = measure,
                          .to_beat =
                              measure_cost(measure, optimizer->best.moves, optimizer->best.pushes),
                          .vicinity = &vicinity};
    bool solved =
        map_vicinity(optimizer, spread, &vicinity) &&
        optimal_search(optimizer->maze, &query, &optimizer->budget, &found) == SOLVE_SOLVED;
    budget_release(&optimizer->budget, &vicinity.block);
    if (!solved)
        return false;
    bool better = offer(optimizer, &found, aim);
    ARRAY_FREE(better ? &optimizer->pushes : &found);
    if (better)
        optimizer->pushes = found;
    return better;
}

/* Lists the pushes of the best solution, up to its first win. False if time runs out. */
static bool list_pushes(Optimizer *optimizer)
{
    Budget overtime = budget_overtime(&optimizer->budget);
    Pushes *pushes = &optimizer->pushes;
    const char *letters = optimizer->best.letters;
    SokPosition now = sok_position_copy(optimizer->position);
    ARRAY_RESERVE(pushes, optimizer->best.pushes);
    for (size_t i = 0; letters[i] && !sok_position_is_solved(&now, pushes->count); i++) {
        if (!budget_spend_round(&overtime, i))
            break;
        SokDirection direction = sok_move_direction(letters[i]);
        if (sok_position_step(&now, direction) == SOK_STEP_PUSH)
            ARRAY_PUSH(pushes, (Push){.cell = now.player, .direction = direction});
    }
    sok_position_free(&now);
    return !overtime.expired;
}

static void widen_and_improve(Optimizer *optimizer, Aim aim)
{
    const SokPosition *position = optimizer->position;
    optimizer->maze = maze_new(position, false);
    optimizer->near = NEW_ARRAY(Near, position->grid.size);
    for (int width = 0; width < COUNT_OF(spreads) && !optimizer->budget.expired;) {
        bool improved =
            improve(optimizer, spreads[width], aim == FEWEST_MOVES ? BY_MOVES : BY_PUSHES, aim);
        /* Fewer pushes often come in an order that has the player running to and fro. */
        if (aim != FEWEST_MOVES && (improved ? width > 1 : width != 1))
            improve(optimizer, spreads[width < 4 ? 0 : width - 3], BY_PUSHES_THEN_MOVES, aim);
        width += !improved;
    }
    for (int cell = 0; cell < position->grid.size; cell++)
        budget_release(&optimizer->budget, &optimizer->near[cell].cells);
    free(optimizer->near);
    maze_free(optimizer->maze);
}

static void shorten(Optimizer *optimizer, Aim aim)
{
    Budget *budget = &optimizer->budget;
    /* The best solution and its rival, each as moves and as pushes; and the caller's moves. */
    size_t bytes =
        3 * (size_t)optimizer->best.moves + 2 * (size_t)optimizer->best.pushes * sizeof(Push);
    if (!budget_charge(budget, bytes))
        return;
    if (!list_pushes(optimizer))
        return;
    offer(optimizer, &optimizer->pushes, aim); /* with shortest walks */
    budget_look_at_clock(budget);
    if (budget->expired)
        return;
    if (budget_charge_tables(budget, optimizer->position->grid.size))
        widen_and_improve(optimizer, aim);
}

Answer vicinity_search(const SokPosition *position, const char *letters, Aim aim, Limits limits)
{
    Optimizer optimizer = {.position = position,
                           .budget = budget_new(limits),
                           .best = {.status = SOLVE_SOLVED, .letters = string_copy(letters)}};
    SokOutcome given = sok_moves_replay(position, optimizer.best.letters);
    optimizer.best.moves = given.moves;
    optimizer.best.pushes = given.pushes;
    if (given.pushes)
        shorten(&optimizer, aim);
    ARRAY_FREE(&optimizer.pushes);
    optimizer.best.steps = optimizer.budget.steps;
    return optimizer.best;
}
