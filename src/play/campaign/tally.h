/* The stars that have been gathered, and what is left to win. */
#pragma once

#include "play/campaign/campaign.h"
#include "play/campaign/rewards.h"

typedef struct {
    int solved, levels;
    int main_solved, main_levels; /* of the main path */
    int stars, most_stars;
} StarTally;

typedef struct {
    Pack *packs[ALL_CHAPTERS]; /* NULL where one cannot be read, or is still secret */
    StarTally chapters[ALL_CHAPTERS];
    StarTally whole;     /* with the secret chapter once it is earned, but never its main path */
    int chapter_count;   /* of those that are shown: CHAPTER_COUNT, or ALL_CHAPTERS */
    LevelRef unfinished; /* the first unsolved level, or else the first that lacks a star */
} CampaignTally;

StarTally tally_of_pack(const Pack *pack, Progress *progress);
CampaignTally tally_of_campaign(Library *library, Progress *progress);
bool tally_main_path_is_solved(StarTally tally); /* false where there is none */
