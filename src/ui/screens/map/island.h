/* The map's picture: an island in a sea that fills the rest of the window. Drawing the SVG is slow
 * at large sizes, so a small copy stands in while a task makes the sharp one. */
#pragma once

#include "play/campaign/road.h"
#include "ui/shell/app.h"

typedef struct {
    Text svg;
    SDL_Texture *texture;
    int width, wanted_width; /* in pixels: of the texture, and of its place on screen */
    unsigned frame;          /* the canvas's, when it was last drawn */
    Task *sharpening;
} Island;

void island_load(Island *island, App *app);
void island_free(Island *island);
void island_tick(Island *island, App *app);

Rect island_fit(Rect room); /* the largest place for it */
void island_draw(Island *island, App *app, Rect place);
Rect island_spot(Rect place, MapPoint middle, double width, double height); /* from map units */
