#include "ui/screens/play/share.h"

#include "formats/faults.h"
#include "formats/pasted.h"
#include "ui/parts/clipboard.h"

void share_copy(App *app, const Session *session)
{
    Entry entry = entry_new(session->level->board,
                            string_or(session->entry.title, session_name(session).text));
    entry.author = string_copy(session->entry.author);
    char *letters = sok_game_played(session->now.game);
    if (*letters && session_is_backward(session))
        string_take(&letters, sok_reverse_notation(letters));
    if (*letters)
        entry_add_game(&entry, session->won ? "Solution" : "Saved game", letters);
    clipboard_put(app, entry, FORMAT_SOK, _("The level and your moves are on the clipboard."));
    free(letters);
}

bool share_paste_moves(App *app, Session *session)
{
    char *clipboard = SDL_GetClipboardText(), *notation = pasted_moves(clipboard);
    SDL_free(clipboard);
    if (!notation)
        return false;
    Error error;
    char *letters = moves_parse(notation, NULL, &error);
    free(notation);
    if (!letters) {
        notice_problem(&app->notices, error.message);
        return true;
    }
    int start;
    char *whole = session_whole_game(session, letters, &start);
    app_go(app, (Route){.kind = ROUTE_REPLAY,
                        .session = session,
                        .name = _("Pasted moves"),
                        .text = whole,
                        .index = start});
    free(whole);
    free(letters);
    return true;
}
