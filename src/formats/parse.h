/* From the bytes of one file, already unpacked, to its levels. */
#pragma once

#include "formats/collection.h"

/* With a NULL encoding it is detected. The bytes are used up, but are still the caller's to free.
 * The collection may be empty. NULL if the bytes are damaged, do not fit, or are past a limit. */
Collection *parse_pack(Text *bytes, const char *encoding, Error *error);

/* The same for one of many files. There the encoding is only for those that are not UTF-8, and one
 * that holds no level, such as a picture, need not fit it. */
Collection *parse_pack_among_others(Text *bytes, const char *encoding, Error *error);
