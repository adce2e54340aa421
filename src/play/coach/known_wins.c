#include "play/coach/known_wins.h"

enum { MOST_OF_THE_PLAYERS = 6 };

/* Takes the letters, which may be NULL. */
static bool add(Knowledge *knowledge, const SokLevel *level, char *letters)
{
    KnownSolutions *known = &knowledge->solutions;
    bool is_new = letters && sok_moves_replay(&level->start, letters).verdict == SOK_VERDICT_SOLVED;
    for (int i = 0; is_new && i < known->count; i++)
        is_new = !string_equals(known->items[i].letters, letters);
    if (is_new)
        known_solutions_add(known, &level->start, letters);
    free(letters);
    return is_new;
}

bool known_wins_add_stored(Knowledge *knowledge, const Session *session)
{
    bool added = add(knowledge, session->level, entry_solution(&session->entry, session->level));
    if (!session->pack || !session->standing.solved)
        return added;
    Solutions own = solutions_load(session->progress, session->level->board);
    for (int i = 0; i < MIN(own.count, MOST_OF_THE_PLAYERS); i++)
        added |= add(knowledge, session->level, string_copy(own.items[i].letters));
    solutions_free(&own);
    return added;
}

bool known_wins_add_played(Knowledge *knowledge, const Session *session)
{
    return add(knowledge, session->level, sok_game_played(session->now.game));
}
