/* What the symbols of somebody's own notation stand for, written as "0=-,1=#,2=.". */
#pragma once

#include "base/error.h"

enum { LEGEND_MOST_SYMBOLS = 32 };

#define LEGEND_CELLS "-#.$*@+"

typedef struct {
    uint32_t symbol;
    char cell; /* one of LEGEND_CELLS */
} Meaning;

typedef struct {
    Meaning meanings[LEGEND_MOST_SYMBOLS];
    int count;
} Legend;

typedef ARRAY(uint32_t) Symbols;

bool legend_parse(const char *text, Legend *legend, Error *error);
char *legend_text(const Legend *legend);
char legend_usual_cell(uint32_t symbol); /* in XSB; 0 if it has none */

/* Replaces `symbols` with those of a row, without the quotes, brackets and commas of code. */
void legend_split_row(Slice line, bool comma_is_cell, Symbols *symbols);

/* Rewrites each board in XSB, line for line. A symbol that is not named keeps its usual meaning. */
void legend_translate(const Legend *legend, Text *text);

bool legend_has_comma(const Legend *legend); /* as a symbol: it then parts no cells */
