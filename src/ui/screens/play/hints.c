#include "ui/screens/play/hints.h"

#include "play/reasons.h"

#include <math.h>

static Banner advice(const char *text)
{
    return (Banner){
        .icon = ICON_HINT, .color = COLOR_ACCENT, .text = label("%s", text), .closes = true};
}

static Banner guidance_banner(const Coach *coach)
{
    const Guidance *guidance = &coach->found.guidance;
    Banner banner = advice(_("Push it to the marked cell."));
    const char *next = _("Play it");
    if (coach->asked == ASKED_IDEA) {
        banner.text = reasons_idea(&guidance->idea);
        if (guidance->goal_order.count > 1)
            banner.text = label("%s\n%s", banner.text.text,
                                _("The numbers show one order in which to fill the goals."));
        next = guidance->idea.box ? _("Next step") : _("Which box?");
    } else if (coach->asked == ASKED_WHICH) {
        banner.text = label("%s", _("Move the marked box next."));
        next = _("Where to?");
    }
    banner_add(&banner, ACTION_HINT, next, BUTTON_PRIMARY);
    return banner;
}

static const char *better_way(const Mistake *mistake)
{
    if (!mistake->better.count)
        return _("One way to win leaves that box where it is.");
    if (mistake->waits)
        return _("One way to win: other boxes first, then that one along the dots.");
    return _("One way to win: push that box along the dots instead.");
}

static Banner rewound_banner(const Mistake *mistake)
{
    Banner banner =
        advice(_("This is the last position known to be winnable. Your next push is marked."));
    if (mistake->turning.certain)
        banner.text = label(_("The marked push loses. %s\n%s"),
                            reasons_why_lost(&mistake->loss).text, better_way(mistake));
    banner_add(&banner, ACTION_HINT, action_label(ACTION_HINT), BUTTON_PRIMARY);
    return banner;
}

Action hints_attempt_key(const Coach *coach, LossOffer offer)
{
    const char *attempt = coach->found.explanation.attempt;
    if (!coach->asked || !attempt || !*attempt)
        return ACTION_NONE;
    if (!offer.is_stuck)
        return ACTION_CONFIRM;
    return offer.has_seen_attempt ? ACTION_NONE : ACTION_HINT;
}

/* NULL unless the search for a position to rewind to has failed. */
static const char *no_way_back(const Coach *coach)
{
    if (!coach->found.has_mistake || coach_can_rewind(coach))
        return NULL;
    return coach->found.mistake.turning.certain
               ? _("This level cannot be won, even from the start.")
               : _("The solver found no earlier position that wins.");
}

static Banner lost_banner(const Coach *coach, LossOffer offer)
{
    const Findings *found = &coach->found;
    Banner banner = {.icon = ICON_WARNING, .color = COLOR_BAD, .closes = true};
    banner.text = found->has_explanation
                      ? reasons_why_lost(&found->explanation)
                      : label("%s", _("This position is lost. Looking for the reason…"));
    banner.progress = coach_time_used(coach);
    const char *sequel = no_way_back(coach);
    if (sequel)
        banner.text = label("%s\n%s", banner.text.text, sequel);
    Action show = hints_attempt_key(coach, offer);
    int rewind_style = offer.is_stuck ? BUTTON_PLAIN : BUTTON_PRIMARY;
    if (show != ACTION_HINT && !sequel)
        banner_add(&banner, ACTION_HINT, _("Rewind"),
                   coach_can_rewind(coach) ? rewind_style : BUTTON_DISABLED);
    if (show)
        banner_add(&banner, show, _("Show me"), BUTTON_PLAIN);
    if (offer.is_stuck)
        banner_add(&banner, ACTION_CONFIRM, _("Back to before that push"), BUTTON_PRIMARY);
    return banner;
}

static Banner undecided_banner(const Coach *coach)
{
    Banner banner = advice(_("Thinking…"));
    banner.progress = coach_time_used(coach);
    if (coach_can_rewind(coach))
        banner_add(&banner, ACTION_HINT, _("Rewind"), BUTTON_PLAIN);
    if (coach_is_thinking_on(coach)) {
        int left = (int)ceil(coach->seconds * (1 - banner.progress));
        banner.text = label(_("Still thinking. Time left: %d:%02d"), left / 60, left % 60);
        banner_add(&banner, ACTION_CONFIRM, _("Cancel"), BUTTON_PLAIN);
    } else if (coach_can_think_on(coach)) {
        const char *text =
            coach_can_rewind(coach)
                ? _("The solver could not decide. Rewind to the last position known to be winnable?")
                : _("The solver found no solution in the time it had.");
        banner.text = label("%s", text);
        banner_add(&banner, ACTION_CONFIRM, _("Keep thinking"), BUTTON_PRIMARY);
    } else if (coach->task && coach->topic == TOPIC_MISTAKE) {
        banner.text = label("%s", _("No answer yet. Looking for an earlier position that wins…"));
    }
    return banner;
}

Banner hints_banner(const Coach *coach, LossOffer offer)
{
    if (coach->asked == ASKED_REWIND)
        return rewound_banner(&coach->undone);
    if (coach->found.outlook == OUTLOOK_LOST)
        return lost_banner(coach, offer);
    return coach->found.has_guidance ? guidance_banner(coach) : undecided_banner(coach);
}

void hints_light(App *app, const Coach *coach, const Session *session, Rect place)
{
    static const struct {
        const char *name;
        Icon icon;
        ColorName color;
    } looks[] = {
        [OUTLOOK_UNKNOWN] = {N_("Unknown"), ICON_HELP, COLOR_MUTED},
        [OUTLOOK_WINNABLE] = {N_("Winnable"), ICON_CHECK, COLOR_GOOD},
        [OUTLOOK_LOST] = {N_("Lost"), ICON_CROSS, COLOR_BAD},
    };
    Ui *ui = &app->ui;
    Outlook outlook = session->won ? OUTLOOK_WINNABLE : coach->found.outlook;
    Rect lamp = centred(cut_top(&place, 22), 18, 18);
    canvas_fill(ui->canvas, lamp, 9, ui->colors[looks[outlook].color]);
    canvas_icon(ui->canvas, looks[outlook].icon, lamp, 14,
                ui_ink_on(ui->colors[looks[outlook].color]));
    canvas_text(ui->canvas, place, ui_style(ui, 11, COLOR_MUTED, ALIGN_CENTER),
                outlook == OUTLOOK_UNKNOWN && coach->task ? _("Thinking…")
                                                          : translate(looks[outlook].name));
}
