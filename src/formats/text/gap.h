/* The text between two boards, before the first or after the last, as its layout shows it. */
#pragma once

#include "formats/text/lines.h"

typedef struct {
    Lines at; /* from where the line begins */
    Slice text;
    bool after_blank, after_key;
} GapLine;

enum {
    HOLDS_TITLE_KEY = 1,
    HOLDS_AUTHOR_KEY = 2,
    HOLDS_GAME = 4,
    HOLDS_PACK_KEY = 8,
    HOLDS_OTHER_KEY = 16
};
enum { GAP_PARAGRAPHS_KEPT = 4 };

typedef struct {
    GapLine opening;
    int lines;
    int holds; /* HOLDS_ flags */
} Paragraph;

/* Rules and hidden lines are not counted as text. */
typedef struct {
    Lines all;
    GapLine first, last;
    GapLine title_key; /* in a paragraph of its own that touches the next board */
    Paragraph paragraphs[GAP_PARAGRAPHS_KEPT]; /* the last one first */
    int paragraph_count;
    int holds;
    bool marks;   /* the next board with BOARD_MARKER, so that a blank line must follow that */
    bool hangs;   /* its first line touches the board before */
    bool touches; /* its last line touches the next board */
} Gap;

Gap gap_outline(Lines lines, bool is_header);
bool line_may_be_title(Slice line); /* it is no key, game or code */
