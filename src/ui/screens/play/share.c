#include "ui/screens/play/share.h"

#include "core/reverse.h"
#include "play/solutions/excerpt.h"
#include "ui/parts/clipboard.h"
#include "ui/parts/pasting.h"

void share_copy(App *app, const Session *session)
{
    char *letters = sok_game_played(session->now.game);
    if (*letters && session_is_backward(session))
        string_take(&letters, sok_reverse_notation(letters));
    Entry entry =
        excerpt_entry(session, letters, (MoveRange){.end = (int)strlen(letters)}, session->won);
    clipboard_put(app, entry, FORMAT_SOK, _("The level and your moves are on the clipboard."));
    free(letters);
}

bool share_paste_moves(App *app, Session *session)
{
    return pasting_show(app, session);
}
