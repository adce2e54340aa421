/* The core's calls that can refuse their input, with the fault put into the user's words. */
#pragma once

#include "base/error.h"
#include "core/reverse.h"

SokLevel *level_new(const char *board, Error *error);
bool board_is_playable(const char *board, Error *error);
bool reverse_parse(const char *notation, SokReverseGame *game, Error *error);
char *moves_parse(const char *notation, int *current, Error *error);
