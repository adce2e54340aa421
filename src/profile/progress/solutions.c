#include "profile/progress/solutions.h"

#include "base/system.h"

const char *origin_name(Origin origin)
{
    static const char *const names[ORIGIN_COUNT] = {[ORIGIN_OWN] = "own",
                                                    [ORIGIN_HELPED] = "helped",
                                                    [ORIGIN_IMPORTED] = "imported",
                                                    [ORIGIN_SOLVER] = "solver"};
    return names[origin];
}

Solutions solutions_load(Progress *progress, const char *board)
{
    Solutions solutions = {0};
    Updates rows = progress_select(
        progress, board,
        "SELECT letters, name, date, origin, credit, kept FROM puzzle_solutions WHERE puzzle = :puzzle"
        " AND letters NOT GLOB '*[^lurdLURD]*' AND origin BETWEEN 0 AND 3 ORDER BY moves, pushes, rowid");
    for (int i = 0; i < rows.count; i++) {
        const Update *row = &rows.items[i];
        Solution solution = {.letters = row->moves, .date = row->date, .facts = row->solution};
        solution.facts.measures = sok_moves_measure(row->moves, false);
        update_split_name(row->name, &solution.name, &solution.comment);
        free(row->name);
        ARRAY_PUSH(&solutions, solution);
    }
    ARRAY_FREE(&rows); /* the solutions have their other strings */
    return solutions;
}

void solution_free(Solution *solution)
{
    free(solution->letters);
    free(solution->name);
    free(solution->comment);
    free(solution->date);
}

void solutions_free(Solutions *solutions)
{
    ARRAY_FREE_EACH(solutions, solution_free);
}

bool solution_add(Progress *progress, const SokLevel *level, const char *title,
                  const Solution *solution, bool dated_today)
{
    SokPuzzle puzzle = sok_puzzle_of(level->board);
    Update update = {.solution = solution->facts};
    bool solves = update_set_solution(&update, level, &puzzle, solution->letters);
    if (solves) {
        update.name = update_name_with_comment(solution->name, solution->comment);
        update.date = string_copy(dated_today ? date_text(system_today()).text : solution->date);
        update.solution.kept |= update.name || update.solution.origin == ORIGIN_IMPORTED;
        Updates updates = {0};
        ARRAY_PUSH(&updates, update_for_board(level->board, &puzzle, title, true));
        ARRAY_PUSH(&updates, update);
        store_update_all(progress_store(progress), &updates);
        progress_revision(progress);
    }
    free(puzzle.board);
    return solves;
}

void solution_change(Progress *progress, const char *board, const Solution *solution)
{
    Update update = {.kind = UPDATE_SOLUTION_FACTS,
                     .name = update_name_with_comment(solution->name, solution->comment),
                     .solution = solution->facts};
    update.solution.kept |= update.name != NULL;
    progress_update(progress, board, solution->letters, update);
}

void solution_delete(Progress *progress, const char *board, const char *letters)
{
    progress_update(progress, board, letters, (Update){.kind = UPDATE_NO_SOLUTION});
}
