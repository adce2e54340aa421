#include "play/session/excerpt.h"

SokPosition excerpt_position(const SokPosition *start, const char *letters, int moves)
{
    SokPosition position = sok_position_copy(start);
    for (int i = 0; i < moves; i++)
        if (sok_position_step(&position, sok_move_direction(letters[i])) == SOK_STEP_BLOCKED)
            break;
    return position;
}

char *excerpt_board(const SokLevel *level, const char *letters, int moves)
{
    SokPosition position = excerpt_position(&level->start, letters, moves);
    char *board = sok_position_to_text(&position);
    sok_position_free(&position);
    return board;
}

/* It is asked at every move of games that may be millions long, and those mostly agree. */
int moves_in_common(const char *one, const char *other, int most)
{
    if (memcmp(one, other, (size_t)most) == 0)
        return most;
    int shared = 0;
    while (one[shared] == other[shared])
        shared++;
    return shared;
}

char *excerpt_moves(const char *letters, MoveRange range)
{
    return string_format("%.*s", range.end - range.first, letters + range.first);
}

Entry excerpt_entry(const Session *session, const char *game, MoveRange range, bool solves)
{
    SokLevel *listed = sok_level_new(session->listed_board, NULL);
    char *unturned = session_unturned_moves(session, game);
    char *board =
        range.first ? excerpt_board(listed, unturned, range.first) : string_copy(listed->board);
    char *moves = excerpt_moves(unturned, range);
    Entry entry = entry_new(board, string_or(session->entry.title, session_name(session).text));
    entry.author = string_copy(session->entry.author);
    if (*moves)
        entry_add_game(&entry, solves && !game[range.end] ? "Solution" : "Saved game", moves);
    free(moves);
    free(board);
    free(unturned);
    sok_level_free(listed);
    return entry;
}
