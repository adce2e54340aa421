/* The boards of a JSON document, wherever they are nested, as a text pack. */
#pragma once

#include "base/text.h"

/* A board is an array of strings, an array of arrays of cells, or one string of several lines.
 * False, with the text unchanged, if it is not JSON; `bad_line` is 0 unless it began like JSON. */
bool json_to_rows(Text *text, int *bad_line);
