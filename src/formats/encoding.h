/* Text as people really save it, made into clean UTF-8. */
#pragma once

#include "base/text.h"

/* Replaces the bytes with UTF-8 that has "\n" line ends and no byte-order mark, no-break space or
 * NUL. An XML declaration is heeded, unless the bytes are valid UTF-8 in spite of it. */
void encoding_normalize(Text *bytes);

char *
encoding_detect(Slice bytes); /* iconv's name for what the bytes are taken as; NULL for UTF-8 */
bool encoding_add(Text *bytes, Slice utf8,
                  const char *encoding); /* false if it lacks a character */
