/* What stands round the grid of a chapter: its name, idea and stars above, and the road beside. */
#pragma once

#include "play/campaign/tally.h"
#include "ui/shell/app.h"

void chapter_page_heading(App *app, Rect area, const CampaignTally *tally, int chapter);

/* The chapters as stops on a road. Moves `chapter`, and returns whether it was confirmed. */
bool chapter_page_road(App *app, Rect area, const CampaignTally *tally, int *chapter);
