#include "ui/board/playback.h"

enum { USUAL_GEAR = 2 };
static const double speeds[] = {0.25, 0.5, 1, 2, 4, 16};
static const double longest_catch_up = 0.1; /* seconds */

bool history_travel(SokGame *game, Action action)
{
    if (action == ACTION_UNDO)
        sok_game_undo(game);
    else if (action == ACTION_REDO)
        sok_game_redo(game);
    else if (action == ACTION_UNDO_PUSH)
        sok_game_undo_push(game);
    else if (action == ACTION_REDO_PUSH)
        sok_game_redo_push(game);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        sok_game_seek(game, action == ACTION_FIRST ? 0 : INT32_MAX);
    else
        return false;
    return true;
}

double playback_pace(const Playback *playback)
{
    return playback->usual_pace * speeds[USUAL_GEAR + playback->gear];
}

void playback_shift(Playback *playback, int gears)
{
    playback->gear = CLAMP(playback->gear + gears, -USUAL_GEAR, COUNT_OF(speeds) - 1 - USUAL_GEAR);
}

bool playback_is_due(Playback *playback, App *app)
{
    playback->next_at = MAX(playback->next_at, app->now - longest_catch_up);
    if (!playback->playing)
        return false;
    if (app->now < playback->next_at) {
        app_wake_at(app, playback->next_at);
        return false;
    }
    playback->next_at += 1 / playback_pace(playback);
    app_redraw(app);
    return true;
}

Action playback_controls(Playback *playback, App *app, Rect row, int *move, int length,
                         bool in_menu)
{
    Ui *ui = &app->ui;
    int focus = in_menu ? 0 : BUTTON_NO_FOCUS, tool = BUTTON_QUIET | focus;
    Rect back = cut_left(&row, row.h), toggle = cut_left(&row, row.h + GAP),
         on = cut_left(&row, row.h);
    Action pressed = ACTION_NONE;
    if (ui_key_button(ui, back, in_menu ? ACTION_PREVIOUS : ACTION_LEFT, ICON_LEFT, NULL, tool))
        pressed = ACTION_PREVIOUS;
    if (ui_button(ui, toggle, playback->playing ? ICON_PAUSE : ICON_PLAY, NULL,
                  BUTTON_PRIMARY | focus))
        pressed = ACTION_CONFIRM;
    if (ui_key_button(ui, on, in_menu ? ACTION_NEXT : ACTION_RIGHT, ICON_RIGHT, NULL, tool))
        pressed = ACTION_NEXT;
    playback_shift(playback, ui_button(ui, cut_right(&row, row.h), ICON_PLUS, NULL, tool));
    ui_bold_text(ui, cut_right(&row, 56), 14, COLOR_TEXT, ALIGN_CENTER,
                 label("%g×", speeds[USUAL_GEAR + playback->gear]).text);
    playback_shift(playback, -ui_button(ui, cut_right(&row, row.h), ICON_MINUS, NULL, tool));
    if (ui_slider(ui, row, move, length))
        playback->playing = false;
    return pressed;
}
