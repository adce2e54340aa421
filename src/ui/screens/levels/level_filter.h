/* Which levels of a pack are shown. */
#pragma once

#include "profile/library.h"

typedef struct {
    const char *query; /* part of a title or an author, of the level or of its pack */
    bool unsolved_only;
} LevelFilter;

void level_filter_apply(LevelFilter filter, const Pack *pack, Progress *progress, Ints *shown);
