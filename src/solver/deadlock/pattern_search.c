#include "solver/deadlock/pattern_search.h"

#include "solver/board/queue.h"
#include "solver/deadlock/freeze.h"

enum { LOCAL_EFFORT = 100, RELAXED_EFFORT = 150 }; /* positions */
enum { GROUP = 8 /* boxes */, ESCAPE = 3 /* pushes */, MOST_VISITED = 256 /* cells */ };
static const int cache_sizes[] = {[RULES_RELAXED] = 1 << 14, [RULES_LOCAL] = 1 << 16};

/* CORE is the pattern so far, TRIAL the same less a box, and ROOT where the search last began. */
enum { CORE, TRIAL, ROOT, BOXES, REACH, CHILD, CHILD_REACH, MOVABLE, SCRATCH, EMPTY };
/* By the relaxed rules, FIXED boxes are frozen on targets and never vanish, and the other targets
 * are the EXITS. */
enum { FIXED = EMPTY + 1, EXITS, SET_COUNT };

struct PatternSearch {
    const Maze *maze;
    Way way;
    PatternRules rules;
    Patterns *patterns;
    Corrals *corrals;
    Macro *macro;
    Budget *budget;
    Word *sets[SET_COUNT];
    uint64_t *tried[2]; /* by the rules: the hashes of positions that have been searched */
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
                              .store = node_store_new(patterns->maze, patterns->budget)};
    for (PatternRules rules = RULES_RELAXED; rules <= RULES_LOCAL; rules++)
        search->tried[rules] = NEW_ARRAY(uint64_t, cache_sizes[rules]);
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
    free(search->tried[RULES_RELAXED]);
    free(search->tried[RULES_LOCAL]);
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

/* By the local rules: takes from BOXES those that can be moved away, and those that this frees. */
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

/* By the relaxed rules: the same for those that can be taken to a target. */
static void remove_deliverable(PatternSearch *search)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets, *boxes = sets[BOXES];
    for (bool any = true; any;) {
        any = false;
        EACH_BIT (box, boxes, maze->words) {
            if (search->budget->expired || bits_has(sets[FIXED], box) ||
                !macro_can_exit(search->macro, boxes, sets[REACH], box, search->way, sets[EXITS],
                                search->budget))
                continue;
            bits_flip(boxes, box);
            maze_reach_without(maze, boxes, box, sets[REACH]);
            any = true;
        }
    }
}

/* Fills BOXES and REACH, without the boxes that stand on exits. */
static void load(PatternSearch *search, const Word *boxes, int player)
{
    bits_subtract(search->sets[BOXES], boxes, search->sets[EXITS], search->maze->words);
    maze_reach(search->maze, search->sets[BOXES], player, search->sets[REACH]);
}

static bool is_won(const PatternSearch *search)
{
    const Word *may_stay =
        search->rules == RULES_LOCAL ? search->maze->targets[search->way] : search->sets[FIXED];
    return bits_within(search->sets[BOXES], may_stay, search->maze->words);
}

/* Queues a position unless it is known: those with the fewest boxes first, and then those with the
 * most room. False if memory has run out. */
static bool enter(PatternSearch *search, const Word *boxes, const Word *reach, bool has_shrunk)
{
    const Maze *maze = search->maze;
    uint64_t hash = maze_hash(maze, boxes);
    int player = bits_next(reach, maze->words, 0);
    if (node_store_find(&search->store, boxes, hash, player) != NO_NODE)
        return true;
    int count = bits_count(boxes, maze->words), crowding = 0;
    if (search->rules == RULES_LOCAL)
        crowding = maze_count_sealed(maze, boxes, reach) +
                   2 * (count - bits_shared(boxes, maze->targets[search->way], maze->words));
    else if (!has_shrunk)
        crowding = maze->size - bits_count(reach, maze->words);
    int node = node_store_add(&search->store, boxes, hash, player, NO_NODE, (BoxMove){0});
    return queue_push(&search->queue, search->budget, (uint64_t)count << 32 | (uint64_t)crowding,
                      node);
}

