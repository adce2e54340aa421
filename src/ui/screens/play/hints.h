/* The coach in words: its banner and its light. */
#pragma once

#include "play/coach.h"
#include "ui/screens/play/banner.h"

/* Where the game has said "stuck" by itself, the confirm key keeps its free way back, and the hint
 * key shows the attempt before it offers to rewind. */
typedef struct {
    bool is_stuck;
    bool has_seen_attempt;
} LossOffer;

Banner hints_banner(const Coach *coach, LossOffer offer);
Action hints_attempt_key(const Coach *coach, LossOffer offer); /* for "Show me"; or ACTION_NONE */
void hints_light(App *app, const Coach *coach, const Session *session, Rect place);
