/* XSB, SOK and the three classic notations. They may be mixed in one file. */
#pragma once

#include "formats/model/collection.h"

bool text_pack_read(Slice text, Collection *collection, Error *error);
