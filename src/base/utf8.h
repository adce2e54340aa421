/* Walking and checking UTF-8. */
#pragma once

#include "base/text.h"

enum { UTF8_REPLACEMENT = 0xFFFD };

/* Takes one character off a slice that is not empty. A broken byte gives UTF8_REPLACEMENT. */
uint32_t utf8_next(Slice *rest);
bool utf8_is_valid(Slice slice);
void utf8_add(Text *text, uint32_t character);
void utf8_drop_last(Text *text);

/* A copy with control characters and broken bytes as spaces: safe on a terminal or in XML. */
char *utf8_printable(Slice slice);

char *string_fold_case(const char *string); /* for comparing: "É" and "é" give the same */
bool string_contains_nocase(const char *string, const char *part); /* in any alphabet */
