#include "solver/deadlock/pattern_search.h"

#include "solver/board/queue.h"
#include "solver/deadlock/freeze.h"

enum { MOST_POSITIONS = 100, CACHE_SIZE = 1 << 16 };
enum { GROUP = 8 /* boxes */, ESCAPE = 3 /* pushes */, MOST_VISITED = 256 /* cells */ };

/* CORE is the pattern so far, TRIAL the same less a box, and ROOT where the search last began. */
enum { CORE, TRIAL, ROOT, BOXES, REACH, CHILD, CHILD_REACH, MOVABLE, SCRATCH, EMPTY, SET_COUNT };

struct PatternSearch {
    const Maze *maze;
    Way way;
    Patterns *patterns;
    Corrals *corrals;
    Macro *macro;
    Budget *budget;
    Word *sets[SET_COUNT];
    uint64_t *tried; /* the hashes of positions that have been searched */
    NodeStore store;
    Queue queue;
};

PatternSearch *pattern_search_new(Way way, Patterns *patterns, Corrals *corrals, Macro *macro)
{
    PatternSearch *search = NEW(PatternSearch);
    *search = (PatternSearch){.maze = patterns->maze,
                              .way = way,
                              .patterns = patterns,
                              .corrals = corrals,
                              .macro = macro,
                              .budget = patterns->budget,
                              .tried = NEW_ARRAY(uint64_t, CACHE_SIZE),
                              .store = node_store_new(patterns->maze, patterns->budget)};
    maze_fill_sets(search->maze, search->sets, SET_COUNT);
    return search;
}

void pattern_search_free(PatternSearch *search)
{
    if (!search)
        return;
    free(search->sets[0]);
    node_store_free(&search->store);
    budget_release(search->budget, &search->queue.block);
    free(search->tried);
    free(search);
}

/* Most boxes that can leave can do so in a straight line, which is far cheaper to see. */
static bool slides_away(const PatternSearch *search, const Word *boxes, const Word *reach, int box)
{
    const Maze *maze = search->maze;
    SOK_EACH_DIRECTION (direction) {
        if (!macro_can_start(maze, boxes, reach, box, search->way, direction))
            continue;
        int offset = maze->offsets[direction], ahead = search->way == BACKWARD ? offset : 0;
        for (int steps = 1, cell = box + offset;; steps++, cell += offset) {
            if (!bits_has(maze->live[search->way], cell) || !bits_has(maze->floor, cell + ahead) ||
                bits_has(boxes, cell + ahead))
                break;
            if (steps == ESCAPE)
                return true;
        }
    }
    return false;
}

/* Takes from BOXES those that can be moved away, and those that this frees. */
static void remove_movable(PatternSearch *search)
{
    const Maze *maze = search->maze;
    const Word *live = maze->live[search->way];
    Word *boxes = search->sets[BOXES], *reach = search->sets[REACH],
         *leaving = search->sets[SCRATCH];
    for (bool slides_only = true; !search->budget->expired;) {
        bits_clear(leaving, maze->words);
        EACH_BIT (box, boxes, maze->words)
            if (slides_only ? slides_away(search, boxes, reach, box)
                            : macro_find(search->macro, boxes, reach, box, search->way, live,
                                         ESCAPE) != NULL)
                bits_add(leaving, box);
        bool any = bits_next(leaving, maze->words, 0) >= 0;
        EACH_BIT (box, leaving, maze->words) {
            bits_flip(boxes, box);
            maze_reach_without(maze, boxes, box, reach);
        }
        if (!slides_only && (!budget_step(search->budget, maze->size) || !any))
            return;
        slides_only = any;
    }
}

/* Fills BOXES and REACH. */
static void load(PatternSearch *search, const Word *boxes, int player)
{
    bits_copy(search->sets[BOXES], boxes, search->maze->words);
    maze_reach(search->maze, boxes, player, search->sets[REACH]);
}

static bool is_won(const PatternSearch *search)
{
    const Maze *maze = search->maze;
    return bits_within(search->sets[BOXES], maze->targets[search->way], maze->words);
}

/* Queues a position unless it is known: those with the fewest boxes first, and then those with the
 * most room. False if memory has run out. */
static bool enter(PatternSearch *search, const Word *boxes, const Word *reach)
{
    const Maze *maze = search->maze;
    uint64_t hash = maze_hash(maze, boxes);
    int player = bits_next(reach, maze->words, 0);
    if (node_store_find(&search->store, boxes, hash, player) != NO_NODE)
        return true;
    int count = bits_count(boxes, maze->words);
    int off = count - bits_shared(boxes, maze->targets[search->way], maze->words);
    int crowding = maze_count_sealed(maze, boxes, reach) + 2 * off;
    int node = node_store_add(&search->store, boxes, hash, player, NO_NODE, (BoxMove){0});
    return queue_push(&search->queue, search->budget, (uint64_t)count << 32 | (uint64_t)crowding,
                      node);
}

