/* The stars that have been gathered, and what is left to win. */
#pragma once

#include "play/campaign/campaign.h"

typedef struct {
    int solved, levels;
    int stars, most_stars;
} StarTally;

typedef struct {
    Pack *packs[CHAPTER_COUNT]; /* NULL where one cannot be read */
    StarTally chapters[CHAPTER_COUNT], whole;
    LevelRef unfinished; /* the first unsolved level, or else the first that lacks a star */
} CampaignTally;

StarTally tally_of_pack(const Pack *pack, Progress *progress);
CampaignTally tally_of_campaign(Library *library, Progress *progress);
