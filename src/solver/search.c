#include "solver/search.h"

#include "solver/freeze.h"

enum { ADVICE_TRIES = 4, RANK_BITS = 25, UNADVISED = 1 << (RANK_BITS - 1) };

/* A move not yet played, in 8 bytes: most of the memory is these. */
typedef struct {
    uint64_t rank : RANK_BITS, from : 17, to : 17, direction : 2;
} Untried;

typedef struct {
    size_t first;
    int count, cell;
} Branch; /* per node */
typedef struct {
    Features features;
    Queue queue;
} Cell;

struct Search {
    Team *team;
    Style style;
    Plan *plan;
    Surveyor surveyor;
    Store store;
    Block branches, untried;
    size_t untried_count;
    ARRAY(Cell) cells;
    ARRAY(Candidate) candidates;
    int turn, plain_next;
    Word *boxes, *reach, *child, *child_reach, *movable;
    SearchState state;
    bool rooted;
};

Search *search_new(Team *team, Style style)
{
    const Maze *maze = team->maze;
    Search *search = NEW(Search);
    Word *sets = maze_new_sets(maze, 5);
    ptrdiff_t words = maze->words;
    *search = (Search){team,
                       style,
                       .store = store_new(maze, team->budget),
                       .boxes = sets,
                       .reach = sets + words,
                       .child = sets + 2 * words,
                       .child_reach = sets + 3 * words,
                       .movable = sets + 4 * words};
    return search;
}

void search_free(Search *search)
{
    Budget *budget = search->team->budget;
    for (int i = 0; i < search->cells.count; i++)
        budget_release(budget, &search->cells.items[i].queue.block);
    budget_release(budget, &search->branches);
    budget_release(budget, &search->untried);
    store_free(&search->store);
    surveyor_free(&search->surveyor);
    plan_free(search->plan);
    ARRAY_FREE(&search->cells);
    ARRAY_FREE(&search->candidates);
    free(search->boxes);
    free(search);
}

bool search_has_start(const Search *search)
{
    return search->style.way == FORWARD && search->store.count > 0;
}

/* Adds the single pushes of a move, last first. A pull is added as the push that undoes it. */
static void add_steps(Search *search, int parent, Move move, Pushes *pushes)
{
    const Maze *maze = search->team->maze;
    Macro *macro = search->team->macro;
    Way way = search->style.way;
    const Node *node = store_node(&search->store, parent);
    maze_reach(maze, node->boxes, node->player, search->reach);
    macro_explore(macro, node->boxes, search->reach, move.from, way, maze->live[way]);
    int at = 0;
    while (macro->arrivals[at].cell != move.to || macro->arrivals[at].direction != move.direction)
        at++;
    for (; at >= 0; at = macro->arrivals[at].previous) {
        Arrival step = macro->arrivals[at];
        ARRAY_PUSH(pushes, way == FORWARD
                               ? (Push){step.cell - maze->offsets[step.direction], step.direction}
                               : (Push){step.cell, direction_opposite(step.direction)});
    }
}

static void add_path(Search *search, int index, Pushes *pushes)
{
    for (const Node *node; (node = store_node(&search->store, index))->parent != NO_NODE;
         index = node->parent)
        add_steps(search, node->parent, node->move, pushes);
}

static void join_paths(Search *forward, int forward_node, Search *backward, int backward_node)
{
    Pushes *solution = &forward->team->solution;
    add_path(forward, forward_node, solution);
    for (int i = 0, j = solution->count - 1; i < j; i++, j--) {
        Push swapped = solution->items[i];
        solution->items[i] = solution->items[j];
        solution->items[j] = swapped;
    }
    if (backward)
        add_path(backward, backward_node, solution);
}