static bool enter_children(PatternSearch *search)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets, *child = sets[CHILD];
    Way way = search->way;
    if (way == FORWARD)
        corrals_restrict(search->corrals, sets[BOXES], sets[REACH], sets[EMPTY], sets[MOVABLE]);
    if (way == BACKWARD || bits_next(sets[MOVABLE], maze->words, 0) < 0)
        bits_copy(sets[MOVABLE], sets[BOXES], maze->words);
    EACH_BIT (box, sets[MOVABLE], maze->words) {
        SOK_EACH_DIRECTION (direction) {
            int to = box + maze->offsets[direction],
                player = macro_player(maze, way, to, direction);
            if (!bits_has(maze->live[way], to) ||
                !macro_can_start(maze, sets[BOXES], sets[REACH], box, way, direction))
                continue;
            if (!budget_spend(search->budget, maze->size / 4))
                return false;
            bits_copy_moved(child, sets[BOXES], maze->words, box, to);
            if ((way == FORWARD && freeze_is_deadlock(maze, child, sets[EMPTY], to)) ||
                patterns_match_at(search->patterns, child, player, to))
                continue;
            maze_reach_after(maze, child, sets[REACH], box, to, player, sets[CHILD_REACH]);
            if (!enter(search, child, sets[CHILD_REACH]))
                return false;
        }
    }
    return true;
}

/* Makes BOXES the root, unless it has been searched before. If a dead one is met again while a
 * pattern is pared down, that is merely larger than it might be. */
static bool start(PatternSearch *search)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets;
    uint64_t key =
        hash_with_player(maze_hash(maze, sets[BOXES]), bits_next(sets[REACH], maze->words, 0));
    uint64_t *tried = &search->tried[(key >> 20) % CACHE_SIZE];
    if (*tried == key)
        return false;
    *tried = key;
    bits_copy(sets[ROOT], sets[BOXES], maze->words);
    node_store_clear(&search->store);
    search->queue.count = 0;
    return enter(search, sets[BOXES], sets[REACH]);
}

/* Goes on from BOXES, of which some have just vanished. False if the proof fails. */
static bool go_on_with_fewer(PatternSearch *search, int first_player)
{
    Word **sets = search->sets;
    int words = search->maze->words;
    /* Some of the boxes, where they began, are dead just if all are, and make a smaller pattern. */
    if (bits_within(sets[BOXES], sets[ROOT], words) && bits_has(sets[REACH], first_player))
        return start(search);
    return enter(search, sets[BOXES], sets[REACH]);
}

/* If it is, ROOT holds those of the boxes that it takes. */
static bool is_dead(PatternSearch *search, const Word *boxes, int player)
{
    const Maze *maze = search->maze;
    load(search, boxes, player);
    if (is_won(search) || !start(search))
        return false;
    for (int positions = 0; search->queue.count; positions++) {
        if (positions == MOST_POSITIONS)
            return false;
        const Node *node = node_store_node(&search->store, queue_pop(&search->queue).node);
        load(search, node->boxes, node->player);
        remove_movable(search);
        if (!budget_step(search->budget, maze->size) || is_won(search))
            return false;
        bool has_shrunk = !bits_within(node->boxes, search->sets[BOXES], maze->words);
        if (!(has_shrunk ? go_on_with_fewer(search, player) : enter_children(search)))
            return false;
    }
    return !search->budget->expired;
}

/* Fills CORE with the boxes nearest to the one that moved. Open floor takes longer to cross than
 * boxes, or the floor that they shut in. */
static void gather(PatternSearch *search, const Word *boxes, int player, int moved)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets;
    int cells[MOST_VISITED], count = 0, found = 0; /* one that is negative must wait a round */
    int row = maze->stride;
    const int around[] = {-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1};
    maze_reach(maze, boxes, player, sets[REACH]);
    bits_clear(sets[CORE], maze->words);
    bits_copy(sets[SCRATCH], maze->floor, maze->words);
    bits_flip(sets[SCRATCH], moved);
    cells[count++] = moved;
    for (int head = 0; head < count && found < GROUP; head++) {
        int cell = cells[head];
        if (cell > 0 && bits_has(boxes, cell)) {
            bits_add(sets[CORE], cell);
            found++;
        }
        if (count + COUNT_OF(around) > MOST_VISITED)
            continue;
        if (cell < 0) {
            cells[count++] = -cell;
            continue;
        }
        for (int i = 0; i < COUNT_OF(around); i++) {
            int next = cell + around[i];
            if (!bits_has(sets[SCRATCH], next))
                continue;
            bits_flip(sets[SCRATCH], next);
            cells[count++] = bits_has(sets[REACH], next) ? -next : next;
        }
    }
}

bool pattern_search_run(PatternSearch *search, const Word *boxes, int player, int moved)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets, *core = sets[CORE], *trial = sets[TRIAL];
    budget_step(search->budget, maze->size);
    gather(search, boxes, player, moved);
    if (!is_dead(search, core, player))
        return false;

    /* The fewer boxes a pattern has, the more positions it matches. */
    bits_copy(core, sets[ROOT], maze->words);
    EACH_BIT (box, core, maze->words) {
        if (!budget_spend(search->budget, maze->size / 4))
            break;
        bits_copy(trial, core, maze->words);
        bits_flip(trial, box);
        if (is_dead(search, trial, player))
            bits_copy(core, sets[ROOT], maze->words);
    }
    maze_reach(maze, core, player, sets[REACH]);
    patterns_add(search->patterns, core, sets[REACH]);
    return true;
}
