/* The bar above the board, and the footer below it: tip, timeline and warnings. */
#include "ui/play/play.h"
#include "ui/screens.h"

enum { FOOTER_HEIGHT = 46, TOOL = BUTTON_QUIET | BUTTON_NO_FOCUS };

void hud_counter(App *app, Rect *bar, double width, const char *name, const char *value)
{
    Ui *ui = &app->ui;
    Rect place = inset(cut_right(bar, width), 2, 0);
    canvas_text(ui->canvas, cut_top(&place, 22), ui_bold(ui, 16, COLOR_TEXT, ALIGN_CENTER), value);
    canvas_text(ui->canvas, place, ui_style(ui, 11, COLOR_MUTED, ALIGN_CENTER), name);
}

void hud_names(App *app, Rect room, const char *name, const char *detail)
{
    Ui *ui = &app->ui;
    room = inset(room, 4, 0);
    canvas_text(ui->canvas, string_is_empty(detail) ? room : cut_top(&room, 22),
                ui_bold(ui, 15, COLOR_TEXT, ALIGN_LEFT), name);
    canvas_text(ui->canvas, room, ui_style(ui, 12, COLOR_MUTED, ALIGN_LEFT), detail);
}

void hud_bar(App *app, Play *play, Rect *screen)
{
    static const Action buttons[] = {ACTION_BACK, ACTION_CHOOSE_LEVEL, ACTION_HINT, ACTION_RESTART,
                                     ACTION_UNDO};
    const Session *session = &play->session;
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
    hud_counter(app, &bar, width + 26, best.helped ? _("With help") : _("Best"),
                best.solved ? label("%d/%d", best.moves, best.pushes).text : "–");
    hud_counter(app, &bar, width, _("Boxes"),
                label("%d/%d", position->placed, position->boxes).text);
    hud_counter(app, &bar, width, _("Pushes"), label("%d", sok_game_pushes(session->game)).text);
    hud_counter(app, &bar, width, _("Moves"), label("%d", sok_game_moves(session->game)).text);
    if (app_setting(app, SETTING_WINNABLE_LIGHT))
        hints_light(app, play, cut_right(&bar, width + 14));
    const char *title = pack_text(session->pack, session->entry.title);
    if (slice_has_only(slice_of(title), "0123456789"))
        title = pack_text(session->pack, string_or(session->entry.author,
                                                   session->pack ? session->pack->author : NULL));
    hud_names(app, bar, session_name(session).text,
              session->pack ? title : _("Testing. Esc goes back."));
}

Rect hud_banner(App *app, Rect footer, Icon icon, ColorName color)
{
    Ui *ui = &app->ui;
    canvas_fill(ui->canvas, footer, 0, color_mix(ui->colors[COLOR_PANEL], ui->colors[color], 0.14));
    canvas_fill(ui->canvas, (Rect){footer.x, footer.y, footer.w, 2}, 0, ui->colors[color]);
    footer = inset(footer, GAP, 7);
    footer.y += 1;
    canvas_icon(ui->canvas, icon, cut_left(&footer, 34), 20, ui->colors[color]);
    return footer;
}

void hud_banner_text(App *app, Rect room, const char *text)
{
    TextStyle style = ui_style(&app->ui, 13, COLOR_TEXT, ALIGN_LEFT);
    double height = canvas_paragraph_height(&app->canvas, room.w, style, text);
    if (height > room.h + GAP)
        canvas_text(&app->canvas, room, style, text);
    else
        canvas_paragraph(&app->canvas, centred(room, room.w, height), style, text);
}

static void stuck_banner(App *app, Rect footer, SokStuck stuck)
{
    static const char *const reasons[] = {
        [SOK_STUCK_DEAD_CELL] = N_("Stuck: that box can never reach a goal."),
        [SOK_STUCK_FROZEN] = N_("Stuck: those boxes can never move again."),
        [SOK_STUCK_UNMATCHED] = N_("Stuck: too few goals are left in reach of the marked boxes."),
    };
    static const Action buttons[] = {ACTION_QUIT, ACTION_RESTART, ACTION_UNDO};
    Rect room = hud_banner(app, footer, ICON_WARNING, COLOR_BAD);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        if (ui_button_from_right(&app->ui, &room, ICON_NONE, action_label(buttons[i]),
                                 BUTTON_NO_FOCUS |
                                     (buttons[i] == ACTION_UNDO ? BUTTON_PRIMARY : 0)))
            app_do(app, buttons[i]);
    hud_banner_text(app, room, translate(reasons[stuck]));
}

static void timeline(App *app, Play *play, Rect footer)
{
    SokGame *game = play->session.game;
    int moves = sok_game_moves(game), length = sok_game_length(game);
    int back = TOOL | (moves ? 0 : BUTTON_DISABLED),
        on = TOOL | (moves < length ? 0 : BUTTON_DISABLED);
    footer = centred(footer, MIN(footer.w - 2 * PADDING, 760), 32);
    action_icon(app, cut_left(&footer, 34), ACTION_FIRST, back);
    action_icon(app, cut_left(&footer, 34), ACTION_UNDO_PUSH, back);
    action_icon(app, cut_right(&footer, 34), ACTION_LAST, on);
    action_icon(app, cut_right(&footer, 34), ACTION_REDO_PUSH, on);
    if (!ui_slider(&app->ui, footer, &moves, length))
        return;
    sok_game_seek(game, moves);
    session_changed(&play->session, app);
    board_view_start(&play->view, game);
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

void hud_footer(App *app, Play *play, Rect *screen)
{
    const Session *session = &play->session;
    Rect footer = cut_bottom(screen, FOOTER_HEIGHT);
    tip(app, session, screen);
    play->footer_height = footer.y + footer.h - screen->y - screen->h;
    /* While the timeline is being dragged, no banner may take its place. */
    play->scrubbing &= app->ui.held != 0;
    if (hints_banner(app, play, footer))
        return;
    if (session->stuck && app_setting(app, SETTING_STUCK_WARNING) && !play->scrubbing) {
        stuck_banner(app, footer, session->stuck);
    } else {
        timeline(app, play, footer);
        play->scrubbing |=
            app->ui.input.pressed && rect_holds(footer, app->ui.mouse_x, app->ui.mouse_y);
    }
}
