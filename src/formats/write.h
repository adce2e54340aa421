/* A collection as the bytes of a file. Reading them gives back all that the format can hold. */
#pragma once

#include "formats/format.h"

char *collection_write(const Collection *collection, Format format, bool run_length);
