#include "solver/answer.h"

#include "core/walk.h"

static SolveStatus add_push(Position *now, Walker *walker, Push push, Text *letters, Budget *budget)
{
    int behind = push.cell - grid_offset(&now->grid, push.direction);
    int64_t steps = walker_walk(walker, now->player, behind, letters);
    if (steps < 0)
        return SOLVE_UNSOLVABLE;
    now->player = behind;
    if (position_step(now, push.direction) != STEP_PUSH)
        return SOLVE_UNSOLVABLE;
    text_add_char(letters, move_letter(push.direction, STEP_PUSH));
    if (letters->length > MIN(MOVES_LIMIT, budget->bytes_left / 2))
        return SOLVE_MEMORY;
    /* Finding a walk visits at most the diamond of cells that are as near. */
    int64_t visited = MIN(2 * (steps + 1) * (steps + 1), now->grid.size);
    return budget_spend(budget, visited) ? SOLVE_SOLVED : SOLVE_TIMEOUT;
}

Answer answer_from_pushes(const Position *position, const Pushes *pushes, const Budget *budget)
{
    Budget overtime = budget_overtime(budget);
    Position now = position_copy(position);
    Walker *walker = walker_new(&now.grid);
    Text text = {0};
    SolveStatus status = SOLVE_SOLVED;
    for (int i = 0; i < pushes->count && status == SOLVE_SOLVED; i++)
        status = add_push(&now, walker, pushes->items[i], &text, &overtime);
    walker_free(walker);
    position_free(&now);

    char *letters = text_take(&text);
    if (status == SOLVE_SOLVED) {
        Outcome outcome = moves_replay(position, letters);
        if (outcome.verdict == VERDICT_SOLVED)
            return (Answer){SOLVE_SOLVED, letters, outcome.moves, outcome.pushes};
        status = SOLVE_UNSOLVABLE;
    }
    free(letters);
    return (Answer){status};
}
