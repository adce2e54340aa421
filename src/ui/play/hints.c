/* The coach as the player sees it: the hint key, the banner, the marks and the light. */
#include "core/moves.h"
#include "ui/play/play.h"
#include "ui/screens.h"

static bool can_rewind(const Coach *coach)
{
    return coach->outlook != OUTLOOK_WINNABLE && coach->has_turning && coach->turning.moves >= 0;
}

static void rewind_game(App *app, Play *play)
{
    Session *session = &play->session;
    Coach *coach = &play->coach;
    sok_game_rewind(session->game, coach->turning.moves);
    play->wrong_way = sok_move_direction(sok_game_history(session->game)[coach->turning.moves]);
    play->wrong_box = sok_game_position(session->game)->player +
                      sok_grid_offset(&session->level->start.grid, play->wrong_way);
    session_changed(session, app);
    session_mark_helped(session, app);
    board_view_start(&play->view, session->game);
    coach_tick(coach, app, session);
    coach->asked = ASKED_REWIND;
}

static void play_hint(App *app, Play *play)
{
    /* The player may have walked since the hint was drawn. */
    char *solution = coach_solution(&play->coach, &play->session);
    Hint hint = hint_new(sok_game_position(play->session.game), solution);
    session_play(&play->session, app, hint.letters);
    hint_free(&hint);
    free(solution);
}

void hints_tick(App *app, Play *play)
{
    Coach *coach = &play->coach;
    Session *session = &play->session;
    coach_tick(coach, app, session);
    if (!coach->asked || coach->outlook != OUTLOOK_WINNABLE)
        return;
    session_mark_helped(session, app);
    if (coach->asked != ASKED_SOLUTION || !app_is_top(app, play))
        return;
    coach->asked = ASKED_NOTHING;
    char *rest = coach_solution(coach, session), *played = sok_game_played(session->game),
         *whole = string_format("%s%s", played, rest);
    replay_open(app, play, _("Solution"), whole, sok_game_moves(session->game));
    free(whole);
    free(played);
    free(rest);
}

bool hints_act(App *app, Play *play, Action action)
{
    Coach *coach = &play->coach;
    if (action != ACTION_HINT && action != ACTION_SHOW_SOLUTION && action != ACTION_BACK)
        return false;
    coach_tick(coach, app, &play->session); /* a push may have come since the last turn */
    if (action == ACTION_BACK) {
        if (!coach->asked)
            return false;
        coach->asked = ASKED_NOTHING;
    } else if (play->session.won) {
        return true;
    } else if (action == ACTION_SHOW_SOLUTION) {
        coach->asked = ASKED_SOLUTION;
    } else if (coach->asked == ASKED_NOTHING || coach->asked == ASKED_REWIND) {
        coach->asked = ASKED_WHICH;
    } else if (can_rewind(coach)) {
        rewind_game(app, play);
    } else if (coach->hint.letters && coach->asked == ASKED_WHICH) {
        coach->asked = ASKED_WHERE;
    } else if (coach->hint.letters) {
        play_hint(app, play);
    }
    hints_tick(app, play);
    return true;
}

static const char *bad_news(const Coach *coach)
{
    bool lost = coach->outlook == OUTLOOK_LOST;
    if (!coach->has_turning)
        return lost ? _("This position is lost. Looking for where it went wrong…") : _("Thinking…");
    if (can_rewind(coach) && coach->turning.certain)
        return _("This position is lost. Rewind to the last winnable position?");
    if (can_rewind(coach))
        return lost
                   ? _("This position is lost. Rewind to the last position known to be winnable?")
                   : _("The solver could not decide. Rewind to the last position known to be winnable?");
    if (coach->turning.certain)
        return _("This level cannot be won, even from the start.");
    return lost ? _("This position is lost, and the solver found no earlier one that wins.")
                : _("The solver found no solution in the time it had.");
}

