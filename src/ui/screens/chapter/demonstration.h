/* A chapter's example, which plays itself once and then rests before its telling push. */
#pragma once

#include "play/campaign/chapters.h"
#include "ui/shell/app.h"

typedef struct {
    const Example *example;
    double began;
} Demonstration;

void demonstration_play(Demonstration *demonstration, App *app); /* unless it is playing */
void demonstration_draw(const Demonstration *demonstration, App *app, Rect area);
