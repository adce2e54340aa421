/* One change to the player's progress, as a value that can wait until it can be written. Writing
 * one twice does no harm. */
#pragma once

#include "core/moves.h"
#include "profile/database.h"

typedef enum {
    UPDATE_GAME,        /* board, title, moves (or NULL), helped */
    UPDATE_SOLUTION,    /* board, title, moves, outcome, helped */
    UPDATE_BOOKMARK,    /* board, name, moves, helped */
    UPDATE_NO_BOOKMARK, /* board, name */
    UPDATE_SCORE,       /* name of the game, number */
    UPDATE_PLACE,       /* name of the pack, number of the level, board, title */
} UpdateKind;

typedef struct {
    UpdateKind kind;
    char *board, *name, *title, *moves;
    int number;
    SokOutcome outcome;
    bool helped;
} Update;

typedef ARRAY(Update) Updates;

/* False, and nothing to free, unless the moves solve the level. They may be in any notation. */
bool update_for_solution(Update *update, const SokLevel *level, const char *title,
                         const char *moves, bool helped);

/* Within the caller's transaction. Sets `improved` if a solution beat a record. */
int update_write(const Update *update, Database *database, bool *improved);

/* As one transaction. If it holds a solution, it is on the disk itself when this returns. */
int updates_write(const Updates *updates, Database *database);

void updates_add(Updates *updates, Update update); /* takes it, and drops any that it outdates */
void updates_free(Updates *updates);
