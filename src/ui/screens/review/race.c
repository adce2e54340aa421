#include "ui/screens/review/race.h"

#include "ui/parts/bar.h"

static const double paces[] = {1.5, 3, 6, 12, 24, 96}; /* moves a second */
static const double first_move_delay = 0.3, longest_catch_up = 0.1;
enum { USUAL_PACE = 2, HEADING_HEIGHT = 30, TRACK_HEIGHT = 4, TOOL_WIDTH = 38, PANEL_MARGIN = 10 };

Race race_new(void)
{
    return (Race){.pace = USUAL_PACE};
}

static void runner_free(Runner *runner)
{
    board_view_free(&runner->view);
    sok_game_free(runner->game);
}

void race_free(Race *race)
{
    runner_free(&race->own);
    runner_free(&race->shorter);
}

/* The letters end where the stretch does. */
static void runner_set(Runner *runner, const SokLevel *level, const char *letters, int first)
{
    sok_game_free(runner->game);
    runner->game = sok_game_new(level);
    sok_game_restore(runner->game, letters);
    int pushes = sok_game_pushes(runner->game);
    sok_game_seek(runner->game, first);
    runner->moves = sok_game_length(runner->game) - first;
    runner->pushes = pushes - sok_game_pushes(runner->game);
    board_view_start(&runner->view, runner->game);
}

void race_set(Race *race, const SokLevel *level, const char *own, const Detour *detour)
{
    MoveRange range = detour->range;
    char *longer = string_format("%.*s", range.end, own),
         *shorter = string_format("%.*s%s", range.first, own, detour->shortcut);
    runner_set(&race->own, level, longer, range.first);
    runner_set(&race->shorter, level, shorter, range.first);
    race->range = range;
    race->step = 0;
    race->playing = false;
    free(longer);
    free(shorter);
}

bool race_shows(const Race *race, const Detour *detour)
{
    return race->own.game && race->range.first == detour->range.first &&
           race->range.end == detour->range.end &&
           race->shorter.moves == (int)strlen(detour->shortcut);
}

static void go_to(Race *race, int step)
{
    race->step = CLAMP(step, 0, race->own.moves);
    sok_game_seek(race->own.game, race->range.first + race->step);
    sok_game_seek(race->shorter.game, race->range.first + MIN(race->step, race->shorter.moves));
}

static void step_by(Race *race, int moves)
{
    race->playing = false;
    go_to(race, race->step + moves);
}

static void jump_to(Race *race, int step)
{
    race->playing = false;
    go_to(race, step);
    board_view_start(&race->own.view, race->own.game);
    board_view_start(&race->shorter.view, race->shorter.game);
}

void race_toggle(Race *race, App *app)
{
    if (race->step == race->own.moves)
        jump_to(race, 0);
    race->playing = !race->playing;
    race->next_at = app->now + (race->step ? 0 : first_move_delay);
}

bool race_act(Race *race, Action action)
{
    if (action == ACTION_PREVIOUS || action == ACTION_NEXT)
        step_by(race, action == ACTION_NEXT ? 1 : -1);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        jump_to(race, action == ACTION_LAST ? race->own.moves : 0);
    else
        return false;
    return true;
}

void race_tick(Race *race, App *app)
{
    race->next_at = MAX(race->next_at, app->now - longest_catch_up);
    while (race->playing && app->now >= race->next_at) {
        go_to(race, race->step + 1);
        race->playing = race->step < race->own.moves;
        race->next_at += 1 / paces[race->pace];
        app_redraw(app);
    }
    if (race->playing)
        app_wake_at(app, race->next_at);
    double pace = race->playing ? MAX(paces[race->pace], paces[USUAL_PACE]) : 0;
    board_view_follow(&race->own.view, app, race->own.game, pace);
    board_view_follow(&race->shorter.view, app, race->shorter.game, pace);
}

/* Both tracks are to one scale, so the shorter way's is seen to be shorter. */
static void draw_track(const Race *race, const Runner *runner, Ui *ui, Rect track, ColorName color)
{
    double move = track.w / race->own.moves;
    track.w = move * runner->moves;
    canvas_fill(ui->canvas, track, track.h / 2, color_fade(ui->colors[color], 0.3));
    track.w = move * MIN(race->step, runner->moves);
    canvas_fill(ui->canvas, track, track.h / 2, ui->colors[color]);
}

static void draw_runner(Race *race, Runner *runner, App *app, Rect area)
{
    Ui *ui = &app->ui;
    bool is_own = runner == &race->own;
    ColorName color = is_own ? COLOR_ACCENT : COLOR_GOOD;
    ui_panel(ui, area);
    area = inset(area, PANEL_MARGIN, PANEL_MARGIN / 2.0);
    Rect heading = inset(cut_top(&area, HEADING_HEIGHT), 2, 0);
    Label name = is_own ? label(_("Your moves %d–%d"), race->range.first + 1, race->range.end)
                        : label("%s", _("A shorter way"));
    TextStyle style = ui_bold(ui, 13, color, ALIGN_LEFT);
    canvas_text(ui->canvas, cut_left(&heading, canvas_text_width(ui->canvas, style, name.text) + 4),
                style, name.text);
    if (race->step >= runner->moves)
        canvas_icon(ui->canvas, ICON_CHECK, cut_left(&heading, 16), 16, ui->colors[color]);
    canvas_text(ui->canvas, heading, ui_style(ui, 12, COLOR_TEXT, ALIGN_RIGHT),
                label_counts(runner->moves, runner->pushes).text);
    draw_track(race, runner, ui, cut_top(&area, TRACK_HEIGHT), color);
    board_view_draw_ground(&runner->view, app, area);
    board_view_draw_pieces(&runner->view, app);
    canvas_clip(ui->canvas, NULL);
}

void race_boards(Race *race, App *app, Rect area)
{
    draw_runner(race, &race->own, app, column_of(area, 0, 2));
    draw_runner(race, &race->shorter, app, column_of(area, 1, 2));
}

void race_controls(Race *race, App *app, Rect row)
{
    Ui *ui = &app->ui;
    if (ui_key_button(ui, cut_left(&row, TOOL_WIDTH), ACTION_PREVIOUS, ICON_LEFT, NULL,
                      BUTTON_QUIET))
        step_by(race, -1);
    if (ui_button(ui, cut_left(&row, TOOL_WIDTH + GAP), race->playing ? ICON_PAUSE : ICON_PLAY,
                  NULL, BUTTON_PRIMARY))
        race_toggle(race, app);
    if (ui_key_button(ui, cut_left(&row, TOOL_WIDTH), ACTION_NEXT, ICON_RIGHT, NULL, BUTTON_QUIET))
        step_by(race, 1);
    if (ui_button(ui, cut_right(&row, TOOL_WIDTH), ICON_PLUS, NULL, BUTTON_QUIET))
        race->pace = MIN(race->pace + 1, COUNT_OF(paces) - 1);
    canvas_text(ui->canvas, cut_right(&row, 56), ui_bold(ui, 14, COLOR_TEXT, ALIGN_CENTER),
                label("%g×", paces[race->pace] / paces[USUAL_PACE]).text);
    if (ui_button(ui, cut_right(&row, TOOL_WIDTH), ICON_MINUS, NULL, BUTTON_QUIET))
        race->pace = MAX(race->pace - 1, 0);
    int step = race->step;
    if (ui_slider(ui, row, &step, race->own.moves))
        jump_to(race, step);
}
