#include "solver/coach/verdict.h"

#include "core/cells.h"
#include "solver/board/answer.h"
#include "solver/board/preprocess.h"
#include "solver/coach/gather_clues.h"
#include "solver/search/portfolio.h"
#include "solver/solver.h"

static const double polish_seconds = 0.03;

static void note_all_boxes_lost(const SokPosition *position, Knowledge *knowledge)
{
    LostSet lost = {.boxes = cells_with(&position->grid, SOK_CELL_BOX), .player = position->player};
    knowledge_add_loss(knowledge, lost);
}

/* The pushes lead to a win, or to a known solution. NULL if there is no time to write them out. */
static char *way_by(const SokPosition *position, const Pushes *pushes, const Knowledge *knowledge,
                    const Budget *budget)
{
    Text letters = {0};
    if (answer_add_moves(position, pushes, SOK_NO_CELL, budget, &letters) != SOLVE_SOLVED) {
        text_free(&letters);
        return NULL;
    }
    SokPosition reached = sok_position_copy(position);
    for (const char *letter = text_string(&letters); *letter; letter++)
        sok_move_redo(&reached, *letter, false);
    bool won = sok_position_is_solved(&reached, pushes->count);
    char *rest = won ? NULL : known_solutions_follow(&knowledge->solutions, &reached);
    text_add(&letters, string_or(rest, ""));
    free(rest);
    sok_position_free(&reached);
    Answer answer = answer_from_letters(position, text_take(&letters));
    if (!answer.letters)
        abort(); /* never show a wrong answer */
    return answer.letters;
}

static Winnability keep_way(const SokPosition *position, char *way, Knowledge *knowledge,
                            Limits limits)
{
    if (!way)
        return WINNABILITY_UNKNOWN;
    limits.seconds = MIN(limits.seconds, polish_seconds);
    limits.threads = 1;
    Answer polished = optimize(position, way, FEWEST_PUSHES, limits);
    known_solutions_add(&knowledge->solutions, position, polished.letters);
    free(polished.letters);
    free(way);
    return WINNABILITY_WINNABLE;
}

static Winnability search(const SokPosition *position, const Maze *maze, const char *letters,
                          Knowledge *knowledge, Limits limits)
{
    Budget budget = budget_new(limits);
    if (!budget_charge_tables(&budget, maze->size))
        return WINNABILITY_UNKNOWN;
    Clues clues = gather_clues(maze, knowledge, letters, &budget);
    int patterns_known = clues.lost.count;
    Pushes pushes = {0};
    SolveStatus status = portfolio_search(maze, &clues, limits.threads, &budget, &pushes);
    if (status == SOLVE_UNSOLVABLE && clues.culprits)
        knowledge_add_loss(knowledge,
                           (LostSet){.boxes = maze_cells_of(maze, clues.culprits),
                                     .goals = maze_cells_of(maze, clues.culprits + maze->words),
                                     .player = position->player});
    else if (status == SOLVE_UNSOLVABLE)
        note_all_boxes_lost(position, knowledge);
    gather_findings(&clues, patterns_known, knowledge);
    Winnability winnability = status == SOLVE_UNSOLVABLE ? WINNABILITY_LOST : WINNABILITY_UNKNOWN;
    if (status == SOLVE_SOLVED)
        winnability = keep_way(position, way_by(position, &pushes, knowledge, &budget), knowledge,
                               limits_time_share(limits, budget.deadline, 1));
    ARRAY_FREE(&pushes);
    return winnability;
}

static Winnability decide(const SokPosition *position, bool pushed, const char *letters,
                          Knowledge *knowledge, Limits limits)
{
    double deadline = limits_deadline(limits);
    if (sok_position_is_solved(position, pushed))
        return WINNABILITY_WINNABLE;
    if (knowledge_loss_in(knowledge, position))
        return WINNABILITY_LOST;
    Budget budget = budget_new(limits);
    if (known_solutions_pass_through(&knowledge->solutions, position, &budget))
        return WINNABILITY_WINNABLE;
    Maze *maze = maze_new(position, pushed);
    Winnability winnability = WINNABILITY_LOST;
    if (maze->hopeless)
        note_all_boxes_lost(position, knowledge);
    else
        winnability =
            search(position, maze, letters, knowledge, limits_time_share(limits, deadline, 1));
    maze_free(maze);
    return winnability;
}

Winnability verdict_find(const SokLevel *level, const char *letters, Knowledge *knowledge,
                         Limits limits)
{
    SokPosition position = sok_position_copy(&level->start);
    bool pushed = false;
    for (const char *letter = letters; *letter; letter++) {
        sok_move_redo(&position, *letter, false);
        pushed |= sok_move_is_push(*letter);
    }
    Winnability winnability = decide(&position, pushed, letters, knowledge, limits);
    sok_position_free(&position);
    return winnability;
}
