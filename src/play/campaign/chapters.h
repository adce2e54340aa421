/* The chapters of the campaign, and the world that each is set in. A world is a shipped skin. */
#pragma once

#include "profile/library/library.h"

/* The secret chapter comes after those on the road, and is not counted among them. */
enum { CHAPTER_COUNT = 9, SECRET_CHAPTER = CHAPTER_COUNT, ALL_CHAPTERS, NO_CHAPTER = -1 };

/* A chapter's main path is its levels that are not side levels, and ends in its finale. */
typedef enum { LEVEL_MAIN, LEVEL_SIDE, LEVEL_FINALE } LevelRole;

LevelRole level_role(const Entry *entry);    /* from its note "Role:" */
const char *level_role_name(LevelRole role); /* as that note has it */

/* A tiny board that cannot be won without a chapter's idea, and a solution to show. */
typedef struct {
    const char *board, *solution;
    int telling_move; /* the index of the push that shows the idea best */
} Example;

typedef struct {
    const char *pack_id;
    const char *world;
    const char *idea; /* in a sentence, untranslated */
    Example example;
} Chapter;

const Chapter *chapter_at(int index);
int chapter_of(const char *pack_id); /* or NO_CHAPTER */

/* Any other pack borrows a chapter's world, always the same one. NULL gives the first. */
const char *chapter_world_for(const char *pack_id);
