#include "ui/screens/play/banner.h"

#include "play/stakes.h"
#include "ui/parts/bar.h"
#include "ui/parts/way_out.h"

enum { RADIUS = 14, ROOMY = 760 };

Rect banner_begin(App *app, Rect card, Icon icon, ColorName color)
{
    Ui *ui = &app->ui;
    canvas_shadow(ui->canvas, card, RADIUS, 10, 0.4);
    canvas_fill(ui->canvas, card, RADIUS,
                color_mix(ui->colors[COLOR_PANEL], ui->colors[color], 0.1));
    canvas_outline(ui->canvas, card, RADIUS, 1.5, color_fade(ui->colors[color], 0.8));
    Rect room = inset(card, GAP, GAP);
    canvas_icon(ui->canvas, icon, cut_left(&room, 30), 20, ui->colors[color]);
    cut_left(&room, 6);
    return room;
}

void banner_button(App *app, Rect *room, Action action, const char *text, int style)
{
    Ui *ui = &app->ui;
    Rect rect = next_from_right(room, ui_button_width(ui, ICON_NONE, text));
    if (ui_key_button(ui, rect, action, ICON_NONE, text, style | BUTTON_NO_FOCUS))
        app_do(app, action);
}

void banner_button_with_key(App *app, Rect *room, Action action, const char *text, int style)
{
    KeyNames key = bindings_names(&app->bindings, action, 1);
    Label named = label(*key.text ? "%s (%s)" : "%s%s", text, key.text);
    if (ui_button_from_right(&app->ui, room, ICON_NONE, named.text, style | BUTTON_NO_FOCUS))
        app_do(app, action);
}

void banner_close_button(App *app, Rect *room)
{
    if (ui_key_button(&app->ui, next_from_right(room, room->h), ACTION_BACK, ICON_CROSS, NULL,
                      BUTTON_QUIET | BUTTON_NO_FOCUS))
        app_do(app, ACTION_BACK);
}

void banner_stuck(App *app, Rect card, const Session *session)
{
    static const char *const reasons[] = {
        [SOK_STUCK_DEAD_CELL] = N_("That box can never reach a goal."),
        [SOK_STUCK_FROZEN] = N_("Those boxes can never move again."),
        [SOK_STUCK_UNMATCHED] = N_("The marked boxes have too few goals in reach."),
    };
    Rect room = banner_begin(app, card, ICON_WARNING, COLOR_BAD);
    banner_button(app, &room, way_out_of(session).action, _("Leave"), BUTTON_PLAIN);
    banner_button(app, &room, ACTION_RESTART, _("Restart"), BUTTON_PLAIN);
    const char *back = _("Back to before that push");
    if (card.w >= ROOMY)
        banner_button_with_key(app, &room, ACTION_CONFIRM, back, BUTTON_PRIMARY);
    else
        banner_button(app, &room, ACTION_CONFIRM, back, BUTTON_PRIMARY);
    bar_banner_text(app, room, translate(reasons[session->stuck]));
}

void banner_backward(App *app, Rect card, const Session *session, bool let_go)
{
    Rect room = banner_begin(app, card, ICON_SWAP, COLOR_ACCENT);
    banner_button_with_key(app, &room, ACTION_REVERSE, _("Forward"), BUTTON_PLAIN);
    banner_button_with_key(app, &room, ACTION_CONFIRM, let_go ? _("Hold on") : _("Let go"),
                           let_go ? BUTTON_PRIMARY : BUTTON_PLAIN);
    const char *text = _("Step away from a box to pull it to a marked cell.");
    if (let_go)
        text = _("You walk without pulling.");
    else if (!sok_game_pushes(session->now.game))
        text = _("Go anywhere, even over walls. Then pull the boxes to the marked cells.");
    bar_banner_text(app, room, text);
}

void banner_cost_of_help(App *app, Rect card, const Session *session, Action help)
{
    Rect room = banner_begin(app, card, ICON_STAR, COLOR_ACCENT);
    banner_close_button(app, &room);
    banner_button_with_key(app, &room, help, help == ACTION_HINT ? _("Help me") : _("Show me"),
                           BUTTON_PRIMARY);
    bar_banner_text(app, room, stakes_cost_text(stakes_cost_of_help(session)));
}
