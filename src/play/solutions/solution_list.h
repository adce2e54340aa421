/* A level's solutions, the player's and the pack's, in the order that he has chosen. */
#pragma once

#include "play/session/session.h"

typedef struct {
    /* Its letters go forward. They are NULL, and it has no measures, unless it solves the level. */
    Solution solution;
    /* What is watched and copied: bare letters, or a reverse game. NULL if it is unreadable. */
    char *game;
    char *trouble; /* and then why */
    bool from_pack, backward;

} ListedSolution;

/* The orders by a measure come first, and have its number. */
typedef enum { SORT_BY_NAME = SOK_MEASURE_COUNT, SORT_BY_ORIGIN, SORT_BY_DATE } SolutionOrder;

typedef struct {
    Session *session;
    ARRAY(ListedSolution) rows;
    int order; /* a SokMeasure or a SolutionOrder */
    int solved_count;
    SokMeasures best;
    Solutions deleted; /* the last one is the first to come back */
} SolutionList;

SolutionList solution_list_new(Session *session); /* borrows it */
void solution_list_free(SolutionList *list);

/* These return the new index of the row, or that of a row near it if it has gone. */
int solution_list_reload(SolutionList *list, int index);
int solution_list_sort(SolutionList *list, int index, int order);

/* And these likewise. They are not for the pack's solutions. */
int solution_list_rename(SolutionList *list, int index, const char *name);
int solution_list_set_credit(SolutionList *list, int index, Credit credit);
int solution_list_delete(SolutionList *list, int index);
int solution_list_undo_delete(SolutionList *list);

/* A solution that is alone is best in nothing. */
bool solution_list_is_best(const SolutionList *list, int index, SokMeasure measure);

const char *listed_solution_name(const ListedSolution *row);
const char *listed_solution_origin(const ListedSolution *row); /* in the player's words */
bool listed_solution_is_own(const ListedSolution *row);
