#include "ui/parts/way_out.h"

#include "play/campaign/chapters.h"
#include "play/campaign/endless.h"

static WayOut way(Action action, const char *name)
{
    return (WayOut){.action = action, .icon = action_info(action)->icon, .name = name};
}

WayOut way_out_of(const Session *session)
{
    if (!session->pack)
        return way(ACTION_EDIT, _("Back to the editor"));
    if (pack_is_daily(session->pack))
        return way(ACTION_DAILY, _("Calendar"));
    if (chapter_of(session->pack->id) != NO_CHAPTER)
        return way(ACTION_MAP, _("Back to the map"));
    return way(ACTION_CHOOSE_LEVEL, _("Choose level"));
}
