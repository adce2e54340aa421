#include "solver/search/vicinity_search.h"

#include "solver/board/preprocess.h"

/* How many of its nearest cells one box may be moved to, and a second box at the same time. */
typedef struct {
    int one, two;
} Spread;
static const Spread spreads[VICINITY_WIDTHS] = {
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

struct VicinitySearch {
    Stretch *stretch;
    Budget *budget;
    Maze *maze;
    Near *near; /* per cell; found when first needed */
};

/* Empty if there is no memory for them, which only narrows the vicinity. */
static MemoryBlock cells_near(VicinitySearch *search, int cell)
{
    const Maze *maze = search->maze;
    Near *near = &search->near[cell];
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
    budget_spend(search->budget, queue.count + maze->words);
    if (live.count && budget_grow(search->budget, &near->cells, (size_t)live.count * sizeof(int)))
        memcpy(near->cells.items, live.items, near->cells.bytes);
    ARRAY_FREE(&queue);
    ARRAY_FREE(&live);
    free(seen);
    return near->cells;
}

static void add_shifts(VicinitySearch *search, Vicinity *vicinity, const Word *boxes, uint64_t hash,
                       Spread spread, int except)
{
    const Maze *maze = search->maze;
    Word bits, *word = vicinity_word(vicinity, hash, &bits);
    *word |= bits;
    if (!spread.one)
        return;
    budget_step(search->budget, maze->words);
    EACH_BIT (box, boxes, maze->words) {
        if (!budget_spend(search->budget, spread.one))
            return;
        MemoryBlock near = cells_near(search, box);
        const int *cells = near.items;
        int count = MIN((int)(near.bytes / sizeof(int)), spread.one);
        for (int i = 0; box != except && i < count; i++)
            if (!bits_has(boxes, cells[i]))
                add_shifts(search, vicinity, boxes, hash ^ maze->keys[box] ^ maze->keys[cells[i]],
                           (Spread){.one = spread.two}, box);
    }
}

static bool map_vicinity(VicinitySearch *search, Spread spread, Vicinity *vicinity)
{
    const Maze *maze = search->maze;
    const Pushes *pushes = &search->stretch->pushes;
    double entries = (pushes->count + 1.0) * maze->boxes * MIN(spread.one, maze->size / 3) *
                     (1.0 + maze->boxes * spread.two);
    size_t words = 64;
    while ((double)words * WORD_BITS < entries * BITS_PER_ENTRY &&
           words * sizeof(Word) < search->budget->bytes_left)
        words *= 2;
    if (!budget_allocate_zeroed(search->budget, &vicinity->block, words * sizeof(Word)))
        return false;
    vicinity->mask = words - 1;
    Word *boxes = alloc_copy(maze->targets[BACKWARD], (size_t)maze->words * sizeof(Word));
    for (int i = 0; i <= pushes->count && !search->budget->expired; i++) {
        add_shifts(search, vicinity, boxes, maze_hash(maze, boxes), spread, SOK_NO_CELL);
        if (i == pushes->count)
            break;
        bits_flip(boxes, pushes->items[i].cell);
        bits_flip(boxes, pushes->items[i].cell + maze->offsets[pushes->items[i].direction]);
    }
    free(boxes);
    return !search->budget->expired;
}

static bool improve(VicinitySearch *search, Spread spread, Measure measure)
{
    Vicinity vicinity = {0};
    Pushes found = {0};
    OptimalQuery query = {.measure = measure,
                          .to_beat = stretch_cost(search->stretch, measure),
                          .vicinity = &vicinity,
                          .finish = search->stretch->finish};
    bool solved = map_vicinity(search, spread, &vicinity) &&
                  optimal_search(search->maze, &query, search->budget, &found) == SOLVE_SOLVED;
    budget_release(search->budget, &vicinity.block);
    return solved && stretch_offer(search->stretch, found, search->budget);
}

bool vicinity_search_improve(VicinitySearch *search, int width)
{
    Measure measure = measure_for(search->stretch->how.aim);
    bool improved = improve(search, spreads[width], measure);
    /* Fewer pushes often come in an order that has the player running to and fro. */
    if (measure == BY_PUSHES && (improved ? width > 1 : width != 1))
        improve(search, spreads[width < 4 ? 0 : width - 3], BY_PUSHES_THEN_MOVES);
    return improved;
}

VicinitySearch *vicinity_search_new(Stretch *stretch, Budget *budget)
{
    VicinitySearch *search = NEW(VicinitySearch);
    *search = (VicinitySearch){.stretch = stretch,
                               .budget = budget,
                               .maze = maze_new(&stretch->level, false),
                               .near = NEW_ARRAY(Near, stretch->level.grid.size)};
    return search;
}

void vicinity_search_free(VicinitySearch *search)
{
    for (int cell = 0; cell < search->maze->size; cell++)
        budget_release(search->budget, &search->near[cell].cells);
    free(search->near);
    maze_free(search->maze);
    free(search);
}
