#include "ui/screens/review/race.h"

#include "ui/parts/bar.h"

static const double first_move_delay = 0.3, usual_pace = 6 /* moves a second */;
enum { HEADING_HEIGHT = 30, TRACK_HEIGHT = 4, PANEL_MARGIN = 10 };

void race_free(Race *race)
{
    board_view_free(&race->own.view);
    board_view_free(&race->shorter.view);
    sok_game_free(race->own.game);
    sok_game_free(race->shorter.game);
}

/* The letters end where the stretch does. */
static void lane_set(RaceLane *lane, const SokLevel *level, const char *letters, int first)
{
    sok_game_free(lane->game);
    lane->game = sok_game_new(level);
    sok_game_restore(lane->game, letters);
    int pushes = sok_game_pushes(lane->game);
    sok_game_seek(lane->game, first);
    lane->moves = sok_game_length(lane->game) - first;
    lane->pushes = pushes - sok_game_pushes(lane->game);
    board_view_start(&lane->view, lane->game);
}

void race_set(Race *race, const SokLevel *level, const char *own, const Detour *detour)
{
    MoveRange range = detour->range;
    char *longer = string_format("%.*s", range.end, own),
         *shorter = string_format("%.*s%s", range.first, own, detour->shortcut);
    lane_set(&race->own, level, longer, range.first);
    lane_set(&race->shorter, level, shorter, range.first);
    race->range = range;
    race->step = 0;
    race->playback.usual_pace = usual_pace;
    race->playback.playing = false;
    free(longer);
    free(shorter);
}

bool race_shows(const Race *race, const Detour *detour)
{
    return race->own.game && race->range.first == detour->range.first &&
           race->range.end == detour->range.end &&
           race->shorter.moves == (int)strlen(detour->shortcut);
}

/* It pauses there. */
static void go_to(Race *race, int step)
{
    race->playback.playing = false;
    race->step = CLAMP(step, 0, race->own.moves);
    sok_game_seek(race->own.game, race->range.first + race->step);
    sok_game_seek(race->shorter.game, race->range.first + MIN(race->step, race->shorter.moves));
}

static void jump_to(Race *race, int step)
{
    go_to(race, step);
    board_view_start(&race->own.view, race->own.game);
    board_view_start(&race->shorter.view, race->shorter.game);
}

void race_toggle(Race *race, App *app)
{
    if (race->step == race->own.moves)
        jump_to(race, 0);
    race->playback.playing = !race->playback.playing;
    race->playback.next_at = app->now + (race->step ? 0 : first_move_delay);
}

bool race_act(Race *race, Action action)
{
    if (action == ACTION_PREVIOUS || action == ACTION_NEXT)
        go_to(race, race->step + (action == ACTION_NEXT ? 1 : -1));
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        jump_to(race, action == ACTION_LAST ? race->own.moves : 0);
    else
        return false;
    return true;
}

void race_tick(Race *race, App *app)
{
    while (playback_is_due(&race->playback, app)) {
        go_to(race, race->step + 1);
        race->playback.playing = race->step < race->own.moves;
    }
    double pace = race->playback.playing ? MAX(playback_pace(&race->playback), usual_pace) : 0;
    board_view_follow(&race->own.view, app, race->own.game, pace);
    board_view_follow(&race->shorter.view, app, race->shorter.game, pace);
}

/* Both tracks are to one scale, so the shorter way's is seen to be shorter. */
static void draw_track(const Race *race, const RaceLane *lane, Ui *ui, Rect track, ColorName color)
{
    double move = track.w / race->own.moves;
    track.w = move * lane->moves;
    canvas_fill(ui->canvas, track, track.h / 2, color_fade(ui->colors[color], 0.3));
    track.w = move * MIN(race->step, lane->moves);
    canvas_fill(ui->canvas, track, track.h / 2, ui->colors[color]);
}

static void draw_lane(Race *race, RaceLane *lane, App *app, Rect area)
{
    Ui *ui = &app->ui;
    bool is_own = lane == &race->own;
    ColorName color = is_own ? COLOR_ACCENT : COLOR_GOOD;
    ui_panel(ui, area);
    area = inset(area, PANEL_MARGIN, PANEL_MARGIN / 2.0);
    Rect heading = inset(cut_top(&area, HEADING_HEIGHT), 2, 0);
    Label name = is_own ? label(_("Your moves %d–%d"), race->range.first + 1, race->range.end)
                        : label("%s", _("A shorter way"));
    TextStyle style = ui_bold(ui, 13, color, ALIGN_LEFT);
    canvas_text(ui->canvas, cut_left(&heading, canvas_text_width(ui->canvas, style, name.text) + 4),
                style, name.text);
    if (race->step >= lane->moves)
        canvas_icon(ui->canvas, ICON_CHECK, cut_left(&heading, 16), 16, ui->colors[color]);
    ui_text(ui, heading, 12, COLOR_TEXT, ALIGN_RIGHT, label_counts(lane->moves, lane->pushes).text);
    draw_track(race, lane, ui, cut_top(&area, TRACK_HEIGHT), color);
    board_view_draw_ground(&lane->view, app, area);
    board_view_draw_pieces(&lane->view, app);
    canvas_clip(ui->canvas, NULL);
}

void race_frame(Race *race, App *app, Rect boards, Rect controls)
{
    draw_lane(race, &race->own, app, column_of(boards, 0, 2));
    draw_lane(race, &race->shorter, app, column_of(boards, 1, 2));
    int step = race->step;
    Action pressed =
        playback_controls(&race->playback, app, controls, &step, race->own.moves, true);
    if (step != race->step)
        jump_to(race, step);
    else if (pressed == ACTION_CONFIRM)
        race_toggle(race, app);
    else
        race_act(race, pressed);
}
