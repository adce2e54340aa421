/* The one clock for all that moves by itself: a skin's animations, and life on any screen. It
 * stands still while the window is out of focus or the player has been still for a few seconds, so
 * that nothing is drawn then. With reduced motion it stays at zero.
 *
 * While drawing, a screen reads motion_seconds() and calls motion_next_frame(); or it hands
 * `clock` to the tiles, which do both. */
#pragma once

#include "render/board/sprite_frame.h"

typedef struct {
    Clock clock;
    double seconds;
    double read_at, rests_at; /* in the time of App.now */
    bool running;
} Motion;

double motion_seconds(const Motion *motion);
void motion_next_frame(Motion *motion, double after_seconds); /* 0 for as soon as may be */
void motion_stir(Motion *motion, double now); /* the player has acted, or a game moves on */

/* For the loop. motion_due() is when to draw again: `now` or sooner if that has come, and INFINITY
 * if nothing will change. */
void motion_advance(Motion *motion, double now, bool focused, bool reduced);
void motion_begin_frame(Motion *motion);
double motion_due(const Motion *motion);
