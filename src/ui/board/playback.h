/* Going through a game's moves: by the keys, or by a clock with a row of controls. */
#pragma once

#include "ui/shell/app.h"

bool history_travel(SokGame *game, Action action); /* false if it is not undo, redo or the like */

typedef struct {
    double usual_pace; /* in moves a second */
    int gear;          /* steps faster than that, or slower if it is negative */
    bool playing;
    double next_at;
} Playback;

double playback_pace(const Playback *playback);
void playback_shift(Playback *playback, int gears);
bool playback_is_due(Playback *playback, App *app); /* true once for each move that is due by now */

/* Back, play, forward, a slider for `move`, and the pace. Returns ACTION_PREVIOUS, ACTION_CONFIRM
 * or ACTION_NEXT if one of the first three was pressed. In a menu they can take the focus. */
Action playback_controls(Playback *playback, App *app, Rect row, int *move, int length,
                         bool in_menu);
