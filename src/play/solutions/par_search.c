#include "play/solutions/par_search.h"

#include "edit/par_note.h"
#include "solver/solver.h"

SolveStatus par_search_for(Entry *entry, const SokLevel *level, Aim aim, Limits limits)
{
    Answer answer = solve_neatly(&level->start, false, aim, limits);
    par_note_offer(entry, answer.letters);
    free(answer.letters);
    return answer.status;
}

bool par_search(Entry *entry, Limits limits)
{
    SokLevel *level = entry_level(entry, NULL);
    if (!level)
        return false;
    bool proven = par_search_for(entry, level, FEWEST_PUSHES, limits) == SOLVE_SOLVED &&
                  par_search_for(entry, level, FEWEST_MOVES, limits) == SOLVE_SOLVED;
    char *stored = entry_solution(entry, level);
    par_note_offer(entry, stored);
    if (!stored)
        par_search_for(entry, level, ANY_SOLUTION, limits);
    free(stored);
    sok_level_free(level);
    return proven;
}

void par_search_briefly(Entry *entry)
{
    par_search(entry, (Limits){.steps = 2000, .seconds = 0.1});
}
