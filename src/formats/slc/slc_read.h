/* Reading SLC, the XML format. */
#pragma once

#include "formats/model/collection.h"

bool slc_recognize(Slice text);
bool slc_read(Slice text, Collection *collection, Error *error);

/* Lets the XML parser decode the file. NULL if the file is not what it declares, or is broken. */
Collection *slc_read_bytes(Slice bytes);
