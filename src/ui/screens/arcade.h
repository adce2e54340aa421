/* A round of Beans or Snake: the clock, the pause, the score and the panels. */
#pragma once

#include "ui/shell/app.h"

/* With a NULL seed, each round gets a new one. A NULL scene is the first. */
void arcade_open_beans(App *app, const char *scene_name, const uint64_t *seed);
void arcade_open_snake(App *app, const uint64_t *seed);
void arcade_open_chosen(App *app, const Route *route);
