/* From the bytes of one file, already unpacked, to its levels. */
#pragma once

#include "formats/legend/read_options.h"
#include "formats/model/collection.h"

/* The bytes are used up, but are still the caller's to free. The collection may be empty. NULL if
 * the bytes are damaged, do not fit, are past a limit, or need a legend to give any level. */
Collection *parse_pack(Text *bytes, ReadOptions read_options, Error *error);

/* The same for one of many files. There the encoding is only for those that are not UTF-8, and one
 * that holds no level, such as a picture, need not fit it. */
Collection *parse_pack_among_others(Text *bytes, ReadOptions read_options, Error *error);
