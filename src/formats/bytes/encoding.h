/* Text as people really save it, made into clean UTF-8. Encodings go by iconv's names. */
#pragma once

#include "base/text.h"

bool encoding_is_text(Slice bytes, const char *encoding); /* which may be NULL, if not known */
bool encoding_is_known(const char *encoding);
bool encoding_fits(Slice bytes, const char *encoding);

/* NULL for valid UTF-8; else what a byte-order mark says; else uchardet's answer; else "ASCII",
 * which the bytes will not fit. Before uchardet is asked, no-break spaces become plain ones. */
char *encoding_detect(Text *text);

/* Replaces the bytes with UTF-8. Those that do not fit the encoding become U+FFFD: it returns the
 * line of the first, or 0 if all fit. A NULL encoding leaves the bytes alone. */
int encoding_decode(Text *bytes, const char *encoding);

/* Gives UTF-8 "\n" line ends, and takes out byte-order marks, no-break spaces and NULs. */
void encoding_clean(Text *text);

void encoding_normalize(Text *bytes); /* detects, decodes and cleans */

/* Appends text in an encoding, NULL for UTF-8. False if that lacks one of the characters. */
bool encoding_add(Text *bytes, Slice utf8, const char *encoding);
