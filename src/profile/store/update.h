/* One change to the player's progress, as a value that can wait until it can be written. Writing
 * one twice does no harm. Its moves fit its puzzle (see core/puzzle.h). */
#pragma once

#include "core/measures.h"
#include "core/puzzle.h"
#include "profile/store/database.h"

/* These numbers are stored. */
typedef enum { ORIGIN_OWN, ORIGIN_HELPED, ORIGIN_IMPORTED, ORIGIN_SOLVER, ORIGIN_COUNT } Origin;
typedef enum { CREDIT_NONE, CREDIT_HELPED, CREDIT_OWN } Credit; /* what a solution counts for */

typedef struct {
    Origin origin;
    Credit credit;
    bool kept; /* even when it is best in nothing */
    SokMeasures measures;
} SolutionFacts;

/* A line is the chain of pieces that ends in `chunk`, and then some more moves. The one that is
 * being played has a position; see variations.h. */
enum { NO_CHUNK = 0, NO_POSITION = -1 };
typedef struct {
    int64_t chunk;
    bool reverse, helped, game_helped;
    int position, rewound_from;
    int64_t time; /* milliseconds since 1970; 0 stands for now */
} LineFacts;

typedef enum {
    UPDATE_BOARD,          /* board, puzzle, title */
    UPDATE_SOLUTION,       /* puzzle, moves, name, date, solution */
    UPDATE_SOLUTION_FACTS, /* the same, for one that is there: its name, credit and keeping change
                            */
    UPDATE_NO_SOLUTION,    /* puzzle, moves */
    UPDATE_CHUNK,          /* id, puzzle, moves, and the piece that it follows as line.piece */
    UPDATE_LINE,           /* id, puzzle, moves, name, line */
    UPDATE_NO_LINE,        /* id */
    UPDATE_BOOKMARK,       /* puzzle, name, moves, helped */
    UPDATE_NO_BOOKMARK,    /* puzzle, name */
    UPDATE_SCORE,          /* name of the game, number */
    UPDATE_PLACE,          /* name of the pack, number of the level, board, title */
} UpdateKind;

typedef struct {
    UpdateKind kind;
    bool yields; /* a title, game, bookmark, place or "not mine" that is there already stands */
    char *board, *puzzle, *name, *title, *moves, *date;
    int64_t id;
    int number;
    bool helped;
    SolutionFacts solution;
    LineFacts line;
} Update;

typedef ARRAY(Update) Updates;

Update update_for_board(const char *board, const SokPuzzle *puzzle, const char *title, bool yields);
char *update_turn_moves(const char *moves, const SokPuzzle *puzzle); /* a copy that fits it */

/* A solution's stored name has its comment, if any, on the lines after the first. NULL if there is
 * neither. */
char *update_name_with_comment(const char *name, const char *comment);
void update_split_name(const char *stored, char **name, char **comment);

/* Sets the kind, puzzle, moves and measures of an update that has the rest. False, with nothing
 * set, unless the moves solve the level. They may be in any notation, or a reverse game. */
bool update_set_solution(Update *update, const SokLevel *level, const SokPuzzle *puzzle,
                         const char *moves);

/* Within the caller's transaction. Sets `improved` if a solution beat a record. */
int update_write(const Update *update, Database *database, bool *improved);

/* As one transaction. If it holds a solution, it is on the disk itself when this returns. */
int updates_write(const Updates *updates, Database *database);

void updates_add(Updates *updates, Update update); /* takes it, and drops any that it outdates */
void updates_yield(Updates *updates); /* for merging them from an older or other file */
void updates_free(Updates *updates);
