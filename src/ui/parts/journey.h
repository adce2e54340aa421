/* What the map, the chapters' pages and the ending share. */
#pragma once

#include "play/campaign/tally.h"
#include "ui/shell/app.h"

Label journey_chapter_number(int chapter); /* "Chapter 2" */
const char *journey_chapter_name(const CampaignTally *tally, int chapter);

/* A star and "12 / 45", in the middle of rect. */
double journey_stars_width(Ui *ui, double size, StarTally tally);
void journey_stars(Ui *ui, Rect rect, double size, StarTally tally);

/* A button in the panel's corner, in the first chapter while the music is off. */
void journey_offer_music(App *app, Rect panel, int chapter);

/* The skin's player on a square cell, without its floor. */
void journey_keeper(App *app, Rect cell, SokDirection facing, Pose pose);
