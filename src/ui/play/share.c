/* The level and its moves, to and from other programs. */
#include "formats/faults.h"
#include "formats/pasted.h"
#include "formats/write.h"
#include "ui/clipboard.h"
#include "ui/notices.h"
#include "ui/play/play.h"

void share_copy(App *app, const Play *play)
{
    const Session *session = &play->session;
    Entry entry = entry_new(session->level->board,
                            string_or(session->entry.title, session_name(session).text));
    entry.author = string_copy(session->entry.author);
    char *letters = sok_game_played(session->game);
    if (*letters)
        entry_add_game(&entry, session->won ? "Solution" : "Saved game", letters);
    clipboard_put(app, entry, FORMAT_SOK, _("The level and your moves are on the clipboard."));
    free(letters);
}

bool share_paste_moves(App *app, Play *play)
{
    char *clipboard = SDL_GetClipboardText(), *notation = pasted_moves(clipboard);
    SDL_free(clipboard);
    if (!notation)
        return false;
    Error error;
    char *letters = moves_parse(notation, NULL, &error);
    free(notation);
    if (!letters) {
        notice_problem(app, error.message);
        return true;
    }
    /* They may be a whole game or the rest of this one: take the reading that gets further. */
    SokGame *game = play->session.game;
    char *continued =
        string_format("%.*s%s", sok_game_moves(game), sok_game_history(game), letters);
    SokOutcome whole = sok_moves_replay(&play->session.level->start, letters),
               rest = sok_moves_replay(&play->session.level->start, continued);
    bool continues =
        whole.verdict != SOK_VERDICT_SOLVED &&
        (rest.verdict == SOK_VERDICT_SOLVED || rest.moves - sok_game_moves(game) > whole.moves);
    replay_open(app, play, _("Pasted moves"), continues ? continued : letters,
                continues ? sok_game_moves(game) : 0);
    free(continued);
    free(letters);
    return true;
}
