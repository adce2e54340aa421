/* Where the player goes on: the place he left, and the chapter after this one. */
#pragma once

#include "profile/library.h"

#define FIRST_PACK SHIPPED_PREFIX "01-first-steps.sok"

Pack *campaign_last_pack(Library *library, Progress *progress); /* at first, FIRST_PACK */
int campaign_last_index(Progress *progress, Pack *pack);
Pack *campaign_next_chapter(Library *library, const Pack *pack); /* or NULL; it scans the library */
