/* A skin's pictures at the sizes that they are drawn at. Each is made when it is first needed. */
#pragma once

#include "render/board/figure.h"
#include "render/board/sprite_frame.h"

/* Where to draw: on one of the first two. Without a clock, animations show their first frames. */
typedef struct {
    SDL_Renderer *renderer;
    SDL_Surface *surface;
    Clock *clock;
} Target;

typedef struct Tiles Tiles;

Tiles *tiles_new(const Skin *skin); /* borrows skin; serves one renderer */
void tiles_free(Tiles *tiles);
const Skin *tiles_skin(const Tiles *tiles);

/* In cells: the height of the sprite's tallest variant, and of the tallest wall. */
double tiles_height_in_cells(Tiles *tiles, Sprite sprite);
double tiles_wall_height(Tiles *tiles);

void tiles_draw_backdrop(Tiles *tiles, SDL_Renderer *renderer,
                         Clock *clock);                            /* or a plain colour */
void tiles_draw_no_backdrop(Tiles *tiles, SDL_Renderer *renderer); /* the plain colour */

/* On a floor, and shrunk to fit if it is tall. */
void tiles_draw_sample(Tiles *tiles, Target target, Sprite sprite, SDL_Rect square);

/* What follows is drawn on target, in cells `size` pixels square with their corner at x, y. */
void tiles_use(Tiles *tiles, Target target, int size);
void tiles_end_frame(Tiles *tiles); /* forgets the large sizes that the frame did not use */

void tiles_draw(Tiles *tiles, Sprite sprite, int x, int y);
void tiles_draw_figure(Tiles *tiles, const Figure *figure);
void tiles_draw_goal_pin(Tiles *tiles, int x, int y); /* see goal_pin.h */

/* All of a cell that lies flat: wall, floor or outside, with its goal and shadows. */
void tiles_draw_ground(Tiles *tiles, const SokGrid *grid, int cell, uint32_t seed, int x, int y);
/* Tall walls are left out of the ground, to be drawn in their turn among the figures. */
void tiles_draw_wall(Tiles *tiles, const SokGrid *grid, int cell, uint32_t seed, int x, int y);
