/* The current line under the board: its pushes, its forks and bookmarks, how far it can be won, and
 * where the player is. */
#pragma once

#include "play/coach/coach.h"
#include "play/lines/line_winnability.h"
#include "ui/shell/app.h"

typedef struct {
    int revision; /* of the session, when these were found */
    SokCells forks;
    Ints bookmarks; /* the numbers of moves at which they lie on this line */

    LineWinnability line;
} Timeline;

void timeline_tick(App *app, Timeline *timeline, const Session *session, const Coach *coach);
void timeline_frame(App *app, Timeline *timeline, Session *session, Rect footer);
void timeline_free(Timeline *timeline);
