#include "core/matching.h"

/* The search for an augmenting path. Each target is tried once. */
bool matching_displace(Pairing *matching, int box)
{
    const uint64_t *own = matching->reaches + (ptrdiff_t)box * matching->span;
    matching->searched++;
    for (int i = 0; i < matching->span; i++) {
        while (own[i] & matching->untried[i]) {
            int bit = __builtin_ctzll(own[i] & matching->untried[i]);
            int *owner = &matching->owner[i * SOK_MATCHING_WORD_BITS + bit];
            matching->untried[i] ^= (uint64_t)1 << bit;
            if (matching_add(matching, *owner)) {
                *owner = box;
                return true;
            }
        }
    }
    return false;
}
