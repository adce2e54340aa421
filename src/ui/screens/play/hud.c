#include "ui/screens/play/hud.h"

#include "play/campaign.h"
#include "ui/parts/bar.h"
#include "ui/parts/page.h"
#include "ui/screens/play/hints.h"

enum { FOOTER_HEIGHT = 46, TOOL = BUTTON_QUIET | BUTTON_NO_FOCUS };

void hud_bar(App *app, const Session *session, const Coach *coach, Rect *screen)
{
    static const Action buttons[] = {ACTION_BACK, ACTION_CHOOSE_LEVEL, ACTION_HINT, ACTION_RESTART,
                                     ACTION_UNDO};
    const SokPosition *position = sok_game_position(session->game);
    Rect bar = page_bar(app, screen);
    bool roomy = bar.w > 800;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        bool idle = (buttons[i] == ACTION_UNDO && !sok_game_moves(session->game)) ||
                    (buttons[i] == ACTION_HINT && session->won);
        action_icon(app, cut_right(&bar, roomy ? 42 : 36), buttons[i],
                    TOOL | (idle ? BUTTON_DISABLED : 0));
    }
    canvas_fill(&app->canvas, centred(cut_right(&bar, roomy ? 24 : 10), 1, 26), 0,
                app->ui.colors[COLOR_BUTTON]);
    double width = roomy ? 74 : 54;
    Standing best = session->standing;
    bar_counter(app, &bar, width + 26, best.helped ? _("With help") : _("Best"),
                best.solved ? label("%d/%d", best.moves, best.pushes).text : "–");
    bar_counter(app, &bar, width, _("Boxes"),
                label("%d/%d", position->placed, position->boxes).text);
    bar_counter(app, &bar, width, _("Pushes"), label("%d", sok_game_pushes(session->game)).text);
    bar_counter(app, &bar, width, _("Moves"), label("%d", sok_game_moves(session->game)).text);
    if (app_setting(app, SETTING_WINNABLE_LIGHT))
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

static void timeline(App *app, Session *session, Rect footer)
{
    const SokGame *game = session->game;
    int moves = sok_game_moves(game), length = sok_game_length(game);
    int back = TOOL | (moves ? 0 : BUTTON_DISABLED),
        on = TOOL | (moves < length ? 0 : BUTTON_DISABLED);
    footer = centred(footer, MIN(footer.w - 2 * PADDING, 760), 32);
    action_icon(app, cut_left(&footer, 34), ACTION_FIRST, back);
    action_icon(app, cut_left(&footer, 34), ACTION_UNDO_PUSH, back);
    action_icon(app, cut_right(&footer, 34), ACTION_LAST, on);
    action_icon(app, cut_right(&footer, 34), ACTION_REDO_PUSH, on);
    if (ui_slider(&app->ui, footer, &moves, length))
        session_seek(session, moves);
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

void hud_footer(App *app, Hud *hud, Session *session, Coach *coach, Rect *screen)
{
    Rect footer = cut_bottom(screen, FOOTER_HEIGHT);
    tip(app, session, screen);
    hud->footer_height = footer.y + footer.h - screen->y - screen->h;
    /* While the timeline is being dragged, no banner may take its place. */
    hud->scrubbing &= app->ui.held != 0;
    if (hints_banner(app, coach, session, footer))
        return;
    if (session->stuck && app_setting(app, SETTING_STUCK_WARNING) && !hud->scrubbing) {
        stuck_banner(app, footer, session->stuck);
    } else {
        timeline(app, session, footer);
        hud->scrubbing |=
            app->ui.input.pressed && rect_holds(footer, app->ui.mouse_x, app->ui.mouse_y);
    }
}
