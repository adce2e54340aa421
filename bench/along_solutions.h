/* Whether the coach is ever wrong: no position along a stored solution may be called lost. */
#pragma once

#include "system_set.h"

#include "core/cells.h"
#include "core/moves.h"
#include "solver/board/preprocess.h"
#include "solver/coach/verdict.h"
#include "solver/deadlock/detector.h"

enum { ASKING_STEPS = 300 };

typedef struct {
    int solutions, positions, called_lost;
} Asked;

/* So short a verdict ends before the searches that use the slow proof have a turn. */
static bool slow_proof_calls_lost(Detector *detector, Macro *macro, const SokPosition *position,
                                  int moved)
{
    Ints cells = cells_with(&position->grid, SOK_CELL_BOX);
    Word *boxes = maze_set_of(detector->maze, &cells);
    *detector->budget = budget_new((Limits){.steps = ASKING_STEPS});
    bool lost = detector_finds_pattern(detector, FORWARD, boxes, position->player, moved, macro);
    free(boxes);
    ARRAY_FREE(&cells);
    return lost;
}

/* The solution is withheld, and so is each that the coach finds, or it would have nothing to prove.
 * The losses that it learns are kept, so that a wrong one shows at a later push. */
static void ask_along(const SokLevel *level, const char *solution, int number, Asked *asked)
{
    Maze *maze = maze_new(&level->start, false);
    Budget budget = budget_new((Limits){0});
    Detector detector = detector_new(maze, &budget);
    Macro *macro = macro_new(maze);
    Knowledge knowledge = {0};
    SokPosition position = sok_position_copy(&level->start);
    Text letters = {0};
    for (int i = 0; solution[i]; i++) {
        SokDirection direction = sok_move_direction(solution[i]);
        SokStep step = sok_position_step(&position, direction);
        text_add_char(&letters, sok_move_letter(direction, step));
        if (step != SOK_STEP_PUSH)
            continue;
        Winnability verdict =
            verdict_find(level, text_string(&letters), &knowledge, (Limits){.steps = ASKING_STEPS});
        known_solutions_free(&knowledge.solutions);
        asked->positions++;
        int moved = position.player + maze->offsets[direction];
        if (verdict == WINNABILITY_LOST ||
            slow_proof_calls_lost(&detector, macro, &position, moved)) {
            asked->called_lost++;
            printf("level %d is called lost after move %d\n", number, i + 1);
        }
    }
    asked->solutions++;
    text_free(&letters);
    sok_position_free(&position);
    knowledge_free(&knowledge);
    macro_free(macro);
    detector_free(&detector);
    maze_free(maze);
}

/* Returns how many positions were called lost. */
static int ask_along_set(const char *name)
{
    Collection *set = system_set(name);
    Asked asked = {0};
    for (int i = 0; i < set->entries.count; i++) {
        SokLevel *level = entry_level(&set->entries.items[i], NULL);
        char *solution = level ? entry_solution(&set->entries.items[i], level) : NULL;
        if (solution)
            ask_along(level, solution, i + 1, &asked);
        free(solution);
        sok_level_free(level);
    }
    printf("%-14s %d solutions, %d positions, %d called lost\n", name, asked.solutions,
           asked.positions, asked.called_lost);
    fflush(stdout);
    collection_free(set);
    return asked.called_lost;
}
