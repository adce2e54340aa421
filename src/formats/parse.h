/* From the bytes of one file, already unpacked, to its levels. */
#pragma once

#include "formats/legend/read_options.h"
#include "formats/model/collection.h"

/* The bytes are used up, but are still the caller's to free. The collection may be empty. NULL if
 * the bytes are damaged, do not fit, are past a limit, or need a legend to give any level. A file
 * that `may_be_other`, such as a picture or a readme in a zip, need not be text or fit. */
Collection *parse_pack(Text *bytes, ReadOptions read_options, bool may_be_other, Error *error);

/* Whether parse_pack() would ask for the encoding of this text. It uses the bytes up. */
bool parse_needs_encoding(Text *bytes);
