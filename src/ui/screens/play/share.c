#include "ui/screens/play/share.h"

#include "core/reverse.h"
#include "ui/parts/clipboard.h"
#include "ui/parts/pasting.h"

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
    return pasting_show(app, session);
}
