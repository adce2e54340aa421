#include "formats/model/saved_moves.h"

#include "formats/model/faults.h"

bool saved_moves_parse(const char *notation, SavedMoves *moves, Error *error)
{
    *moves = (SavedMoves){0};
    SokReverseGame game;
    if (!sok_is_reverse_game(notation))
        moves->letters = moves_parse(notation, NULL, error);
    else if (reverse_parse(notation, &game, error))
        *moves = (SavedMoves){.jump = game.jump, .letters = game.letters};
    return moves->letters != NULL;
}

void saved_moves_free(SavedMoves *moves)
{
    free(moves->jump);
    free(moves->letters);
    *moves = (SavedMoves){0};
}

static bool jump_lands(const SavedMoves *moves, const SokPosition *start)
{
    char none[] = "";
    SokReverseGame jump = {.jump = moves->jump, .letters = none};
    return sok_reverse_replay(start, &jump).verdict != SOK_VERDICT_ILLEGAL;
}

SokOutcome saved_moves_replay(SavedMoves *moves, const SokPosition *start, Error *error)
{
    SokReverseGame game = {.jump = moves->jump, .letters = moves->letters};
    SokOutcome outcome =
        moves->jump ? sok_reverse_replay(start, &game) : sok_moves_replay(start, moves->letters);
    if (outcome.verdict != SOK_VERDICT_ILLEGAL)
        return outcome;
    if (moves->jump && !jump_lands(moves, start))
        error_set(error, _("the jump does not end on free floor"));
    else
        error_set(error, _("move %d (%c) is blocked"), outcome.moves + 1,
                  moves->letters[outcome.moves]);
    return outcome;
}

char *saved_moves_solution(const char *notation, const SokPosition *start)
{
    SavedMoves moves;
    char *solution = NULL;
    if (saved_moves_parse(notation, &moves, NULL) &&
        saved_moves_replay(&moves, start, NULL).verdict == SOK_VERDICT_SOLVED)
        solution = moves.jump ? sok_reverse_to_forward(moves.letters) : string_copy(moves.letters);
    saved_moves_free(&moves);
    return solution;
}
