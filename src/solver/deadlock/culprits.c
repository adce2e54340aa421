#include "solver/deadlock/culprits.h"

#include "solver/deadlock/losing_groups.h"

enum { FIRST_EFFORT = 16, MOST_EFFORT = 1 << 14, PLAIN_GROUP = 4, GROUP_STEPS = 40000 };

FewOutcome culprits_test(FewBoxes *few, const Word *boxes, const Word *goals, int effort)
{
    FewOutcome outcome = FEW_UNDECIDED;
    for (Exits exits = EXIT_AT_GOALS; exits < EXIT_KINDS && outcome != FEW_LOST; exits++)
        outcome = few_boxes_search(
            few, (FewQuery){.boxes = boxes, .goals = goals, .exits = exits, .effort = effort});
    return outcome;
}

typedef struct {
    FewBoxes *few;
    const Maze *maze;
    Budget *budget;
    Word *boxes, *goals;
    Word *trial, *trial_goals;
    Word *needed; /* boxes without which the rest are free */
} Paring;

/* A box that is taken away might be on its goal, so that goal leaves the proof too. */
static void drop_boxes(Paring *paring, int run, int effort)
{
    int words = paring->maze->words;
    for (int box = bits_next(paring->boxes, words, 0); box >= 0 && !paring->budget->expired;) {
        int first = box, dropped = 0;
        bits_copy(paring->trial, paring->boxes, words);
        bits_copy(paring->trial_goals, paring->goals, words);
        for (; box >= 0 && dropped < run; box = bits_next(paring->boxes, words, box + 1)) {
            if (bits_has(paring->needed, box))
                continue;
            bits_remove(paring->trial, box);
            bits_remove(paring->trial_goals, box);
            dropped++;
        }
        if (!dropped)
            return;
        FewOutcome outcome = culprits_test(paring->few, paring->trial, paring->trial_goals, effort);
        if (outcome == FEW_LOST) {
            bits_copy(paring->boxes, paring->trial, words);
            bits_copy(paring->goals, paring->trial_goals, words);
        }
        while (bits_has(paring->needed, first))
            first = bits_next(paring->boxes, words, first + 1);
        if (outcome == FEW_FREE && run == 1)
            bits_add(paring->needed, first);
    }
}

static void drop_goals(Paring *paring, int effort)
{
    int words = paring->maze->words;
    bits_clear(paring->trial_goals, words);
    if (culprits_test(paring->few, paring->boxes, paring->trial_goals, effort) == FEW_LOST) {
        bits_clear(paring->goals, words);
        return;
    }
    bits_copy(paring->trial_goals, paring->goals, words);
    EACH_BIT (goal, paring->trial_goals, words) {
        if (paring->budget->expired)
            return;
        bits_flip(paring->goals, goal);
        if (culprits_test(paring->few, paring->boxes, paring->goals, effort) != FEW_LOST)
            bits_flip(paring->goals, goal);
    }
}

/* Taking boxes away can end at a large set that needs them all, though a small one loses too. */
static void look_for_smaller_group(Paring *paring, int most_boxes)
{
    const Maze *maze = paring->maze;
    Ints suspects = maze_cells_of(maze, paring->boxes);
    LosingGroups *groups = losing_groups_new(paring->few, maze, &suspects, most_boxes);
    FewOutcome outcome = FEW_UNDECIDED;
    int64_t end = paring->budget->steps + GROUP_STEPS;
    while (outcome == FEW_UNDECIDED && paring->budget->steps < end && !paring->budget->expired)
        outcome = losing_groups_try_next(groups, paring->budget);
    if (outcome == FEW_LOST) {
        bits_copy(paring->boxes, losing_groups_last(groups), maze->words);
        bits_copy(paring->goals, losing_groups_last(groups) + maze->words, maze->words);
        bits_clear(paring->needed, maze->words);
    }
    losing_groups_free(groups);
    ARRAY_FREE(&suspects);
}

/* The least effort that proves what is left, so that no time goes on searches that end sooner. */
static int effort_needed(Paring *paring)
{
    int effort = FIRST_EFFORT;
    while (effort < MOST_EFFORT && !paring->budget->expired &&
           culprits_test(paring->few, paring->boxes, paring->goals, effort) != FEW_LOST)
        effort *= 4;
    return effort;
}

void culprits_pare_boxes(FewBoxes *few, const Maze *maze, Word *boxes, Word *goals, Budget *budget)
{
    Paring paring = {.few = few, .maze = maze, .budget = budget, .boxes = boxes, .goals = goals};
    maze_share_sets(maze, (Word * *[]){&paring.trial, &paring.trial_goals, &paring.needed, NULL});
    for (int run = bits_count(boxes, maze->words) / 2; run > 1; run /= 2)
        drop_boxes(&paring, run, FIRST_EFFORT);
    drop_boxes(&paring, 1, FIRST_EFFORT);
    if (bits_count(boxes, maze->words) > PLAIN_GROUP)
        look_for_smaller_group(&paring, MIN(bits_count(boxes, maze->words) - 1, 2 * PLAIN_GROUP));
    for (int effort = FIRST_EFFORT; effort <= MOST_EFFORT && !budget->expired; effort *= 4)
        drop_boxes(&paring, 1, effort);
    free(paring.trial);
}

void culprits_pare_goals(FewBoxes *few, const Maze *maze, Word *boxes, Word *goals, Budget *budget)
{
    Paring paring = {.few = few, .maze = maze, .budget = budget, .boxes = boxes, .goals = goals};
    paring.trial_goals = maze_new_sets(maze, 1);
    if (bits_count(goals, maze->words))
        drop_goals(&paring, 2 * effort_needed(&paring));
    free(paring.trial_goals);
}
