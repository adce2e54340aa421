#include "profile/par.h"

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

int par_stars(Par par, Standing standing)
{
    if (!standing.solved || standing.helped)
        return standing.solved;
    return 1 + (standing.fewest_pushes.pushes <= par.pushes) +
           (standing.fewest_moves.moves <= par.moves);
}