static bool meets(Search *search, int index)
{
    const Team *team = search->team;
    const Node *node = store_node(&search->store, index);
    bool forward = search->style.way == FORWARD;
    if (forward && node->parent != NO_NODE &&
        bits_within(node->boxes, team->maze->targets[FORWARD], team->maze->words)) {
        join_paths(search, index, NULL, 0);
        return true;
    }
    for (int i = 0; i < team->searches.count; i++) {
        Search *other = team->searches.items[i];
        int there = other->style.way == search->style.way
                        ? NO_NODE
                        : store_find(&other->store, node->boxes, node->hash, node->player);
        if (there == NO_NODE)
            continue;
        if (forward)
            join_paths(search, index, other, there);
        else
            join_paths(other, there, search, index);
        return true;
    }
    return false;
}

/* Sets child and child_reach from boxes. Returns the player's region, or NO_CELL if the position is
 * known or dead. */
static int try_move(Search *search, uint64_t *hash, Move move)
{
    const Maze *maze = search->team->maze;
    Way way = search->style.way;
    bits_copy(search->child, search->boxes, maze->words);
    bits_flip(search->child, move.from);
    bits_flip(search->child, move.to);
    *hash ^= maze->keys[move.from] ^ maze->keys[move.to];
    int player = maze_reach(maze, search->child, macro_player(maze, way, move.to, move.direction),
                            search->child_reach);
    budget_step(search->team->budget, maze->size / 4);
    if (way == FORWARD && bits_within(search->child, maze->targets[way], maze->words))
        return player;
    if (store_find(&search->store, search->child, *hash, player) != NO_NODE)
        return NO_CELL;
    return judge_is_dead(&search->team->judge, way, search->child, search->child_reach, move.to)
               ? NO_CELL
               : player;
}

static int add_child(Search *search, int parent, uint64_t hash, int player, Move move)
{
    int index = store_add(&search->store, search->child, hash, player, parent, move);
    if (index == NO_NODE)
        search->state = SEARCH_FULL;
    else if (meets(search, index))
        search->state = SEARCH_MET;
    return index;
}

/* Sets boxes, reach and movable. */
static void load(Search *search, int index)
{
    const Maze *maze = search->team->maze;
    const Node *node = store_node(&search->store, index);
    bits_copy(search->boxes, node->boxes, maze->words);
    maze_reach(maze, search->boxes, node->player, search->reach);
    if (search->style.way == FORWARD)
        corrals_restrict(search->team->judge.corrals, search->boxes, search->reach,
                         search->movable);
    else
        bits_copy(search->movable, search->boxes, maze->words);
}

static void list_moves_of(Search *search, int box, int reach_size)
{
    Team *team = search->team;
    const Maze *maze = team->maze;
    Macro *macro = team->macro;
    Way way = search->style.way;
    macro_explore(macro, search->boxes, search->reach, box, way, maze->live[way]);
    if (!macro->count)
        return;
    budget_step(team->budget, maze->size);
    Features now = search->surveyor.now;
    int regions_without = now.regions - macro_parts(macro, box);
    bits_flip(search->boxes, box);
    for (int i = 0; i < macro->count; i++) {
        Arrival arrival = macro->arrivals[i];
        bits_flip(search->boxes, arrival.cell);
        bool frozen =
            way == FORWARD && freeze_is_fatal(maze, search->boxes, team->judge.walls, arrival.cell);
        bits_flip(search->boxes, arrival.cell);
        if (frozen)
            continue;
        Features after = features_after(&search->surveyor, box, arrival.cell,
                                        regions_without + macro_parts(macro, arrival.cell));
        ARRAY_PUSH(&search->candidates,
                   (Candidate){move_of(box, arrival.cell, arrival.direction), after,
                               candidate_rank(now, after, arrival.steps),
                               macro->region_size > reach_size + 1});
    }
    bits_flip(search->boxes, box);
}

/* Advice is checked before it is given, so that none is wasted on a dead or known position. */
static void take_advice(Search *search, uint64_t hash)
{
    for (Advisor advisor = ADVISOR_PACK; advisor < ADVISOR_COUNT; advisor++) {
        for (int tries = 0; tries < ADVICE_TRIES; tries++) {
            Candidate *pick = advisor_pick(advisor, &search->surveyor, search->candidates.items,
                                           search->candidates.count);
            if (!pick || pick->advised)
                break;
            pick->advised = try_move(search, &(uint64_t){hash}, pick->move) != NO_CELL;
            pick->rejected = !pick->advised;
            if (pick->advised)
                break;
        }
    }
}

