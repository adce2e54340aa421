/* Watches the lines that end as plain notes for those that look like a game or a level. */
#pragma once

#include "formats/model/collection.h"

typedef struct {
    Collection *collection; /* which is told */
    int caption_line;       /* the last that named a game, such as "Solution" */
    bool caption_has_colon;
    int game_line; /* the last that looked like a game */
    char wall;     /* of a board that may have begun, or 0 */
    int board_line, pieces;
} UnusedWatch;

void unused_watch_line(UnusedWatch *watch, Slice line, int number);
