/* Shortening a solution: a shortest path among the positions near it, which differ from one on it
 * by a box or two moved a few cells. The vicinity widens whenever it has no more to give. */
#include "solver/optimal.h"

/* How many of its nearest cells one box may be moved to, and a second box at the same time. */
typedef struct {
    int one, two;
} Spread;
static const Spread spreads[] = {{4, 0}, {12, 0}, {40, 0}, {200, 0}, {12, 3}, {30, 8}, {200, 20}};
enum { MOST_NEAR = 200, BITS_PER_ENTRY = 16 };

typedef struct {
    const Position *position;
    Maze *maze;
    Budget budget;
    Pushes pushes;
    Answer best;
    Ints *near; /* per cell: the live cells round it, nearest first; found when first needed */
} Optimizer;

static const Ints *cells_near(Optimizer *optimizer, int cell)
{
    const Maze *maze = optimizer->maze;
    Ints *near = &optimizer->near[cell], queue = {0};
    if (near->items)
        return near;
    ARRAY_RESERVE(near, 1);
    Word *seen = maze_new_sets(maze, 1);
    bits_add(seen, cell);
    ARRAY_PUSH(&queue, cell);
    for (int head = 0; head < queue.count && near->count < MOST_NEAR; head++) {
        EACH_DIRECTION (direction) {
            int next = queue.items[head] + maze->offsets[direction];
            if (!bits_has(maze->floor, next) || bits_has(seen, next))
                continue;
            bits_add(seen, next);
            ARRAY_PUSH(&queue, next);
            if (bits_has(maze->live[FORWARD], next))
                ARRAY_PUSH(near, next);
        }
    }
    ARRAY_FREE(&queue);
    free(seen);
    return near;
}

static void add_shifts(Optimizer *optimizer, Vicinity *vicinity, const Word *boxes, uint64_t hash,
                       Spread spread, int except)
{
    const Maze *maze = optimizer->maze;
    Word bits, *word = vicinity_word(vicinity, hash, &bits);
    *word |= bits;
    if (!spread.one || !budget_step(&optimizer->budget, maze->boxes * spread.one))
        return;
    EACH_BIT (box, boxes, maze->words) {
        const Ints *near = cells_near(optimizer, box);
        for (int i = 0; box != except && i < MIN(near->count, spread.one); i++)
            if (!bits_has(boxes, near->items[i]))
                add_shifts(optimizer, vicinity, boxes,
                           hash ^ maze->keys[box] ^ maze->keys[near->items[i]],
                           (Spread){spread.two, 0}, box);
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
    if (!budget_grow(&optimizer->budget, &vicinity->block, words * sizeof(Word)))
        return false;
    memset(vicinity->block.items, 0, vicinity->block.bytes);
    vicinity->mask = words - 1;
    Word *boxes = alloc_copy(maze->targets[BACKWARD], (size_t)maze->words * sizeof(Word));
    for (int i = 0; i <= optimizer->pushes.count && !optimizer->budget.expired; i++) {
        add_shifts(optimizer, vicinity, boxes, maze_hash(maze, boxes), spread, NO_CELL);
        if (i == optimizer->pushes.count)
            break;
        bits_flip(boxes, optimizer->pushes.items[i].cell);
        bits_flip(boxes, optimizer->pushes.items[i].cell +
                             maze->offsets[optimizer->pushes.items[i].direction]);
    }
    free(boxes);
    return !optimizer->budget.expired;
}

/* Takes the pushes if they replay, and are better. */
static bool offer(Optimizer *optimizer, Pushes pushes, Aim aim)
{
    char *letters = maze_letters(optimizer->position, &pushes);
    Outcome outcome =
        letters ? moves_replay(optimizer->position, letters) : (Outcome){VERDICT_ILLEGAL};
    Measure measure = aim == FEWEST_MOVES ? BY_MOVES : BY_PUSHES_THEN_MOVES;
    bool better = outcome.verdict == VERDICT_SOLVED &&
                  measure_cost(measure, outcome.moves, outcome.pushes) <
                      measure_cost(measure, optimizer->best.moves, optimizer->best.pushes);
    if (better) {
        free(optimizer->best.letters);
        ARRAY_FREE(&optimizer->pushes);
        optimizer->best = (Answer){SOLVE_SOLVED, letters, outcome.moves, outcome.pushes};
        optimizer->pushes = pushes;
    } else {
        free(letters);
        ARRAY_FREE(&pushes);
    }
    return better;
}

static bool improve(Optimizer *optimizer, Spread spread, Measure measure, Aim aim)
{
    Vicinity vicinity = {0};
    Pushes found = {0};
    Quest quest = {measure, measure_cost(measure, optimizer->best.moves, optimizer->best.pushes),
                   &vicinity};
    bool solved =
        map_vicinity(optimizer, spread, &vicinity) &&
        optimal_search(optimizer->maze, &quest, &optimizer->budget, &found) == SOLVE_SOLVED;
    budget_release(&optimizer->budget, &vicinity.block);
    return solved && offer(optimizer, found, aim);
}

static Pushes pushes_of(const Position *position, const char *letters)
{
    Pushes pushes = {0};
    Position now = position_copy(position);
    for (; *letters && !position_is_solved(&now, pushes.count); letters++)
        if (position_step(&now, move_direction(*letters)) == STEP_PUSH)
            ARRAY_PUSH(&pushes, (Push){now.player, move_direction(*letters)});
    position_free(&now);
    return pushes;
}

Answer optimize(const Position *position, const char *letters, Aim aim, Limits limits)
{
    Optimizer optimizer = {position,
                           maze_new(position, false),
                           budget_new(limits),
                           pushes_of(position, letters),
                           {SOLVE_SOLVED, string_copy(letters)},
                           NEW_ARRAY(Ints, position->grid.size)};
    Outcome given = moves_replay(position, optimizer.best.letters);
    optimizer.best.moves = given.moves;
    optimizer.best.pushes = given.pushes;
    offer(&optimizer, pushes_of(position, letters), aim); /* with shortest walks */
    for (int width = 0; given.pushes && width < COUNT_OF(spreads) && !optimizer.budget.expired;) {
        bool improved =
            improve(&optimizer, spreads[width], aim == FEWEST_MOVES ? BY_MOVES : BY_PUSHES, aim);
        /* Fewer pushes often come in an order that has the player running to and fro. */
        if (aim != FEWEST_MOVES && (improved ? width > 1 : width != 1))
            improve(&optimizer, spreads[width < 4 ? 0 : width - 3], BY_PUSHES_THEN_MOVES, aim);
        width += !improved;
    }
    for (int cell = 0; cell < position->grid.size; cell++)
        ARRAY_FREE(&optimizer.near[cell]);
    free(optimizer.near);
    ARRAY_FREE(&optimizer.pushes);
    maze_free(optimizer.maze);
    optimizer.best.steps = optimizer.budget.steps;
    return optimizer.best;
}