static bool is_worse(Features a, Features b)
{
    if (a.packed != b.packed)
        return a.packed < b.packed;
    if (a.regions != b.regions)
        return a.regions > b.regions;
    return a.stranded != b.stranded ? a.stranded > b.stranded : a.doorways > b.doorways;
}

static int cell_for(Search *search, Features features, int parent)
{
    /* A step back stays in its parent's cell, or the cells would fill with hopeless positions. */
    int inherited = parent == NO_NODE ? -1 : ((Branch *)search->branches.items)[parent].cell;
    if (!search->style.spreads && inherited >= 0 &&
        is_worse(features, search->cells.items[inherited].features))
        return inherited;
    for (int i = search->cells.count - 1; i >= 0; i--)
        if (!is_worse(features, search->cells.items[i].features) &&
            !is_worse(search->cells.items[i].features, features))
            return i;
    ARRAY_PUSH(&search->cells, (Cell){features});
    return search->cells.count - 1;
}

/* Brings the node's best untried move to the end of its list, and queues the node under it. */
static void offer(Search *search, int index)
{
    Branch branch = ((Branch *)search->branches.items)[index];
    if (!branch.count)
        return;
    Untried *moves = (Untried *)search->untried.items + branch.first,
            *last = &moves[branch.count - 1], *best = last;
    for (Untried *move = moves; move < last; move++)
        if (move->rank < best->rank)
            best = move;
    Untried chosen = *best;
    *best = *last;
    *last = chosen;
    uint64_t cost = (uint64_t)store_node(&search->store, index)->cost,
             weight = (cost >> 32) + (chosen.rank >= UNADVISED);
    uint64_t key = weight << 48 | (uint64_t)(chosen.rank % UNADVISED >> 12) << 32 |
                   (uint64_t)(chosen.rank & 0xFFF);
    if (!queue_push(&search->cells.items[branch.cell].queue, search->team->budget, key, index))
        search->state = SEARCH_FULL;
}

static void expand(Search *search, int index, int64_t weight)
{
    const Maze *maze = search->team->maze;
    Budget *budget = search->team->budget;
    load(search, index);
    Features features = features_of(&search->surveyor, search->boxes);
    int reach_size = bits_shared(search->reach, search->reach, maze->words);
    search->candidates.count = 0;
    EACH_BIT (box, search->movable, maze->words)
        if (!budget->expired &&
            (size_t)search->candidates.count * sizeof(Candidate) < budget->bytes_left / 4)
            list_moves_of(search, box, reach_size);
        else
            search->state = budget->expired ? search->state : SEARCH_FULL;
    Node *node = store_node(&search->store, index);
    node->cost = weight << 32 | MIN(features.distance, 0xFF00);
    take_advice(search, node->hash);

    size_t most = search->untried_count + (size_t)search->candidates.count;
    if (!budget_reserve(budget, &search->branches, ((size_t)index + 1) * sizeof(Branch)) ||
        !budget_reserve(budget, &search->untried, most * sizeof(Untried)))
        search->state = SEARCH_FULL;
    if (search->state != SEARCH_GOING)
        return;
    Branch branch = {search->untried_count, 0, cell_for(search, features, node->parent)};
    for (int i = 0; i < search->candidates.count; i++) {
        const Candidate *candidate = &search->candidates.items[i];
        uint32_t rank = candidate->rank | (candidate->advised ? 0 : UNADVISED);
        if (!candidate->rejected)
            ((Untried *)search->untried.items)[branch.first + (size_t)branch.count++] =
                (Untried){rank & (2 * UNADVISED - 1), candidate->move.from, candidate->move.to,
                          candidate->move.direction};
    }
    search->untried_count += (size_t)branch.count;
    ((Branch *)search->branches.items)[index] = branch;
    offer(search, index);
}

