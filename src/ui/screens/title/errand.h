/* The keeper at work on the title screen: he takes a box to its goal, cheers, and is given another
 * goal. It runs by the motion clock, and he starts no errand that he could not finish before that
 * rests. */
#pragma once

#include "ui/shell/app.h"

typedef struct {
    int number;   /* how many he has done */
    double began; /* by the motion clock */
} Errand;

void errand_follow(Errand *errand, const Motion *motion);
void errand_draw(const Errand *errand, App *app, Rect rect);
