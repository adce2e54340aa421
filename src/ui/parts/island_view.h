/* A picture of the island, or of a part of it. Drawing the SVG is slow at large sizes, so a small
 * copy stands in while a task makes the sharp one. A zeroed view is empty. */
#pragma once

#include "play/campaign/island.h"
#include "ui/shell/app.h"

enum { NIGHT_SKY = 0x0D1440 }; /* as in scripts/make-map */

typedef struct {
    IslandScene scene;
    char *shapes;
    SDL_Texture *texture;
    SDL_Point size, wanted_size; /* in pixels: of the texture, and of its place on screen */
    unsigned frame;              /* the canvas's, when it was last drawn */
    Task *sharpening;
    bool can_wait; /* nothing stands in, so no frame is held up; set it after showing a scene */
} IslandView;

Text island_view_read_map(App *app); /* empty if it cannot be read, and the player is told */

void island_view_show(IslandView *view, App *app, IslandScene scene); /* not while drawing */
void island_view_free(IslandView *view);
void island_view_tick(IslandView *view, App *app); /* frees a picture that is no longer drawn */

/* The scene's span fills the width of the place, which may have any shape. At an opacity of 0
 * the picture is only made ready. */
void island_view_draw(IslandView *view, App *app, Rect place, double opacity);
Rect island_view_spot(const IslandView *view, Rect place, MapPoint middle, double width,
                      double height); /* from map units */

/* Stars that fly from a spot, so many seconds after it changed. It asks for frames until it ends.
 */
void island_sparkle(App *app, Rect spot, double seconds);

/* For the whole island: the largest place for it, and the sea that fills the window round that. */
Rect island_fit(Rect room);
void island_view_draw_sea(const IslandView *view, App *app, Rect place);
