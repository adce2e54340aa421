/* Where the player goes on: the places he left, and what follows a level. */
#pragma once

#include "play/campaign/chapters.h"
#include "profile/library/places.h"

#define FIRST_PACK SHIPPED_PREFIX "01-first-steps.sok"
#define EXTRAS_PACK SHIPPED_PREFIX "extras.sok"

/* A level to go to. Its pack is loaded, or NULL if there is nowhere to go. */
typedef struct {
    Pack *pack;
    int index;
} LevelRef;

Pack *campaign_last_pack(Library *library, Progress *progress); /* of any kind, or FIRST_PACK */
int campaign_last_index(Progress *progress, Pack *pack);
Pack *campaign_chapter_pack(Library *library, int chapter); /* loaded, or NULL */

/* The chapter that the player is in, whatever else he has played since. */
int campaign_chapter(Library *library, Progress *progress);

/* Continue leads into the campaign, unless only other packs were ever played. The other way back
 * is to the last pack besides, but never to the daily puzzles. */
LevelRef campaign_continue(Library *library, Progress *progress);
LevelRef campaign_other(Library *library, Progress *progress);

/* The same two, to be shown: they read no pack but the campaign's. The board is NULL for a new
 * player, and where there is no other way back. */
Place campaign_continue_place(Library *library, Progress *progress);
Place campaign_other_place(Progress *progress);

typedef enum {
    ONWARD_LEVEL,   /* the next in the pack */
    ONWARD_WRAP,    /* the pack's first; an endless pack makes a new one instead */
    ONWARD_CHAPTER, /* the end of the main path */
} OnwardKind;

OnwardKind campaign_onward(const Pack *pack, int index);
/* The next playable level for a step of 1, or the previous for -1. It wraps round, and in a
 * chapter keeps to the main path. */
int campaign_neighbour(const Pack *pack, int index, int step);

/* A chapter ends with its finale, with the first win that completes its main path, and after that
 * with any side level. It has ended until one of its levels is next opened. */
void campaign_remember_win(Progress *progress, const Pack *pack, int index);
void campaign_remember_first_win(Progress *progress, const Pack *pack); /* besides that */
bool campaign_chapter_has_ended(Progress *progress, const Pack *pack);

/* The first unsolved level of the main paths, from a chapter on and then from the first chapter.
 * There is none once the ending has been earned. */
LevelRef campaign_remaining(Library *library, Progress *progress, int chapter);
