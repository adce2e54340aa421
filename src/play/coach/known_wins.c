#include "play/coach/known_wins.h"

enum { MOST_OF_THE_PLAYERS = 6 };

static bool add(Knowledge *knowledge, const SokLevel *level, char *letters)
{
    KnownSolutions *known = &knowledge->solutions;
    if (!letters || sok_moves_replay(&level->start, letters).verdict != SOK_VERDICT_SOLVED)
        return false;
    for (int i = 0; i < known->count; i++)
        if (string_equals(known->items[i].letters, letters))
            return false;
    known_solutions_add(known, &level->start, letters);
    return true;
}

bool known_wins_add_stored(Knowledge *knowledge, const Session *session)
{
    char *letters = entry_solution(&session->entry, session->level);
    bool added = add(knowledge, session->level, letters);
    free(letters);
    if (!session->pack || !session->standing.solved)
        return added;
    Solutions own = solutions_load(session->progress, session->level->board);
    for (int i = 0; i < MIN(own.count, MOST_OF_THE_PLAYERS); i++)
        added |= add(knowledge, session->level, own.items[i].letters);
    solutions_free(&own);
    return added;
}

bool known_wins_add_played(Knowledge *knowledge, const Session *session)
{
    char *letters = sok_game_played(session->now.game);
    bool added = add(knowledge, session->level, letters);
    free(letters);
    return added;
}
