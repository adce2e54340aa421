#include "profile/progress/par.h"

#include "formats/model/saved_moves.h"

Par par_of(const Entry *entry)
{
    char *note = entry_note(entry, "Par:"), *slash = note ? strchr(note, '/') : NULL;
    Par par;
    if (slash)
        *slash = '\0';
    bool given = slash && string_to_int(note, 1, SOK_MOVES_LIMIT, &par.moves) &&
                 string_to_int(slash + 1, 1, SOK_MOVES_LIMIT, &par.pushes);
    free(note);
    return given ? par : (Par){0};
}

bool par_is_held(Par par, Standing standing, Award award)
{
    if (award == AWARD_SOLVED)
        return standing.solved;
    if (!standing.solved || standing.helped)
        return false;
    return award == AWARD_PUSHES ? standing.fewest_pushes.pushes <= par.pushes
                                 : standing.fewest_moves.moves <= par.moves;
}

int par_stars(Par par, Standing standing)
{
    int stars = 0;
    for (Award award = 0; award < AWARD_COUNT; award++)
        stars += par_is_held(par, standing, award);
    return stars;
}

bool par_takes_two_runs(const Entry *entry, const SokLevel *level)
{
    Par par = par_of(entry);
    bool pushes = false, moves = false, both = false;
    for (int i = 0; par.moves && i < entry->games.count; i++) {
        char *letters = saved_moves_solution(entry->games.items[i].moves, &level->start);
        if (!letters)
            continue;
        SokOutcome run = sok_moves_replay(&level->start, letters);
        pushes |= run.pushes <= par.pushes;
        moves |= run.moves <= par.moves;
        both |= run.pushes <= par.pushes && run.moves <= par.moves;
        free(letters);
    }
    return pushes && moves && !both;
}
