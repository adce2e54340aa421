#include "play/excerpt.h"

char *excerpt_board(const SokLevel *level, const char *letters, int moves)
{
    SokPosition position = sok_position_copy(&level->start);
    for (int i = 0; i < moves; i++)
        if (sok_position_step(&position, sok_move_direction(letters[i])) == SOK_STEP_BLOCKED)
            break;
    char *board = sok_position_to_text(&position);
    sok_position_free(&position);
    return board;
}

char *excerpt_moves(const char *letters, MoveRange range)
{
    return string_format("%.*s", range.end - range.first, letters + range.first);
}

Entry excerpt_entry(const Session *session, const char *game, MoveRange range, bool solves)
{
    char *board = range.first ? excerpt_board(session->level, game, range.first)
                              : string_copy(session->level->board);
    char *moves = excerpt_moves(game, range);
    Entry entry = entry_new(board, string_or(session->entry.title, session_name(session).text));
    entry.author = string_copy(session->entry.author);
    entry_add_game(&entry, solves && !game[range.end] ? "Solution" : "Saved game", moves);
    free(moves);
    free(board);
    return entry;
}
