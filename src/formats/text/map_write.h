/* Writing map.txt, which holds boards only, as digits. */
#pragma once

#include "formats/model/collection.h"

void map_write(const Collection *collection, bool run_length, Text *out);
