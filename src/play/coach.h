/* What is known about winning from the present position. Thinking happens on another thread, and
 * is thrown away the moment that a box moves, so an answer for an old position is never shown. */
#pragma once

#include "play/session.h"
#include "play/task.h"
#include "solver/advice.h"
#include "solver/knowledge.h"

/* How far the player has asked. Each press of the hint key goes one step on. */
typedef enum { ASKED_NOTHING, ASKED_WHICH, ASKED_WHERE, ASKED_SOLUTION, ASKED_REWIND } Asked;

/* A zeroed coach is ready once it has its tasks. */
typedef struct {
    Tasks *tasks;
    bool watches; /* it thinks about every position, without being asked */
    Knowledge knowledge;
    int knowledge_revision; /* rises whenever that changes */
    bool has_read_stored;
    int revision; /* of the session, when it was last looked at */
    Text pushes;  /* the game up to its last push; walking changes no answer */

    Asked asked;
    Outlook outlook;
    double thought; /* the seconds that the solver has been given for this position */
    Task *task;
    Hint hint;
    bool has_turning;
    Turning turning;
    int wrong_box; /* and the way it was pushed, to mark after a rewind */
    SokDirection wrong_way;
} Coach;

void coach_free(Coach *coach);

/* Returns whether there is news. The session counts as helped once there is a way to win to show.
 */
bool coach_tick(Coach *coach, Session *session);

void coach_press_hint(Coach *coach, Session *session); /* which box, where to, play it; or rewind */
bool coach_dismiss(Coach *coach, const Session *session); /* false if nothing was asked */
bool coach_can_rewind(const Coach *coach);

/* The whole winning game is given once, when it is known, and is NULL until then. */
void coach_ask_for_solution(Coach *coach, Session *session);
char *coach_take_solution(Coach *coach, const Session *session);
