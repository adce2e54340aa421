#include "play/session/attempt.h"

Attempt attempt_open(const SokLevel *level, Progress *progress, const SokPuzzle *puzzle,
                     bool backward)
{
    Attempt attempt = {.game = backward ? sok_game_new_reverse(level) : sok_game_new(level)};
    attempt.variations = variations_open(progress, puzzle, attempt.game, &attempt.helped);
    attempt.by_hand = sok_game_moves(attempt.game);
    return attempt;
}

void attempt_close(Attempt *attempt)
{
    variations_free(attempt->variations);
    sok_game_free(attempt->game);
    *attempt = (Attempt){0};
}

void attempt_save(Attempt *attempt, const char *board, const char *title, bool leaving)
{
    if (!attempt->unsaved && !(leaving && attempt->was_saved))
        return;
    variations_save(attempt->variations, (Saving){.board = board,
                                                  .title = title,
                                                  .helped = attempt->helped,
                                                  .finished = sok_game_is_solved(attempt->game),
                                                  .leaving = leaving});
    attempt->unsaved = false;
    attempt->was_saved = true;
}

bool attempt_line_is_helped(const Attempt *attempt)
{
    return variations_details(attempt->variations, sok_game_line(attempt->game)).helped;
}

void attempt_note_new_moves(Attempt *attempt)
{
    attempt->by_hand = sok_game_moves(attempt->game);
    if (attempt->by_hand == sok_game_extent(attempt->game) && !sok_game_is_aside(attempt->game))
        variations_played(attempt->variations, attempt->helped);
}
