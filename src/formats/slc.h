/* SLC, the XML format. */
#pragma once

#include "formats/collection.h"

bool slc_recognize(Slice text);
bool slc_read(Slice text, Collection *collection, Error *error);
void slc_write(const Collection *collection, Text *out);
