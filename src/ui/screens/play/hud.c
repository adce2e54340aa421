#include "ui/screens/play/hud.h"

#include "play/campaign.h"
#include "ui/parts/bar.h"
#include "ui/parts/page.h"
#include "ui/screens/play/hints.h"

enum { FOOTER_HEIGHT = 46, TOOL = BUTTON_QUIET | BUTTON_NO_FOCUS };

/* Backward, a box is home where one stands as the level starts. */
static int boxes_home(const Session *session)
{
    const SokPosition *position = sok_game_position(session->now.game);
    if (!session_is_backward(session))
        return position->placed;
    int home = 0;
    for (int cell = 0; cell < position->grid.size; cell++)
        home += sok_grid_has(&position->grid, cell, SOK_CELL_BOX) &&
                sok_grid_has(&session->level->start.grid, cell, SOK_CELL_BOX);
    return home;
}

void hud_bar(App *app, const Session *session, const Coach *coach, Rect *screen)
{
    static const Action buttons[] = {ACTION_BACK, ACTION_CHOOSE_LEVEL, ACTION_HINT, ACTION_RESTART,
                                     ACTION_UNDO};
    const SokPosition *position = sok_game_position(session->now.game);
    Rect bar = page_bar(app, screen);
    bool roomy = bar.w > 800;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        bool idle = (buttons[i] == ACTION_UNDO && !sok_game_moves(session->now.game)) ||
                    (buttons[i] == ACTION_HINT && (session->won || session_is_backward(session)));
        action_icon(app, cut_right(&bar, roomy ? 42 : 36), buttons[i],
                    TOOL | (idle ? BUTTON_DISABLED : 0));
    }
    canvas_fill(&app->canvas, centred(cut_right(&bar, roomy ? 24 : 10), 1, 26), 0,
                app->ui.colors[COLOR_BUTTON]);
    double width = roomy ? 74 : 54;
    Standing best = session->standing;
    bar_counter(app, &bar, width + 26, best.helped ? _("With help") : _("Best"),
                best.solved ? label("%d/%d", best.fewest_moves.moves, best.fewest_moves.pushes).text
                            : "–");
    bar_counter(app, &bar, width, _("Boxes"),
                label("%d/%d", boxes_home(session), position->boxes).text);
    bar_counter(app, &bar, width, session_is_backward(session) ? _("Pulls") : _("Pushes"),
                label("%d", sok_game_pushes(session->now.game)).text);
    bar_counter(app, &bar, width, _("Moves"), label("%d", sok_game_moves(session->now.game)).text);
    if (app_setting(app, SETTING_WINNABLE_LIGHT) && !session_is_backward(session))
        hints_light(app, coach, session, cut_right(&bar, width + 14));
    const char *title = pack_text(session->pack, session->entry.title);
    if (slice_has_only(slice_of(title), "0123456789"))
        title = pack_text(session->pack, string_or(session->entry.author,
                                                   session->pack ? session->pack->author : NULL));
    bar_names(app, bar, session_name(session).text,
              session->pack ? title : _("Testing. Esc goes back."));
}

static void stuck_banner(App *app, Rect footer, SokStuck stuck)
{
    static const char *const reasons[] = {
        [SOK_STUCK_DEAD_CELL] = N_("Stuck: that box can never reach a goal."),
        [SOK_STUCK_FROZEN] = N_("Stuck: those boxes can never move again."),
        [SOK_STUCK_UNMATCHED] = N_("Stuck: too few goals are left in reach of the marked boxes."),
    };
    static const Action buttons[] = {ACTION_QUIT, ACTION_RESTART, ACTION_UNDO};
    Rect room = bar_banner(app, footer, ICON_WARNING, COLOR_BAD);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        if (ui_button_from_right(&app->ui, &room, ICON_NONE, action_label(buttons[i]),
                                 BUTTON_NO_FOCUS |
                                     (buttons[i] == ACTION_UNDO ? BUTTON_PRIMARY : 0)))
            app_do(app, buttons[i]);
    bar_banner_text(app, room, translate(reasons[stuck]));
}

