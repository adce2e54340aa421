/* Finding the boards in a text, among titles, notes and code. */
#pragma once

#include "formats/text/lines.h"

typedef struct {
    Lines rows;
    bool digits;
} TextBoard;

bool text_board_find(Lines *lines, TextBoard *board); /* moves lines past it */
