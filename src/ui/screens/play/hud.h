/* The bar above the board, and the footer below it: tip, timeline and warnings. */
#pragma once

#include "play/coach.h"
#include "ui/screens/play/timeline.h"

typedef struct {
    double footer_height; /* with the tip */
    bool scrubbing;
    bool let_go; /* backward, the player walks away from a box without pulling it */
    Timeline timeline;
} Hud;

void hud_bar(App *app, const Session *session, const Coach *coach, Rect *screen);
void hud_footer(App *app, Hud *hud, Session *session, Coach *coach, Rect *screen);
