/* Where a solution goes a longer way than another between two positions that both pass through.
 *
 *     own      A-B-c-d-e-f-G-H       from B to G is a detour of five moves, where two will do
 *     other    A-B----x----G-H
 */
#pragma once

#include "play/session/excerpt.h"

typedef struct {
    MoveRange range; /* of the player's own solution */
    char *shortcut;  /* played in their place, it wins just the same */
} Detour;

typedef ARRAY(Detour) Detours;

int detour_waste(const Detour *detour); /* in moves */

/* Adds those that `other` shows up in `own`. Both win from start, with pushes as capitals. */
void detours_find(Detours *detours, const SokPosition *start, const char *own, const char *other);

/* Up to `most` that do not overlap, the costliest first. Those short enough to take in at a glance
 * are preferred, and none is nearly the whole solution, of `length` moves. */
Detours detours_worst(const Detours *detours, int length, int most);

void detours_free(Detours *detours);
