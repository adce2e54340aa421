/* The keeper at work on the title screen: he takes a box to its goal, cheers, and is given another
 * goal. It runs by the motion clock, and he starts no demo that he could not finish before that
 * rests. */
#pragma once

#include "ui/shell/app.h"

typedef struct {
    int number;   /* how many he has done */
    double began; /* by the motion clock */
} KeeperDemo;

void keeper_demo_follow(KeeperDemo *keeper_demo, const Motion *motion);
void keeper_demo_draw(const KeeperDemo *keeper_demo, App *app, Rect rect);
