/* What is known about winning from the present position. Thinking happens on another thread, and
 * is thrown away the moment that a box moves, so an answer for an old position is never shown. */
#pragma once

#include "solver/advice.h"
#include "ui/play/session.h"

typedef enum { OUTLOOK_UNKNOWN, OUTLOOK_WINNABLE, OUTLOOK_LOST } Outlook;

/* How far the player has asked. Each press of the hint key goes one step on. */
typedef enum { ASKED_NOTHING, ASKED_WHICH, ASKED_WHERE, ASKED_SOLUTION, ASKED_REWIND } Asked;

typedef struct {
    Courses courses;
    bool has_read_stored;
    int edition; /* of the session, when it was last looked at */
    Text pushes; /* the game up to its last push; walking changes no answer */

    Asked asked;
    Outlook outlook;
    double thought; /* the seconds that the solver has been given for this position */
    Task *task;
    Hint hint;
    bool has_turning;
    Turning turning;
} Coach;

void coach_tick(Coach *coach, App *app, const Session *session);
void coach_free(Coach *coach);
char *coach_solution(const Coach *coach, const Session *session); /* NULL unless it is winnable */
