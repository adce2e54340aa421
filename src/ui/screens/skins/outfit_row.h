/* The gallery's row of outfits: those that are earned, and the price of the rest. */
#pragma once

#include "ui/kit/list.h"
#include "ui/shell/app.h"

typedef struct {
    List list;
    int stars;         /* that the player has */
    Strings portraits; /* an SVG for each */
} OutfitRow;

void outfit_row_refresh(App *app, OutfitRow *row);
void outfit_row(App *app, OutfitRow *row, Rect area);
void outfit_row_free(OutfitRow *row);
