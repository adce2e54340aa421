/* The packs that the game itself adds levels to, and finds again by their file names: the daily
 * puzzles, Endless's and Pasted.sok. Two copies of one are merged, never kept side by side. */
#pragma once

#include "base/text.h"

bool pack_is_growing(const char *file_name);

/* Adds to the text of `own` the levels of `other` that it lacks. False, with nothing changed, if
 * either cannot be read or the result would not read back whole. */
bool growing_pack_merge(const char *file_name, Text *own, Slice other);
