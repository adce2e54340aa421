#include "play/session/pasted_game.h"

#include "core/reverse.h"
#include "formats/model/saved_moves.h"
#include "formats/read.h"
#include "formats/text/pasted_moves.h"

#include <limits.h>

char *pasted_moves_complete(const Session *session, const char *letters, int *start)
{
    const SokGame *game = session_is_backward(session) ? session->other.game : session->now.game;
    int played = sok_game_moves(game);
    char *alone = string_copy(letters),
         *continued = string_format("%.*s%s", played, sok_game_history(game), letters);
    SokOutcome whole = sok_moves_replay(&session->level->start, alone),
               rest = sok_moves_replay(&session->level->start, continued);
    bool continues = whole.verdict != SOK_VERDICT_SOLVED &&
                     (rest.verdict == SOK_VERDICT_SOLVED || rest.moves - played > whole.moves);
    *start = continues ? played : 0;
    free(continues ? alone : continued);
    return continues ? continued : alone;
}

char *saved_game_in_bare_letters(const SokLevel *level, const char *notation, Error *error)
{
    SavedMoves moves;
    if (!saved_moves_parse(notation, &moves, error))
        return NULL;
    if (!moves.jump)
        sok_moves_replay(&level->start, moves.letters); /* which sets the capitals */
    char *game = moves.jump ? string_format("[%s]%s", moves.jump, moves.letters)
                            : string_copy(moves.letters);
    saved_moves_free(&moves);
    return game;
}

static PastedGame read_moves(const Session *session, const char *notation, bool may_continue)
{
    PastedGame pasted = {.kind = PASTED_UNREADABLE_MOVES};
    pasted.game = saved_game_in_bare_letters(session->level, notation, &pasted.error);
    if (!pasted.game)
        return pasted;
    pasted.kind = PASTED_MOVES;
    if (may_continue && !sok_is_reverse_game(notation))
        string_take(&pasted.game, pasted_moves_complete(session, pasted.game, &pasted.start));
    pasted.solution = saved_moves_solution(pasted.game, &session->level->start);
    return pasted;
}

/* A solution beats all else; then the more legal moves, the better. */
static int fit_of(const Session *session, const PastedGame *pasted)
{
    if (pasted->solution)
        return INT_MAX;
    SavedMoves moves;
    if (!pasted->game || !saved_moves_parse(pasted->game, &moves, NULL))
        return 0;
    int legal = saved_moves_replay(&moves, &session->level->start, NULL).moves;
    saved_moves_free(&moves);
    return legal - pasted->start;
}

/* Moves without a board are for the pack's, as other programs and our own Copy give them, unless
 * they fit the turned one on screen better. */
static PastedGame read_bare_moves(const Session *session, char *notation)
{
    PastedGame as_seen = read_moves(session, notation, true);
    if (!session->view || as_seen.kind != PASTED_MOVES)
        return as_seen;
    sok_moves_turn(notation, session->view);
    PastedGame as_listed = read_moves(session, notation, true);
    bool fits_screen = fit_of(session, &as_seen) > fit_of(session, &as_listed);
    pasted_game_free(fits_screen ? &as_listed : &as_seen);
    return fits_screen ? as_seen : as_listed;
}

/* The first game that is a solution, or else the first game. */
static PastedGame read_games(const Session *session, Entry *entry, int symmetry)
{
    PastedGame chosen = {.kind = PASTED_BARE_LEVEL};
    for (int i = 0; i < entry->games.count && !chosen.solution; i++) {
        char *notation = entry->games.items[i].moves;
        sok_moves_turn(notation, symmetry);
        PastedGame game = read_moves(session, notation, false);
        bool is_better = i == 0 || game.solution;
        pasted_game_free(is_better ? &chosen : &game);
        if (is_better)
            chosen = game;
    }
    return chosen;
}

static PastedGame read_level(const Session *session, Entry *entry)
{
    PastedGame pasted = {.kind = PASTED_SOMETHING_ELSE};
    if (entry->error)
        return pasted;
    SokPuzzle puzzle = sok_puzzle_of(entry->board);
    int to_screen =
        sok_symmetry_then(puzzle.symmetry, sok_symmetry_inverse(session->puzzle.symmetry));
    if (string_equals(puzzle.board, session->puzzle.board))
        pasted = read_games(session, entry, to_screen);
    free(puzzle.board);
    return pasted;
}

PastedGame pasted_game_read(const Session *session, const char *text)
{
    PastedGame pasted = {.kind = PASTED_SOMETHING_ELSE};
    char *notation = pasted_moves(text);
    if (notation) {
        pasted = read_bare_moves(session, notation);
        free(notation);
        return pasted;
    }
    Collection *levels = collection_parse(slice_of(text), _("The clipboard"), NULL);
    if (!levels)
        return pasted;
    if (levels->entries.count == 1)
        pasted = read_level(session, &levels->entries.items[0]);
    collection_free(levels);
    return pasted;
}

void pasted_game_free(PastedGame *pasted)
{
    free(pasted->game);
    free(pasted->solution);
}

bool pasted_solution_find(const Session *session, const char *letters, Credit *credit)
{
    Solutions stored = solutions_load(session->progress, session->level->board);
    bool found = false;
    for (int i = 0; i < stored.count && !found; i++) {
        found = string_equals(stored.items[i].letters, letters);
        if (found)
            *credit = stored.items[i].facts.credit;
    }
    solutions_free(&stored);
    return found;
}
