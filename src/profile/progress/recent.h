/* The puzzles that were played last, and those solved, whichever packs they are in. */
#pragma once

#include "base/hash_map.h"
#include "profile/progress/progress.h"

typedef struct {
    uint64_t key;        /* see puzzle_key() */
    int moves_under_way; /* 0 if it is solved, or stands at its start */
} RecentPuzzle;

typedef ARRAY(RecentPuzzle) RecentPuzzles;

uint64_t puzzle_key(const char *board); /* the same for a board however it is turned or decorated */

RecentPuzzles recent_puzzles(Progress *progress); /* the latest first; a few hundred at most */
int recent_moves_under_way(const RecentPuzzles *recent, const char *board);

typedef HashMap SolvedKeys;

SolvedKeys solved_keys(Progress *progress);
