/* Hands the patterns that one thread proves to any others, without a lock. */
#pragma once

#include "solver/deadlock/patterns.h"

typedef struct {
    MemoryBlock sets; /* it never moves */
    int capacity;
    atomic_int count;
} PatternFeed;

/* The feed is zeroed. It carries nothing if there is no memory for it. */
void pattern_feed_open(PatternFeed *feed, const Maze *maze, Budget *budget);
void pattern_feed_close(PatternFeed *feed, Budget *budget);

/* Only one thread may post. It gives all its patterns each time. */
void pattern_feed_post(PatternFeed *feed, const Patterns *patterns);

/* Adds those from `first` on, and returns where to go on from. */
int pattern_feed_read(const PatternFeed *feed, int first, Patterns *patterns);
