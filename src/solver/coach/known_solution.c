#include "solver/coach/known_solution.h"

#include "base/text.h"
#include "core/moves.h"
#include "core/walk.h"
#include "solver/board/budget.h"

enum { MOST_KNOWN = 64, ALWAYS_KEPT = 4 /* the stored solutions, which are added first */ };

static void solution_free(KnownSolution *solution)
{
    sok_position_free(&solution->start);
    free(solution->letters);
}

static bool is_known(const KnownSolutions *known, const SokPosition *start, const char *letters)
{
    for (int i = 0; i < known->count; i++) {
        const KnownSolution *solution = &known->items[i];
        if (solution->start.player == start->player && strcmp(solution->letters, letters) == 0 &&
            memcmp(solution->start.grid.cells, start->grid.cells, (size_t)start->grid.size) == 0)
            return true;
    }
    return false;
}

/* Takes the letters, whose capitals are right. */
static void keep(KnownSolutions *known, const SokPosition *start, char *letters)
{
    if (is_known(known, start, letters)) {
        free(letters);
        return;
    }
    if (known->count == MOST_KNOWN) {
        solution_free(&known->items[ALWAYS_KEPT]);
        ARRAY_REMOVE(known, ALWAYS_KEPT);
    }
    ARRAY_PUSH(known, (KnownSolution){.start = sok_position_copy(start), .letters = letters});
}

void known_solutions_add(KnownSolutions *known, const SokPosition *start, const char *letters)
{
    char *copy = string_copy(letters);
    sok_moves_replay(start, copy);
    keep(known, start, copy);
}

void known_solutions_merge(KnownSolutions *into, const KnownSolutions *others)
{
    for (int i = 0; i < others->count; i++)
        keep(into, &others->items[i].start, string_copy(others->items[i].letters));
}

void known_solutions_free(KnownSolutions *known)
{
    ARRAY_FREE_EACH(known, solution_free);
}

static int count_pushes(const char *letters)
{
    int pushes = 0;
    for (; *letters; letters++)
        pushes += sok_move_is_push(*letters);
    return pushes;
}

/* Joins the solution at the last push that finds the same boxes, with the player on the same side.
 */
static char *join(const KnownSolution *solution, const SokPosition *position, const int *distance)
{
    const SokGrid *wanted = &position->grid;
    int astray = 0, player = solution->start.player, stand = SOK_NO_CELL;
    for (int cell = 0; cell < wanted->size; cell++)
        astray += sok_grid_has(&solution->start.grid, cell, SOK_CELL_BOX) &&
                  !sok_grid_has(wanted, cell, SOK_CELL_BOX);
    const char *rest = NULL;
    for (const char *letter = solution->letters; *letter; letter++) {
        int offset = sok_grid_offset(wanted, sok_move_direction(*letter));
        if (sok_move_is_push(*letter) && !astray && distance[player] >= 0) {
            rest = letter;
            stand = player;
        }
        player += offset;
        if (sok_move_is_push(*letter))
            astray += sok_grid_has(wanted, player, SOK_CELL_BOX) -
                      sok_grid_has(wanted, player + offset, SOK_CELL_BOX);
    }
    char *walk = rest ? sok_walk_to(position, stand) : NULL,
         *letters = rest ? string_format("%s%s", string_or(walk, ""), rest) : NULL;
    free(walk);
    return letters;
}

char *known_solutions_follow(const KnownSolutions *known, const SokPosition *position)
{
    int *distance =
        sok_grid_distances(&position->grid, position->player, SOK_CELL_WALL | SOK_CELL_BOX);
    char *best = NULL;
    for (int i = 0; i < known->count; i++) {
        char *letters = join(&known->items[i], position, distance);
        if (letters && (!best || count_pushes(letters) < count_pushes(best)))
            string_take(&best, letters);
        else
            free(letters);
    }
    free(distance);
    return best;
}

bool known_solutions_pass_through(const KnownSolutions *known, const SokPosition *position,
                                  Budget *budget)
{
    int *distance =
        sok_grid_distances(&position->grid, position->player, SOK_CELL_WALL | SOK_CELL_BOX);
    bool found = false;
    for (int i = 0; i < known->count && !found; i++) {
        const KnownSolution *solution = &known->items[i];
        if (!budget_spend(budget, position->grid.size + (int64_t)strlen(solution->letters)))
            break;
        char *letters = join(solution, position, distance);
        found = letters;
        free(letters);
    }
    free(distance);
    return found;
}

Hint hint_new(const SokPosition *position, const char *solution)
{
    Hint hint = {0};
    size_t length = 0;
    int player = position->player;
    for (size_t i = 0; solution[i]; i++) {
        int offset = sok_grid_offset(&position->grid, sok_move_direction(solution[i]));
        player += offset;
        if (!sok_move_is_push(solution[i]))
            continue;
        if (!hint.cells.count)
            ARRAY_PUSH(&hint.cells, player);
        if (ARRAY_LAST(&hint.cells) != player)
            break;
        ARRAY_PUSH(&hint.cells, player + offset);
        length = i + 1;
    }
    hint.letters = slice_copy((Slice){solution, length});
    return hint;
}

void hint_free(Hint *hint)
{
    ARRAY_FREE(&hint->cells);
    string_set(&hint->letters, NULL);
}
