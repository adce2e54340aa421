#include "solver/board/answer.h"

#include "core/moves.h"
#include "core/walk.h"

static SolveStatus add_push(SokPosition *now, SokWalker *walker, Push push, Text *letters,
                            Budget *budget)
{
    int behind = push.cell - sok_grid_offset(&now->grid, push.direction);
    int64_t steps = sok_walker_walk(walker, now->player, behind);
    if (steps < 0)
        return SOLVE_UNSOLVABLE;
    text_add(letters, sok_walker_letters(walker));
    now->player = behind;
    if (sok_position_step(now, push.direction) != SOK_STEP_PUSH)
        return SOLVE_UNSOLVABLE;
    text_add_char(letters, sok_move_letter(push.direction, SOK_STEP_PUSH));
    if (letters->length > MIN(SOK_MOVES_LIMIT, budget->bytes_left / 2))
        return SOLVE_MEMORY;
    /* Finding a walk visits at most the diamond of cells that are as near. */
    int64_t visited = MIN(2 * (steps + 1) * (steps + 1), now->grid.size);
    return budget_spend(budget, visited) ? SOLVE_SOLVED : SOLVE_TIMEOUT;
}

SolveStatus answer_add_moves(const SokPosition *position, const Pushes *pushes, int finish,
                             const Budget *budget, Text *letters)
{
    Budget overtime = budget_overtime(budget);
    SokPosition now = sok_position_copy(position);
    SokWalker *walker = sok_walker_new(&now.grid);
    SolveStatus status = SOLVE_SOLVED;
    for (int i = 0; i < pushes->count && status == SOLVE_SOLVED; i++)
        status = add_push(&now, walker, pushes->items[i], letters, &overtime);
    if (status == SOLVE_SOLVED && finish != SOK_NO_CELL) {
        if (sok_walker_walk(walker, now.player, finish) < 0)
            status = SOLVE_UNSOLVABLE;
        else
            text_add(letters, sok_walker_letters(walker));
    }
    sok_walker_free(walker);
    sok_position_free(&now);
    return status;
}

Answer answer_from_letters(const SokPosition *position, char *letters)
{
    SokOutcome outcome = sok_moves_replay(position, letters);
    if (outcome.verdict != SOK_VERDICT_SOLVED) {
        free(letters);
        return (Answer){.status = SOLVE_UNSOLVABLE};
    }
    return (Answer){.status = SOLVE_SOLVED,
                    .letters = letters,
                    .moves = outcome.moves,
                    .pushes = outcome.pushes};
}

Answer answer_from_pushes(const SokPosition *position, const Pushes *pushes, const Budget *budget)
{
    Text letters = {0};
    SolveStatus status = answer_add_moves(position, pushes, SOK_NO_CELL, budget, &letters);
    if (status == SOLVE_SOLVED)
        return answer_from_letters(position, text_take(&letters));
    text_free(&letters);
    return (Answer){.status = status};
}
