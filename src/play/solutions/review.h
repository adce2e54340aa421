/* A won game beside the shortest known, and the stretches of it that cost most. The search for
 * shorter ways runs on another thread, for a few seconds at most. */
#pragma once

#include "base/task.h"
#include "play/solutions/detours.h"

enum { REVIEW_STRETCHES = 3 };

typedef enum {
    SHORTEST_IS_THIS,
    SHORTEST_IS_OWN,
    SHORTEST_IS_PACKS,
    SHORTEST_IS_OTHER
} ShortestSource;

typedef struct {
    char *shortest; /* in moves; the player's own game, unless another has fewer */
    ShortestSource whose;
    bool is_new;    /* this search found it */
    bool is_proved; /* no solution has fewer moves */
    Detours worst;
} ReviewResult;

typedef struct ReviewJob ReviewJob;

typedef struct {
    Session *session;
    char *own;
    ReviewResult result;
    double began, seconds;
    Task *task; /* NULL once the search is over */
    ReviewJob *job;
} Review;

/* Of the session's game, which is won. Like watching a solution, it is no help to any run. */
Review review_start(Session *session, Tasks *tasks, double seconds);
void review_free(Review *review); /* stops it first */

bool review_poll(Review *review); /* whether the result have changed, or the search has ended */
double review_progress(const Review *review); /* from 0 to 1 */

/* A new shortest is stored as the solver's work, so the player's own records stand. */
void review_stop(Review *review);

int review_waste(const Review *review); /* the moves beyond the shortest known */
