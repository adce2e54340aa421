/* Choosing a stretch of a game's moves, with a picture of the board at each end. */
#pragma once

#include "play/session/excerpt.h"
#include "ui/shell/app.h"

typedef struct {
    const SokLevel *level;
    const char *letters;
    int length;
    MoveRange range; /* never empty, unless the letters are */
    char *first_board, *end_board;
} RangeChooser;

RangeChooser range_chooser_new(const SokLevel *level, const char *letters); /* borrows both */
void range_chooser_free(RangeChooser *chooser);
void range_chooser_run(RangeChooser *chooser, App *app, Rect area);