static void take_turn(Search *search)
{
    Cell *cell = NULL;
    for (int i = 0; i < search->cells.count && !cell; i++) {
        search->turn = (search->turn + 1) % search->cells.count;
        if (search->cells.items[search->turn].queue.count)
            cell = &search->cells.items[search->turn];
    }
    if (!cell)
        search->state = SEARCH_EXHAUSTED;
    while (cell && cell->queue.count && search->state == SEARCH_GOING &&
           !search->team->budget->expired) {
        Waiting waiting = queue_pop(&cell->queue);
        Branch *branch = (Branch *)search->branches.items + waiting.node;
        Untried untried =
            ((Untried *)search->untried.items)[branch->first + (size_t)--branch->count];
        offer(search, waiting.node);
        const Node *node = store_node(&search->store, waiting.node);
        uint64_t hash = node->hash;
        bits_copy(search->boxes, node->boxes, search->team->maze->words);
        Move move = move_of(untried.from, untried.to, untried.direction);
        int player = try_move(search, &hash, move);
        if (player == NO_CELL)
            continue;
        int child = add_child(search, waiting.node, hash, player, move);
        if (search->state == SEARCH_GOING)
            expand(search, child, (int64_t)(waiting.key >> 48));
        return;
    }
}

/* The store lists the nodes in the order they were found, so it is its own queue. */
static void take_plain_turn(Search *search)
{
    const Maze *maze = search->team->maze;
    if (search->plain_next == search->store.count) {
        search->state = SEARCH_EXHAUSTED;
        return;
    }
    int index = search->plain_next++;
    load(search, index);
    budget_step(search->team->budget, maze->size / 4);
    EACH_BIT (box, search->movable, maze->words) {
        EACH_DIRECTION (direction) {
            int to = box + maze->offsets[direction];
            if (search->state != SEARCH_GOING || search->team->budget->expired)
                return;
            if (!bits_has(maze->live[search->style.way], to) ||
                !macro_can_start(maze, search->boxes, search->reach, box, search->style.way,
                                 direction))
                continue;
            uint64_t hash = store_node(&search->store, index)->hash;
            int player = try_move(search, &hash, move_of(box, to, direction));
            if (player != NO_CELL)
                add_child(search, index, hash, player, move_of(box, to, direction));
        }
    }
}

/* Backward, the player may begin in any region of the solved position. */
static void plant(Search *search)
{
    Team *team = search->team;
    const Maze *maze = team->maze;
    Way way = search->style.way;
    search->rooted = true;
    if (search->style.plan != NO_PLAN)
        search->plan = plan_new(maze, way, search->style.plan, team->macro, team->budget);
    if (!search->style.plain)
        search->surveyor = surveyor_new(maze, way, search->plan, team->budget);
    const Word *boxes = maze->targets[!way];
    Word *left = maze_new_sets(maze, 1);
    for (int i = 0; way == BACKWARD && i < maze->words; i++)
        left[i] = maze->floor[i] & ~boxes[i];
    if (way == FORWARD)
        bits_add(left, maze->player);
    EACH_BIT (cell, left, maze->words) {
        int player = maze_reach(maze, boxes, cell, search->reach);
        for (int i = 0; i < maze->words; i++)
            left[i] &= ~search->reach[i];
        bits_copy(search->child, boxes, maze->words);
        if (search->state != SEARCH_GOING || team->budget->expired ||
            judge_is_dead(&team->judge, way, boxes, search->reach, NO_CELL))
            continue;
        int root = add_child(search, NO_NODE, maze_hash(maze, boxes), player, (Move){0});
        if (search->state == SEARCH_GOING && !search->style.plain)
            expand(search, root, 0);
    }
    free(left);
}

SearchState search_run(Search *search, int64_t steps)
{
    Budget *budget = search->team->budget;
    int64_t until = budget->steps + steps;
    if (!search->rooted)
        plant(search);
    while (search->state == SEARCH_GOING && budget->steps < until && !budget->expired)
        (search->style.plain ? take_plain_turn : take_turn)(search);
    /* Work cut short by the clock proves nothing. */
    return search->state == SEARCH_EXHAUSTED && budget->expired ? SEARCH_GOING : search->state;
}
