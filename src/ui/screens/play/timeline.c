#include "ui/screens/play/timeline.h"

#include "ui/board/marks.h"
#include "ui/parts/controls.h"
#include "ui/parts/page.h"
#include "ui/parts/winnability_badge.h"

#include <math.h>

enum { TOOL = BUTTON_QUIET | BUTTON_NO_FOCUS, BUTTON_WIDTH = 34, WIDEST = 620, END_ROOM = 14 };
enum { CLOSEST_TICKS = 4, CLOSEST_FORKS = 3, BAND_HEIGHT = 16, BADGE_SIZE = 18, BADGE_RISE = 18 };

/* The moves before its mark, if they are how this line begins; or -1. */
static int place_on_line(const Bookmark *bookmark, const SokGame *game)
{
    if (bookmark_is_backward(bookmark) != sok_game_is_reverse(game))
        return -1;
    const char *history = sok_game_history(game);
    int moves = 0;
    for (const char *c = bookmark_moves(bookmark); *c && *c != '*'; c++) {
        if (strchr("()>", *c))
            continue;
        if (history[moves] != *c)
            return -1;
        moves++;
    }
    return moves;
}

static void find_marks(Timeline *timeline, const Session *session)
{
    const SokGame *game = session->now.game;
    timeline->revision = session->revision;
    sok_game_forks(game, &timeline->forks);

    timeline->bookmarks.count = 0;
    for (int i = 0; i < session->bookmarks.count; i++) {
        int moves = place_on_line(&session->bookmarks.items[i], game);
        if (moves >= 0)
            ARRAY_PUSH(&timeline->bookmarks, moves);
    }
}

typedef struct {
    double left, y, step; /* of a move */
    int moves, extent;
    SDL_Color played, ahead;
} Ruler;

static double x_of(const Ruler *ruler, int moves)
{
    return ruler->left + ruler->step * MIN(moves, ruler->extent);
}

static Rect around(double x, double y, double width, double height)
{
    return (Rect){x - width / 2, y - height / 2, width, height};
}

/* A tall tick for each push and a dot for each step. Where they would crowd, one stands for
 * several. */
static void draw_ticks(Canvas *canvas, const Ruler *ruler, const SokGame *game)
{
    int stride = (int)ceil(CLOSEST_TICKS / ruler->step), length = sok_game_length(game);
    for (int moves = stride; moves <= length; moves += stride) {
        bool pushes = sok_move_is_push(sok_game_history(game)[moves - 1]);
        Rect tick = around(x_of(ruler, moves), ruler->y, 2, pushes ? 11 : 4);
        canvas_fill(canvas, tick, 1, moves <= ruler->moves ? ruler->played : ruler->ahead);
    }
}

/* The positions after `first` moves to those after `last`: a band, with a badge above it. The
 * tick stands where winning ends, and the cross where the game was lost. */
static void draw_span(Ui *ui, const Ruler *ruler, int first, int last, Winnability winnability)
{
    if (first > last)
        return;
    double left = x_of(ruler, MAX(first - 1, 0)), right = x_of(ruler, last),
           middle = (left + right) / 2, aside = BADGE_SIZE / 2.0 + 1;
    const double badge_x[] = {[WINNABILITY_UNKNOWN] = middle,
                              [WINNABILITY_WINNABLE] = right - aside,
                              [WINNABILITY_LOST] = left + aside};
    if (winnability != WINNABILITY_UNKNOWN)
        canvas_fill(ui->canvas, around(middle, ruler->y, right - left, BAND_HEIGHT), 3,
                    color_fade(ui->colors[winnability_color(winnability)], 0.35));
    else if (right - left < BADGE_SIZE && first > 0 && last < ruler->extent)
        return; /* its neighbours' badges matter more */
    winnability_badge(ui,
                      around(badge_x[winnability], ruler->y - BADGE_RISE, BADGE_SIZE, BADGE_SIZE),
                      winnability);
}

static void draw_winnable_range(Ui *ui, const Ruler *ruler, const LineWinnability *line)
{
    int length = (int)line->letters.length, winnable = line->range.winnable_until;
    int lost = line->range.lost_from < 0 ? length + 1 : line->range.lost_from;
    if (!length)
        return;
    if (line->spoilers.knowledge)
        draw_span(ui, ruler, winnable + 1, lost - 1, WINNABILITY_UNKNOWN);
    draw_span(ui, ruler, 0, winnable, WINNABILITY_WINNABLE);
    draw_span(ui, ruler, lost, length, WINNABILITY_LOST);
}

