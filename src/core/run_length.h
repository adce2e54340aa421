/* The run-length coding that boards and moves share: "3#" is "###" and "2(ab)" is "abab". */
#pragma once

#include "base/text.h"

enum { RUN_LENGTH_DEPTH_LIMIT = 32 };

typedef enum { EXPANDED, EXPANSION_MALFORMED, EXPANSION_TOO_LONG, EXPANSION_TOO_DEEP } Expansion;

/* Appends to out, which never grows past limit bytes. */
Expansion run_length_expand(Slice coded, size_t limit, Text *out);
void run_length_encode(Slice plain, Text *out);
