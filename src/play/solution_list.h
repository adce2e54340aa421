/* A level's stored solutions, the player's own and the pack's, and shortening one of them. */
#pragma once

#include "play/session.h"
#include "play/task.h"
#include "solver/solver.h"

typedef struct {
    Label name;
    char *letters; /* NULL if they cannot be read, and then why */
    Error why;
    SokOutcome outcome;
    Aim aim; /* for shortening it */
} ListedSolution;

typedef struct {
    Session *session;
    ARRAY(ListedSolution) solutions;
    Task *shortening;
} SolutionList;

typedef enum { SHORTENING_NO_NEWS, SHORTENING_FOUND_NONE, SHORTENING_ADDED_ONE } ShorteningNews;

SolutionList solution_list_new(Session *session); /* borrows it */
void solution_list_free(SolutionList *list);

bool solution_list_can_shorten(const SolutionList *list, int index);
void solution_list_shorten(SolutionList *list, int index, Tasks *tasks);

/* A shorter solution is kept as one found with help, so the player's own bests stand. */
ShorteningNews solution_list_tick(SolutionList *list);
