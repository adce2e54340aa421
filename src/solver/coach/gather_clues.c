#include "solver/coach/gather_clues.h"

#include "core/moves.h"

enum { MOST_TARGETS = 2048, MOST_TARGET_WORDS = 1 << 18, MOST_SUSPECTS = 5, RECENT_MOVES = 2000 };
enum { LARGEST_KEPT_PATTERN = 6, MOST_KEPT_PATTERNS = 512 };

static void add_target(Clues *clues, const Maze *maze, const Word *boxes, int player, Word *reach)
{
    player = maze_reach(maze, boxes, player, reach);
    node_store_add_new(&clues->winnable, boxes, maze_hash(maze, boxes), player, NO_NODE,
                       (BoxMove){0});
}

/* The searches move one box at a time, so they need only the positions where the box changes. */
static void add_targets_along(Clues *clues, const Maze *maze, const KnownSolution *solution)
{
    Budget *budget = clues->winnable.budget;
    int most = MIN(MOST_TARGETS, MOST_TARGET_WORDS / maze->words);
    Word *boxes = maze_new_sets(maze, 2), *reach = boxes + maze->words;
    EACH_BIT (cell, maze->floor, maze->words)
        if (sok_grid_has(&solution->start.grid, cell, SOK_CELL_BOX))
            bits_add(boxes, cell);
    int player = solution->start.player, last_box = SOK_NO_CELL;
    const char *letter = solution->letters;
    for (; *letter && clues->winnable.count < most && budget_spend(budget, 1); letter++) {
        int offset = maze->offsets[sok_move_direction(*letter)];
        player += offset;
        if (!sok_move_is_push(*letter))
            continue;
        if (player != last_box) {
            budget_spend(budget, maze->size);
            add_target(clues, maze, boxes, player - offset, reach);
        }
        last_box = player + offset;
        bits_move(boxes, player, last_box);
    }
    if (!*letter)
        add_target(clues, maze, boxes, player, reach);
    free(boxes);
}

/* Going back through the game, a box is a suspect if it still stands where a push left it. */
static Ints last_pushed(const Maze *maze, const char *letters)
{
    Ints suspects = {0};
    Word *unseen = alloc_copy(maze->targets[BACKWARD], (size_t)maze->words * sizeof(Word));
    int player = maze->player, length = (int)strlen(letters);
    for (int i = length - 1; i >= MAX(length - RECENT_MOVES, 0); i--) {
        int offset = maze->offsets[sok_move_direction(letters[i])], box = player + offset;
        if (sok_move_is_push(letters[i]) && bits_has(unseen, box) &&
            suspects.count < MOST_SUSPECTS) {
            bits_flip(unseen, box);
            ARRAY_PUSH(&suspects, box);
        }
        player -= offset;
    }
    free(unseen);
    return suspects;
}

static void add_pattern(Clues *clues, const Maze *maze, const LostSet *lost)
{
    Word *boxes = maze_set_of(maze, &lost->boxes), *reach = maze_new_sets(maze, 1);
    maze_reach(maze, boxes, lost->player, reach);
    patterns_add(&clues->lost, boxes, reach);
    free(boxes);
    free(reach);
}

Clues gather_clues(const Maze *maze, const Knowledge *knowledge, const char *letters,
                   Budget *budget)
{
    Clues clues = {.winnable = node_store_new(maze, budget),
                   .lost = patterns_new(maze, budget),
                   .suspects = last_pushed(maze, letters)};
    /* The latest were found for positions nearest to this one. */
    for (int i = knowledge->solutions.count - 1; i >= 0; i--)
        if (budget_spend(budget, maze->size))
            add_targets_along(&clues, maze, &knowledge->solutions.items[i]);
    for (int i = 0; i < knowledge->lost.count; i++)
        if (!knowledge->lost.items[i].goals.count && budget_spend(budget, maze->size))
            add_pattern(&clues, maze, &knowledge->lost.items[i]);
    return clues;
}

void gather_findings(Clues *clues, int first, Knowledge *knowledge)
{
    const Maze *maze = clues->lost.maze;
    for (int i = first; i < clues->lost.count && knowledge->lost.count < MOST_KEPT_PATTERNS; i++) {
        const Word *boxes = patterns_at(&clues->lost, i), *floor = boxes + maze->words;
        if (bits_count(boxes, maze->words) <= LARGEST_KEPT_PATTERN)
            knowledge_add_loss(knowledge, (LostSet){.boxes = maze_cells_of(maze, boxes),
                                                    .player = bits_next(floor, maze->words, 0)});
    }
    node_store_free(&clues->winnable);
    patterns_free(&clues->lost);
    ARRAY_FREE(&clues->suspects);
    free(clues->culprits);
}
