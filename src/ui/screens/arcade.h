/* A round of Beans or Snake: its clock, pause and score. */
#pragma once

#include "ui/arcade/arcade_game.h"
#include "ui/shell/app.h"

/* Only Beans has a scene, and NULL stands for its first. Without a seed every round differs. */
void arcade_open(App *app, const ArcadeGame *game, const char *scene_name, const uint64_t *seed);
void arcade_open_chosen(App *app, const Route *route);
