/* A pack of levels as a file holds it. Any string may be NULL, apart from an entry's board. */
#pragma once

#include "base/error.h"
#include "core/moves.h"

enum { COLLECTION_LEVEL_LIMIT = 200000, COLLECTION_GAME_LIMIT = 1000000 };

typedef struct {
    char *title, *notes;
    char *moves;              /* as written: perhaps coded, perhaps not playable */
    int line;                 /* where the moves begin in a text pack */
    int first_line, end_line; /* its caption, if it has one, and the line after its moves */
    bool marked;              /* its lines hold comment marks or quotes too */
} SavedGame;

/* Where the parts of a level stand in a text pack: line numbers, and 0 for a part that it lacks. */
typedef struct {
    int heading, heading_end; /* a title above the board, with no key */
    int title_below;          /* one under the board, with no key */
    int title_key, author_key;
    int keys_above; /* the first of the keys that come before the board */
    int board_end;  /* the line after the last row */
} EntryLines;

typedef struct {
    char *title, *author, *notes;
    char *board; /* as in Level; "" if the rows could not be understood */
    char *rows;  /* those rows, kept so that rewriting the file loses nothing */
    char *error; /* why it cannot be played */
    int line;    /* of the first row */
    ARRAY(SavedGame) games;
    EntryLines lines; /* a copy stands nowhere, and has none */
} Entry;

typedef struct {
    char *title, *author, *notes;
    /* What its file was read as, or NULL for UTF-8. A zip or folder may give several: "A, B". */
    char *encoding;
    char *warning;  /* of something in the file, or beside it, that was not used */
    Strings unused; /* the first few such things, until collection_word_warning() */
    int unused_count;
    bool is_extract; /* its file holds more: other files, JSON's other keys, or "::" lines */
    ARRAY(Entry) entries;
    size_t board_bytes;
    int game_count;
} Collection;

Collection *collection_new(void);
Collection *collection_copy(const Collection *collection);
void collection_free(Collection *collection);

/* Takes the entry, even when it fails because the collection has passed a limit. */
bool collection_add(Collection *collection, Entry entry, Error *error);
void collection_note_encoding(Collection *collection, const char *encoding); /* each name once */

/* `what` names a place, as in "line 6, which looks like a game". `file` may be NULL. */
void collection_note_unused(Collection *collection, const char *what);
void collection_take_unused(Collection *into, Collection *from, const char *file);
void collection_word_warning(Collection *collection);

bool collection_too_many_levels(Error *error);
bool collection_absorb(Collection *into, Collection *from, Error *error); /* frees from */
int collection_count_playable(const Collection *collection);
int collection_find_board(const Collection *collection, const char *board,
                          int likely_index); /* or -1 */

void saved_game_free(SavedGame *game);

Entry entry_new(const char *board, const char *title);
Entry entry_copy(const Entry *entry);
void entry_free(Entry *entry);
void entry_add_game(Entry *entry, const char *title, const char *moves);
void entry_refuse(Entry *entry, int line, const Error *cause); /* the first cause stands */
SokLevel *entry_level(const Entry *entry, Error *error);
char *entry_note(const Entry *entry,
                 const char *key); /* what follows "Key:" in its notes, or NULL */
void entry_set_note(Entry *entry, const char *key, const char *value); /* empty takes it out */
int entry_find_game(const Entry *entry, const char *moves);            /* or -1 */

/* The stored solution with the fewest moves, as forward letters; NULL if none solves the level. */
char *entry_solution(const Entry *entry, const SokLevel *level);
