/* The best score in each arcade game. */
#pragma once

#include "profile/progress/progress.h"

int high_score(Progress *progress, const char *game);
void high_score_offer(Progress *progress, const char *game, int score);
