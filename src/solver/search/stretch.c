#include "solver/search/stretch.h"

#include "core/measures.h"
#include "solver/board/answer.h"

static int box_lines_of(const char *letters)
{
    return sok_moves_measure(letters, false).of[SOK_MEASURE_BOX_LINES];
}

static bool is_better(Aim aim, const Answer *rival, const Answer *best)
{
    if (aim == FEWEST_BOX_LINES) {
        int saved = box_lines_of(best->letters) - box_lines_of(rival->letters);
        if (saved)
            return saved > 0;
    }
    Measure measure = measure_for(aim) == BY_PUSHES ? BY_PUSHES_THEN_MOVES : BY_MOVES;
    return measure_cost(measure, (Length){.moves = rival->moves, .pushes = rival->pushes}) <
           measure_cost(measure, (Length){.moves = best->moves, .pushes = best->pushes});
}

static int end_of(const Stretch *stretch)
{
    return stretch->best.moves - stretch->moves_after;
}

/* The solution with these pushes in the stretch, and the shortest walks between them. */
static Answer splice(const Stretch *stretch, const Pushes *pushes, const Budget *budget)
{
    Text letters = {0};
    text_add_bytes(&letters, stretch->best.letters, (size_t)stretch->how.first);
    SolveStatus status =
        answer_add_moves(&stretch->level, pushes, stretch->finish, budget, &letters);
    text_add(&letters, stretch->best.letters + end_of(stretch));
    if (status == SOLVE_SOLVED && letters.length <= SOK_MOVES_LIMIT)
        return answer_from_letters(stretch->start, text_take(&letters));
    text_free(&letters);
    return (Answer){.status = SOLVE_UNSOLVABLE};
}

static bool keep_if_better(Stretch *stretch, const Pushes *pushes, const Budget *budget)
{
    Answer rival = splice(stretch, pushes, budget);
    if (!rival.letters || !is_better(stretch->how.aim, &rival, &stretch->best)) {
        free(rival.letters);
        return false;
    }
    free(stretch->best.letters);
    stretch->best = rival;
    if (stretch->how.gains)
        gains_post(stretch->how.gains, rival.letters);
    return true;
}

bool stretch_offer(Stretch *stretch, Pushes pushes, const Budget *budget)
{
    bool better = keep_if_better(stretch, &pushes, budget);
    ARRAY_FREE(better ? &stretch->pushes : &pushes);
    if (better)
        stretch->pushes = pushes;
    return better;
}

int64_t stretch_cost(const Stretch *stretch, Measure measure)
{
    Length length = {.moves = end_of(stretch) - stretch->how.first,
                     .pushes = stretch->best.pushes - stretch->pushes_outside};
    if (measure == BY_BOX_LINES) {
        char *own =
            slice_copy((Slice){stretch->best.letters + stretch->how.first, (size_t)length.moves});
        length.box_lines = box_lines_of(own);
        free(own);
    }
    return measure_cost(measure, length);
}

static void play_moves_before(Stretch *stretch, Budget *budget)
{
    stretch->level = sok_position_copy(stretch->start);
    for (int i = 0; i < stretch->how.first && budget_spend_round(budget, (size_t)i); i++) {
        SokDirection direction = sok_move_direction(stretch->best.letters[i]);
        stretch->pushes_outside += sok_position_step(&stretch->level, direction) == SOK_STEP_PUSH;
    }
}

static void finish_at(Stretch *stretch, const SokPosition *end)
{
    SokPosition *level = &stretch->level;
    stretch->finish = end->player;
    stretch->pushes_outside = stretch->best.pushes - stretch->pushes.count;
    level->placed = 0;
    for (int cell = 0; cell < level->grid.size; cell++) {
        bool goal = sok_grid_has(&end->grid, cell, SOK_CELL_BOX);
        sok_grid_set(&level->grid, cell, SOK_CELL_GOAL, goal);
        level->placed += goal && sok_grid_has(&level->grid, cell, SOK_CELL_BOX);
    }
}

/* A stretch that no moves follow ends at its first win. */
static void list_pushes(Stretch *stretch, Budget *budget)
{
    Pushes *pushes = &stretch->pushes;
    SokPosition now = sok_position_copy(&stretch->level);
    ARRAY_RESERVE(pushes, stretch->best.pushes);
    for (int i = stretch->how.first; i < end_of(stretch) && budget_spend_round(budget, (size_t)i);
         i++) {
        if (!stretch->moves_after && sok_position_is_solved(&now, pushes->count))
            break;
        SokDirection direction = sok_move_direction(stretch->best.letters[i]);
        if (sok_position_step(&now, direction) == SOK_STEP_PUSH)
            ARRAY_PUSH(pushes, (Push){.cell = now.player, .direction = direction});
    }
    if (stretch->moves_after)
        finish_at(stretch, &now);
    sok_position_free(&now);
}

bool stretch_open(Stretch *stretch, const SokPosition *start, const char *letters,
                  OptimizeRequest how, Budget *budget)
{
    Answer best = {.status = SOLVE_SOLVED, .letters = string_copy(letters)};
    SokOutcome given = sok_moves_replay(start, best.letters);
    best.moves = given.moves;
    best.pushes = given.pushes;
    how.end = how.end ? CLAMP(how.end, 0, given.moves) : given.moves;
    how.first = CLAMP(how.first, 0, how.end);
    *stretch = (Stretch){.start = start,
                         .best = best,
                         .how = how,
                         .moves_after = given.moves - how.end,
                         .finish = SOK_NO_CELL};
    if (!given.pushes || how.first == how.end)
        return false;

    /* The best solution and its rival, each as moves and as pushes; and the caller's moves. */
    size_t bytes = 3 * (size_t)given.moves + 2 * (size_t)given.pushes * sizeof(Push);
    if (!budget_charge(budget, bytes))
        return false;
    stretch->bytes = bytes;
    Budget overtime = budget_overtime(budget);
    play_moves_before(stretch, &overtime);
    if (!overtime.expired)
        list_pushes(stretch, &overtime);
    if (overtime.expired)
        return false;
    keep_if_better(stretch, &stretch->pushes, budget);
    budget_look_at_clock(budget);
    return !budget->expired;
}

Answer stretch_close(Stretch *stretch, Budget *budget)
{
    budget->bytes_left += stretch->bytes;
    sok_position_free(&stretch->level);
    ARRAY_FREE(&stretch->pushes);
    return stretch->best;
}
