/* The rows of a board in each text notation: telling them from prose, and making a board of them.
 */
#pragma once

#include "formats/model/collection.h"

typedef enum {
    ROW_NONE,
    ROW_CELLS,   /* XSB, SOK or BoxMan letters */
    ROW_LETTERS, /* a row, or a word such as "B": it has letter cells and no `#` */
    ROW_FLOOR,   /* an empty row, or a rule of dashes */
    ROW_DAMAGED, /* walled like a row, with something in it that is no cell */
    ROW_DIGITS,  /* map.txt or a digit grid */
} RowKind;

Slice row_unwrap(Slice line);    /* without "> " quoting, the quotes of a C string, or end blanks */
Slice row_in_quotes(Slice line); /* a string alone on a line of code; its data is NULL if none */
bool row_is_comma(Slice line);   /* alone between two such strings */
RowKind row_kind(Slice row);
bool rows_may_be_spaced(Slice cells); /* they begin as if a space followed every cell */

/* Sets the entry's board, or its rows and error. The lines are unwrapped here. */
void rows_to_board(Slice lines, int first_line, Entry *entry);
void digit_rows_to_board(Slice lines, int first_line, Entry *entry);
