#include "play/reasons.h"

#include "base/translate.h"

static Label goals_cut_off(int boxes, int goals)
{
    if (boxes == 0)
        return label("%s", _("No box can reach this goal any more."));
    if (goals > 1)
        return label(_("These %d goals can no longer all be filled without stranding a box."), goals);
    return label("%s", translate_plural("This goal can no longer be filled without stranding the marked box.",
                                        "This goal can no longer be filled without stranding a marked box.",
                                        boxes));
}

Label reasons_why_lost(const Explanation *explanation)
{
    int boxes = explanation->boxes.count, goals = explanation->goals.count;
    switch (explanation->reason) {
    case REASON_CORNER:
        return label("%s", _("This box is in a corner, and can never move again."));
    case REASON_WALL:
        return label("%s", _("This box can never leave the wall, and there is no goal along it."));
    case REASON_NO_ROUTE:
        return label("%s", _("This box can no longer reach any goal."));
    case REASON_FROZEN:
        return label(_("These %d boxes freeze each other."), boxes);
    case REASON_FEW_GOALS:
        return label(translate_plural("These %d boxes can reach only %d goal.",
                                      "These %d boxes can reach only %d goals.", goals),
                     boxes, goals);
    case REASON_SEALED_ROOM:
        return label(
            _("These %d boxes seal a room that must be opened, and every way in jams them."),
            boxes);
    case REASON_GOAL_CUT_OFF:
        return goals_cut_off(boxes, goals);
    case REASON_NO_RETURN:
        return label(
            "%s",
            _("A win needs a push, and after any push the goals cannot all be filled again."));
    default:
        return label(_("Only a search shows it: these %d boxes can never all stand on goals."),
                     boxes);
    }
}

Label reasons_idea(const Idea *idea)
{
    if (idea->kind == IDEA_FILL_GOAL && idea->must)
        return label("%s",
                     translate_plural(
                         "Fill this goal next. It must be filled before the one in front of it.",
                         "Fill this goal next. It must be filled before those in front of it.",
                         idea->later.count));
    if (idea->kind == IDEA_FILL_GOAL)
        return label("%s", _("Fill this goal next."));
    if (idea->kind == IDEA_LEAVE_GOAL)
        return label("%s", idea->must ? _("This box must come off its goal.")
                                      : _("Take this box off its goal."));
    if (idea->kind == IDEA_KEEP_DOOR)
        return label("%s", idea->must ? _("This door must stay open: you cannot win without it.")
                                      : _("Keep this door open: boxes have yet to go through it."));
    return label("%s", _("Park this box on the marked cell, and come back for it later."));
}
