/* Walking the lines of a text pack, and what a line of its notes can be. */
#pragma once

#include "base/text.h"

/* Says that the lines up to the next blank one are a board, however little they look like one. */
#define BOARD_MARKER ":: board"

typedef struct {
    Slice rest;
    int number; /* of the line that comes next */
} Lines;

typedef enum {
    KEY_NONE,
    KEY_TITLE,
    KEY_AUTHOR,
    KEY_COLLECTION,
    KEY_GAME,
    KEY_COMMENT,
    KEY_COMMENT_END,
    KEY_GAME_NOTE, /* such as "Solution name:", which follows the moves that it speaks of */
    KEY_GAME_COMMENT,
    KEY_GAME_COMMENT_END
} Key;

/* Gives the next line without its quoting or blanks; a Markdown fence counts as a blank line. */
bool lines_next(Lines *lines, Slice *line);

Lines lines_until(Lines lines, const char *end);

/* If line opens a comment that is closed later, moves past its end and gives what lies between. */
bool lines_skip_comment(Lines *lines, Slice line, Slice *comment);

Key line_key(Slice line, Slice *value);
bool line_is_hidden(Slice line);
bool line_is_rule(Slice line); /* such as ";-----" or "%", or the C that surrounds an array */
bool line_is_moves(Slice line);
bool line_names_a_game(Slice line);            /* such as "Best solution" */
bool line_has_text(Slice line);                /* a letter or a digit, and not only marks */
bool line_next_word(Slice *rest, Slice *word); /* words are parted by what no game holds */
Slice line_as_title(Slice line);
