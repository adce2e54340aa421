/* The coach in words: its banner and its light. */
#pragma once

#include "play/coach/coach.h"
#include "ui/screens/play/banner.h"

/* The ways back from a loss. */
typedef struct {
    bool is_stuck; /* the game has said so by itself, and going back is free */
    bool rewind_costs_stars;
    double screen_width;
} LossOffer;

Banner hints_banner(const Coach *coach, LossOffer offer);
bool hints_offer_attempt(const Coach *coach); /* "Show me" */
void hints_light(App *app, const Coach *coach, const Session *session, Rect place);
