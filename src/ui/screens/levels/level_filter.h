/* Which levels of a pack are shown, and in what order. */
#pragma once

#include "profile/library/library.h"

typedef enum {
    BY_PLACE,
    BY_NAME,
    BY_AUTHOR,
    BY_SIZE,
    BY_DIFFICULTY,
    BY_PROGRESS,
    ORDER_COUNT
} SortOrder;
enum { ANY_BAND, BAND_COUNT = 4 }; /* the others are small or easy, medium, and large or hard */

typedef struct {
    const char *query; /* part of a title or an author, of the level or of its pack */
    bool unsolved_only;
    int size, difficulty; /* bands */
    SortOrder levels_by, packs_by;
    bool shows_hidden;
} LevelFilter;

/* What an item is sorted by: the text, then the number, then its place. */
typedef struct {
    const char *text;
    int number, place;
} SortKey;

void sort_keys(SortKey *keys, int count);
void level_filter_apply(LevelFilter filter, const Pack *pack, Progress *progress, Ints *shown);
