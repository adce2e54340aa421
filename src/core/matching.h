/* Bipartite matching: gives each box a target of its own, from those that it can reach. Sets of
 * targets are a bit each. The caller owns all the arrays, so nothing is allocated. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SOK_MATCHING_WORD_BITS = 64 };

typedef struct {
    int span;                /* words in a set of targets */
    const uint64_t *reaches; /* a set for each cell: the targets that a box there can have */
    uint64_t *free;          /* the targets that no box has yet */
    uint64_t *untried;       /* those that the next search may take from their owners */
    int *owner;              /* per target: the cell of its box */
    int64_t searched;        /* a running count of the boxes that found no free target */
} Pairing;

/* For a box that has no free target in reach: it takes one whose owner can find another. */
bool matching_displace(Pairing *matching, int box);

/* Finds a target for one more box. If there is none, then that box and the owners of the targets
 * that this took out of `untried` outnumber the targets within their reach. */
static inline bool matching_add(Pairing *matching, int box)
{
    const uint64_t *own = matching->reaches + (ptrdiff_t)box * matching->span;
    for (int i = 0; i < matching->span; i++) {
        uint64_t spare = own[i] & matching->free[i];
        if (!spare)
            continue;
        int bit = SOK_MATCHING_WORD_BITS - 1 - __builtin_clzll(spare);
        matching->free[i] ^= (uint64_t)1 << bit;
        matching->owner[i * SOK_MATCHING_WORD_BITS + bit] = box;
        return true;
    }
    return matching_displace(matching, box);
}