static bool enter_children(PatternSearch *search)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets, *child = sets[CHILD];
    Way way = search->way;
    const Word *to_fill = search->rules == RULES_LOCAL ? sets[EMPTY] : maze->targets[FORWARD];
    if (way == FORWARD)
        corrals_restrict(search->corrals, sets[BOXES], sets[REACH], to_fill, sets[MOVABLE]);
    /* A target behind fixed boxes looks unfilled only because its box has vanished. */
    if (way == BACKWARD || bits_within(sets[MOVABLE], sets[FIXED], maze->words))
        bits_copy(sets[MOVABLE], sets[BOXES], maze->words);
    EACH_BIT (box, sets[MOVABLE], maze->words) {
        SOK_EACH_DIRECTION (direction) {
            int to = box + maze->offsets[direction],
                player = macro_player(maze, way, to, direction);
            if (bits_has(sets[FIXED], box) || !bits_has(maze->live[way], to) ||
                !macro_can_start(maze, sets[BOXES], sets[REACH], box, way, direction))
                continue;
            if (!budget_spend(search->budget, maze->size / 4))
                return false;
            bits_copy_moved(child, sets[BOXES], maze->words, box, to);
            if ((way == FORWARD && freeze_is_deadlock(maze, child, sets[EMPTY], to)) ||
                patterns_match_at(search->patterns, child, player, to))
                continue;
            maze_reach_after(maze, child, sets[REACH], box, to, player, sets[CHILD_REACH]);
            if (!enter(search, child, sets[CHILD_REACH], false))
                return false;
        }
    }
    return true;
}

/* Makes BOXES the root, and returns its entry in the cache; or NULL if it has been searched before.
 * If a dead one is met again while a pattern is pared down, that is merely larger than it might be.
 */
static uint64_t *start(PatternSearch *search)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets;
    uint64_t key =
        hash_with_player(maze_hash(maze, sets[BOXES]), bits_next(sets[REACH], maze->words, 0));
    uint64_t *tried =
        &search->tried[search->rules][(key >> 20) % (uint64_t)cache_sizes[search->rules]];
    if (*tried == key)
        return NULL;
    *tried = key;
    bits_copy(sets[ROOT], sets[BOXES], maze->words);
    node_store_clear(&search->store);
    search->queue.count = 0;
    return enter(search, sets[BOXES], sets[REACH], false) ? tried : NULL;
}

/* Goes on from BOXES, of which some have just vanished. False if the proof fails. */
static bool go_on_with_fewer(PatternSearch *search, int first_player)
{
    Word **sets = search->sets;
    int words = search->maze->words;
    /* Some of the boxes, where they began, are dead just if all are, and make a smaller pattern. */
    if (search->rules == RULES_LOCAL && bits_within(sets[BOXES], sets[ROOT], words) &&
        bits_has(sets[REACH], first_player))
        return start(search);
    if (search->rules == RULES_RELAXED &&
        patterns_match_since(search->patterns, sets[BOXES], bits_next(sets[REACH], words, 0), 0))
        return true;
    return enter(search, sets[BOXES], sets[REACH], true);
}

/* If it is, ROOT holds those of the boxes that it takes. */
static bool is_dead(PatternSearch *search, const Word *boxes, int player)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets;
    bool local = search->rules == RULES_LOCAL;
    if (!local) {
        freeze_find(maze, search->way, boxes, sets[FIXED], search->budget);
        bits_subtract(sets[EXITS], maze->targets[search->way], sets[FIXED], maze->words);
    }
    load(search, boxes, player);
    if (!local)
        remove_deliverable(search);
    uint64_t *tried = is_won(search) ? NULL : start(search);
    if (!tried)
        return false;
    for (int effort = 0; search->queue.count; effort++) {
        if (local && effort == LOCAL_EFFORT)
            return false;
        const Node *node = node_store_node(&search->store, queue_pop(&search->queue).node);
        load(search, node->boxes, node->player);
        (local ? remove_movable : remove_deliverable)(search);
        if (effort == RELAXED_EFFORT || !budget_step(search->budget, maze->size) || is_won(search))
            return false;
        bool has_shrunk = !bits_within(node->boxes, sets[BOXES], maze->words);
        if (!(has_shrunk ? go_on_with_fewer(search, player) : enter_children(search)))
            return false;
    }
    if (!local)
        *tried = 0;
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

bool pattern_search_run(PatternSearch *search, PatternRules rules, const Word *boxes, int player,
                        int moved)
{
    const Maze *maze = search->maze;
    Word **sets = search->sets, *core = sets[CORE], *trial = sets[TRIAL];
    search->rules = rules;
    if (rules == RULES_LOCAL) {
        budget_step(search->budget, maze->size);
        bits_clear(sets[FIXED], maze->words);
        bits_clear(sets[EXITS], maze->words);
        gather(search, boxes, player, moved);
    }
    if (!is_dead(search, rules == RULES_LOCAL ? core : boxes, player))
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
