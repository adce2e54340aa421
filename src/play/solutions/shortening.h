/* The search for a shorter solution, on another thread, and what it has gained so far. */
#pragma once

#include "play/session/excerpt.h"
#include "solver/optimization.h"

typedef struct {
    Session *session;
    char *original, *best;
    SokMeasures before, after;
    int gains;
    Optimization optimization;
} Shortening;

Shortening shortening_new(Session *session, const char *letters); /* which solve its level */
void shortening_free(Shortening *shortening);                     /* stops it first */

void shortening_start(Shortening *shortening, Tasks *tasks, Aim aim, MoveRange range);
bool shortening_poll(Shortening *shortening); /* whether there is a gain, or it has ended */

/* What it has gained is stored as the solver's work, so the player's own records stand. */
void shortening_stop(Shortening *shortening);

int shortening_shared_moves(const Shortening *shortening); /* before the two solutions part */
