/* Moves belong to the level that they solve, wherever they stand and whatever stands round them. */
#pragma once

#include "formats/model/collection.h"
#include "formats/text/lines.h"

/* A level that may own some moves. Its entry is NULL if there is no level there. */
typedef struct {
    Entry *entry;
    SokPosition start; /* made when it is first needed; free it with sok_position_free() */
} GameOwner;

bool game_owner_is_solved_by(GameOwner *owner, const char *moves);

/* In `steps: "rrUU",` the parts are `steps: "`, `rrUU` and `",`. */
typedef struct {
    Slice before, moves, after;
} MovesInLine;

bool moves_find_in_line(Slice line, MovesInLine *found);

/* The first moves, and those of the following lines that have only marks round them. */
char *moves_join_wrapped(Slice first, Lines *lines);