bool hints_banner(App *app, Play *play, Rect footer)
{
    const Coach *coach = &play->coach;
    if (!coach->asked)
        return false;
    const char *text = bad_news(coach), *button = can_rewind(coach) ? _("Rewind") : NULL;
    if (coach->asked == ASKED_REWIND) {
        text = coach->turning.certain
                   ? _("You can win from here. The marked push lost the game.")
                   : _("This is the last position known to be winnable. Your next push is marked.");
        button = action_label(ACTION_HINT);
    } else if (coach->hint.letters) {
        text = coach->asked == ASKED_WHICH ? _("Move the marked box next.")
                                           : _("Push it to the marked cell.");
        button = coach->asked == ASKED_WHICH ? _("Where to?") : _("Play it");
    }
    bool lost = coach->outlook == OUTLOOK_LOST;
    Rect room =
        hud_banner(app, footer, lost ? ICON_WARNING : ICON_HINT, lost ? COLOR_BAD : COLOR_ACCENT);
    if (ui_button(&app->ui, next_from_right(&room, room.h), ICON_CROSS, NULL,
                  BUTTON_QUIET | BUTTON_NO_FOCUS))
        play->coach.asked = ASKED_NOTHING;
    KeyNames key = bindings_names(&app->bindings, ACTION_HINT, 1);
    if (button && ui_button_from_right(&app->ui, &room, ICON_NONE,
                                       label(*key.text ? "%s (%s)" : "%s%s", button, key.text).text,
                                       BUTTON_PRIMARY | BUTTON_NO_FOCUS))
        app_do(app, ACTION_HINT);
    hud_banner_text(app, room, text);
    return true;
}

static void draw_journey(App *app, const Play *play, const Ints *cells)
{
    SDL_Color accent = app->ui.colors[COLOR_ACCENT];
    for (int i = 1; i < cells->count; i++) {
        Rect from = board_view_cell(&play->view, app, cells->items[i - 1]),
             to = board_view_cell(&play->view, app, cells->items[i]);
        Rect between = {(from.x + to.x) / 2, (from.y + to.y) / 2, to.w, to.h};
        play_mark_dot(app, between, 0.14);
        if (i + 1 < cells->count)
            play_mark_dot(app, to, 0.2);
    }
    Rect end = board_view_cell(&play->view, app, ARRAY_LAST(cells));
    canvas_fill(&app->canvas, inset(end, end.w * 0.06, end.h * 0.06), end.w * 0.14,
                color_fade(accent, 0.35));
    play_mark_box(app, play, ARRAY_LAST(cells), ICON_CHECK, COLOR_ACCENT);
}

void hints_draw(App *app, const Play *play)
{
    const Coach *coach = &play->coach;
    if (coach->asked == ASKED_REWIND) {
        play_mark_box(app, play, play->wrong_box, (Icon)(ICON_LEFT + play->wrong_way), COLOR_BAD);
        play_mark_box(app, play,
                      play->wrong_box + sok_grid_offset(&play->view.shown.grid, play->wrong_way),
                      ICON_CROSS, COLOR_BAD);
    } else if (coach->asked && coach->hint.letters) {
        if (coach->asked == ASKED_WHERE)
            draw_journey(app, play, &coach->hint.cells);
        play_mark_box(app, play, coach->hint.cells.items[0], ICON_HINT, COLOR_ACCENT);
    }
}

void hints_light(App *app, const Play *play, Rect place)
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
    Outlook outlook = play->session.won ? OUTLOOK_WINNABLE : play->coach.outlook;
    Rect lamp = centred(cut_top(&place, 22), 18, 18);
    canvas_fill(ui->canvas, lamp, 9, ui->colors[looks[outlook].color]);
    canvas_icon(ui->canvas, looks[outlook].icon, lamp, 14,
                ui_ink_on(ui->colors[looks[outlook].color]));
    canvas_text(ui->canvas, place, ui_style(ui, 11, COLOR_MUTED, ALIGN_CENTER),
                outlook == OUTLOOK_UNKNOWN && play->coach.task ? _("Thinking…")
                                                               : translate(looks[outlook].name));
}