static void draw_marks(App *app, const Timeline *timeline, const Ruler *ruler)
{
    Canvas *canvas = &app->canvas;
    SDL_Color color = app->ui.colors[COLOR_TEXT];
    double last_x = -INFINITY;
    for (int i = 0; i < timeline->forks.count; i++) {
        double x = x_of(ruler, timeline->forks.items[i]);
        if (x - last_x < CLOSEST_FORKS)
            continue;
        last_x = x;
        canvas_fill(canvas, (Rect){x - 0.75, ruler->y, 1.5, 11}, 0, color);
        canvas_fill(canvas, (Rect){x - 0.75, ruler->y + 10, 8, 1.5}, 0, color);
        canvas_fill(canvas, around(x + 9, ruler->y + 10.75, 6, 6), 3, color);
    }
    for (int i = 0; i < timeline->bookmarks.count; i++)
        canvas_icon(canvas, ICON_BOOKMARK,
                    around(x_of(ruler, timeline->bookmarks.items[i]), ruler->y - 11, 13, 13), 13,
                    app->ui.colors[COLOR_GOOD]);
}

static void run_ruler(App *app, const Timeline *timeline, Session *session, Rect room)
{
    Ui *ui = &app->ui;
    const SokGame *game = session->now.game;
    Touch touch = ui_touch(ui, room, false);
    Rect track = inset(room, END_ROOM, 0);
    Ruler ruler = {.left = track.x,
                   .y = track.y + track.h / 2,
                   .moves = sok_game_moves(game),
                   .extent = sok_game_extent(game),
                   .played = ui->colors[COLOR_ACCENT],
                   .ahead = color_fade(ui->colors[COLOR_MUTED], 0.7)};
    ruler.step = track.w / MAX(ruler.extent, 1);
    if (touch.held && (touch.pressed || ui->input.moved)) {
        int wanted = (int)lround(CLAMP((ui->mouse_x - track.x) / ruler.step, 0, ruler.extent));
        if (wanted != ruler.moves)
            session_seek(session, wanted);
    }
    if (ui->canvas->dry)
        return;
    draw_winnable_range(ui, &ruler, &timeline->line);
    Rect line = centred(track, track.w, 2);
    canvas_fill(ui->canvas, line, 0, ui->colors[COLOR_BUTTON]);
    line.w = x_of(&ruler, ruler.moves) - line.x;
    canvas_fill(ui->canvas, line, 0, color_fade(ruler.played, 0.6));
    draw_ticks(ui->canvas, &ruler, game);
    draw_marks(app, timeline, &ruler);
    double width = touch.hovered || touch.held ? 8 : 6;
    Rect head = around(x_of(&ruler, ruler.moves), ruler.y, width, 20);
    mark_fill(app, head, ruler.extent ? COLOR_ACCENT : COLOR_BUTTON);
}

void timeline_tick(App *app, Timeline *timeline, const Session *session, const Coach *coach)
{
    SpoilerSettings settings = {.light = app_setting(app, SETTING_WINNABLE_LIGHT),
                                .stuck_warning = app_setting(app, SETTING_STUCK_WARNING)};
    SpoilerPolicy spoilers =
        spoiler_policy_of(session, &coach->knowledge, coach->knowledge_revision, settings);
    if (line_winnability_follow(&timeline->line, session, spoilers, &app->tasks))
        app_redraw(app);
}

void timeline_frame(App *app, Timeline *timeline, Session *session, Rect footer)
{
    if (timeline->revision != session->revision)
        find_marks(timeline, session);
    const SokGame *game = session->now.game;
    bool has_more = sok_game_moves(game) < sok_game_length(game) || sok_game_is_aside(game);
    bool has_others = timeline->forks.count || session->bookmarks.count;
    int back = TOOL | (sok_game_moves(game) ? 0 : BUTTON_DISABLED),
        on = TOOL | (has_more ? 0 : BUTTON_DISABLED);
    if (!sok_game_extent(game) && !has_others)
        return; /* there is nothing to go back through yet */
    Rect plate = centred(footer, MIN(footer.w - 2 * GAP, WIDEST), 36);
    backplate_draw(app, plate);
    footer = inset(plate, 4, 3);
    action_icon(app, cut_left(&footer, BUTTON_WIDTH), ACTION_FIRST, back);
    action_icon(app, cut_left(&footer, BUTTON_WIDTH), ACTION_UNDO_PUSH, back);
    Rect others = has_others ? cut_right(&footer, BUTTON_WIDTH) : (Rect){0};
    action_icon(app, cut_right(&footer, BUTTON_WIDTH), ACTION_LAST, on);
    action_icon(app, cut_right(&footer, BUTTON_WIDTH), ACTION_REDO_PUSH, on);
    run_ruler(app, timeline, session, footer);
    if (has_others)
        action_icon(app, others, ACTION_VARIATIONS, TOOL);
}

void timeline_free(Timeline *timeline)
{
    line_winnability_free(&timeline->line);
    ARRAY_FREE(&timeline->forks);
    ARRAY_FREE(&timeline->bookmarks);
}
