/* Progress as a .sok file that any Sokoban program reads: each puzzle once, with its solutions,
 * games in progress, lines and bookmarks. */
#pragma once

#include "profile/progress/progress.h"

bool progress_export(Progress *progress, const char *path, int *solved_levels, Error *error);
