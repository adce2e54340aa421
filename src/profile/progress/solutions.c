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
    enum { LETTERS, NAME, DATE, ORIGIN, CREDIT, KEPT };
    Solutions solutions = {0};
    SokPuzzle puzzle = sok_puzzle_of(board);
    Database *database = store_database(progress_store(progress));
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT letters, name, date, origin, credit, kept FROM puzzle_solutions WHERE puzzle = ?"
        " AND letters NOT GLOB '*[^lurdLURD]*' AND origin BETWEEN 0 AND 3 ORDER BY moves, pushes, rowid",
        "s", puzzle.board);
    while (database_next_row(database, row)) {
        char *letters = database_copy_text(row, LETTERS);
        sok_moves_turn(letters, sok_symmetry_inverse(puzzle.symmetry));
        SolutionFacts facts = {.origin = (Origin)sqlite3_column_int(row, ORIGIN),
                               .credit = (Credit)sqlite3_column_int(row, CREDIT),
                               .kept = sqlite3_column_int(row, KEPT),
                               .measures = sok_moves_measure(letters, false)};
        Solution solution = {
            .letters = letters, .date = database_copy_text(row, DATE), .facts = facts};
        update_split_name((const char *)sqlite3_column_text(row, NAME), &solution.name,
                          &solution.comment);
        ARRAY_PUSH(&solutions, solution);
    }
    free(puzzle.board);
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
    for (int i = 0; i < solutions->count; i++)
        solution_free(&solutions->items[i]);
    ARRAY_FREE(solutions);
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

static void update_solution(Progress *progress, const char *board, const char *letters,
                            Update update)
{
    SokPuzzle puzzle = sok_puzzle_of(board);
    update.puzzle = puzzle.board;
    update.moves = update_turn_moves(letters, &puzzle);
    store_update(progress_store(progress), update);
    progress_revision(progress);
}

void solution_change(Progress *progress, const char *board, const Solution *solution)
{
    Update update = {.kind = UPDATE_SOLUTION_FACTS,
                     .name = update_name_with_comment(solution->name, solution->comment),
                     .solution = solution->facts};
    update.solution.kept |= update.name != NULL;
    update_solution(progress, board, solution->letters, update);
}

void solution_delete(Progress *progress, const char *board, const char *letters)
{
    update_solution(progress, board, letters, (Update){.kind = UPDATE_NO_SOLUTION});
}
