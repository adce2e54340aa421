/* The tally at a chapter's end: its place on the island, the stars, and what they earn. */
#pragma once

#include "ui/shell/app.h"

void chapter_end_open(App *app, const Route *route);
