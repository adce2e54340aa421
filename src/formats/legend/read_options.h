/* How a file is to be read. A zeroed one detects the encoding and takes the usual symbols. */
#pragma once

#include "core/position.h"

typedef struct {
    const char *encoding, *legend;
    /* Tells apart the legends that a refusal might propose, where quick proofs cannot. May be NULL.
     */
    bool (*is_lost)(const SokPosition *start);
} ReadOptions;
