/* A .sol file: solutions without their boards. */
#pragma once

#include "formats/model/collection.h"

/* Gives each game to the level of the pack that it solves. The text is clean UTF-8. */
void solution_file_read(Slice text, const char *name, Collection *pack);

/* Takes all its moves for one game, whether or not that solves the level. */
void solution_file_read_whole(Slice text, Entry *entry);
