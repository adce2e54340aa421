/* Reading SLC, the XML format. */
#pragma once

#include "formats/model/collection.h"

bool slc_recognize(Slice text);
bool slc_read(Slice text, Collection *collection, Error *error);
