#include "ui/screens/play/share.h"

#include "base/system.h"
#include "core/reverse.h"
#include "play/campaign/daily.h"
#include "play/campaign/endless.h"
#include "play/session/excerpt.h"
#include "ui/parts/clipboard.h"

void share_copy(App *app, const Session *session)
{
    if (session->won && pack_is_daily(session->pack)) {
        Label result =
            daily_result_text(session->pack, app->progress, session->index, system_today());
        clipboard_put_text(app, result.text, _("Your result is on the clipboard."));
        return;
    }
    char *letters = sok_game_played(session->now.game);
    if (*letters && session_is_backward(session))
        string_take(&letters, sok_reverse_notation(letters));
    Entry entry =
        excerpt_entry(session, letters, (MoveRange){.end = (int)strlen(letters)}, session->won);
    clipboard_put(app, entry, FORMAT_SOK, _("The level and your moves are on the clipboard."));
    free(letters);
}