static Label how_to_play(const App *app)
{
    Text keys[2] = {{0}, {0}};
    static const Action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    for (int i = 0; i < COUNT_OF(order); i++) {
        KeyNames names = bindings_names(&app->bindings, order[i], 2);
        char *second = strstr(names.text, "  ");
        if (second)
            *second = '\0';
        text_add(&keys[0], names.text);
        text_add(&keys[1], second ? second + 2 : "");
    }
    Label text = label(
        _("Push the box onto the goal.\nMove with %s or %s, or click where to go. %s undoes."),
        text_string(&keys[0]), text_string(&keys[1]),
        bindings_names(&app->bindings, ACTION_UNDO, 1).text);
    text_free(&keys[0]);
    text_free(&keys[1]);
    return text;
}

static void tip(App *app, const Session *session, Rect *screen)
{
    char *note = entry_note(&session->entry, "Tip:");
    bool first =
        session->pack && session->index == 0 && string_equals(session->pack->id, FIRST_PACK);
    if (note || first) {
        Label text = first ? how_to_play(app) : label("%s", pack_text(session->pack, note));
        TextStyle style = ui_style(&app->ui, 14, COLOR_TEXT, ALIGN_CENTER);
        double width = screen->w - 4 * PADDING,
               height = canvas_paragraph_height(&app->canvas, width, style, text.text);
        canvas_paragraph(&app->canvas, centred(cut_bottom(screen, height + GAP), width, height),
                         style, text.text);
    }
    free(note);
}

static Label with_key(const App *app, const char *text, Action action)
{
    KeyNames key = bindings_names(&app->bindings, action, 1);
    return label(*key.text ? "%s (%s)" : "%s%s", text, key.text);
}

static void backward_banner(App *app, const Hud *hud, const Session *session, Rect footer)
{
    Rect room = bar_banner(app, footer, ICON_SWAP, COLOR_ACCENT);
    if (ui_button_from_right(&app->ui, &room, ICON_NONE,
                             with_key(app, _("Forward"), ACTION_REVERSE).text, BUTTON_NO_FOCUS))
        app_do(app, ACTION_REVERSE);
    if (ui_button_from_right(
            &app->ui, &room, ICON_NONE,
            with_key(app, hud->let_go ? _("Hold on") : _("Let go"), ACTION_CONFIRM).text,
            BUTTON_NO_FOCUS | (hud->let_go ? BUTTON_PRIMARY : 0)))
        app_do(app, ACTION_CONFIRM);
    const char *text = _("Step away from a box to pull it to a marked cell.");
    if (hud->let_go)
        text = _("You walk without pulling.");
    else if (!sok_game_pushes(session->now.game))
        text = _("Go anywhere, even over walls. Then pull the boxes to the marked cells.");
    bar_banner_text(app, room, text);
}

void hud_footer(App *app, Hud *hud, Session *session, Coach *coach, Rect *screen)
{
    Rect footer = cut_bottom(screen, FOOTER_HEIGHT);
    if (session_is_backward(session))
        backward_banner(app, hud, session, cut_bottom(screen, FOOTER_HEIGHT));
    else
        tip(app, session, screen);
    hud->footer_height = footer.y + footer.h - screen->y - screen->h;
    /* While the timeline is being dragged, no banner may take its place. */
    hud->scrubbing &= app->ui.held != 0;
    if (hints_banner(app, coach, session, footer))
        return;
    if (session->stuck && app_setting(app, SETTING_STUCK_WARNING) && !hud->scrubbing) {
        stuck_banner(app, footer, session->stuck);
    } else {
        timeline_frame(app, &hud->timeline, session, footer);
        hud->scrubbing |=
            app->ui.input.pressed && rect_holds(footer, app->ui.mouse_x, app->ui.mouse_y);
    }
}
