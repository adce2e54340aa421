/* Writing SLC: boards, titles, authors and the pack's notes. */
#pragma once

#include "formats/model/collection.h"

void slc_write(const Collection *collection, bool run_length, Text *out);
