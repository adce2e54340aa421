/* Which picture of a pack is meant for which role, going by the names of files and folders. */
#pragma once

#include "skin/load/skin.h"

/* For each role, an index into names, or -1. */
void role_guess(const Strings *names, int proposals[SPRITE_COUNT]);

/* The picture that is most likely the pack's tile sheet, or -1. */
int role_guess_sheet(const Strings *names);
