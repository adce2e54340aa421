/* What a new player is told on the title screen: the island has run down. Its picture is read and
 * drawn only after the first frame, and fades in. A zeroed one is ready for use. */
#pragma once

#include "ui/parts/island_view.h"

typedef struct {
    IslandView island;
    bool was_drawn;
    double arrived_at; /* when the picture did */
} Premise;

void premise_draw(Premise *premise, App *app, Rect card);
void premise_tick(Premise *premise, App *app);
void premise_free(Premise *premise);
