/* One change to the player's progress, as a value that can wait until it can be written. Writing
 * one twice does no harm. Its moves fit its puzzle (see core/puzzle.h). Rows are read back in the
 * same shape, so migrating, merging and salvaging are all "read updates, write updates". */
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

/* A line is the chain of chunks that ends in `chunk`, and then some more moves. The one that is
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
    UPDATE_SOLUTION_FACTS, /* the same, for one that is there: new name, credit and keeping */
    UPDATE_NO_SOLUTION,    /* puzzle, moves */
    UPDATE_CHUNK,          /* id, puzzle, moves, and the chunk that it follows as line.chunk */
    UPDATE_LINE,           /* id, puzzle, moves, name, line */
    UPDATE_NO_LINE,        /* id */
    UPDATE_BOOKMARK,       /* puzzle, name, moves, line.helped */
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
    SolutionFacts solution;
    LineFacts line;
} Update;

typedef ARRAY(Update) Updates;

Update update_for_board(const char *board, const SokPuzzle *puzzle, const char *title, bool yields);
void update_free(Update *update);

/* Gives each parameter, such as :puzzle, the field of that name. update.c lists the names. */
sqlite3_stmt *update_bind(const Update *update, Database *database, const char *sql);
/* Gives each field the column of that name. Its kind is left unset; its moves are never NULL. */
Update update_from_row(sqlite3_stmt *row);
/* The rows of a query that may use :puzzle and :reverse. Their moves are turned back, to fit the
 * board that the puzzle was made of. */
Updates updates_of_puzzle(Database *database, const char *sql, const SokPuzzle *puzzle,
                          bool reverse);

/* A solution's stored name has its comment, if any, on the lines after the first. NULL if there is
 * neither. */
char *update_name_with_comment(const char *name, const char *comment);
void update_split_name(const char *stored, char **name, char **comment);

/* Sets the kind, puzzle, moves and measures of an update that has the rest. False, with nothing
 * set, unless the moves solve the level. They may be in any notation, or a reverse game. */
bool update_set_solution(Update *update, const SokLevel *level, const SokPuzzle *puzzle,
                         const char *moves);

void updates_add(Updates *updates, Update update); /* takes it, and drops any that it outdates */

void updates_free(Updates *updates);
