/* A skin's pictures at the sizes that they are drawn at. Each is made when it is first needed. */
#pragma once

#include "render/skin.h"

/* Where to draw: one of the two. */
typedef struct {
    SDL_Renderer *renderer;
    SDL_Surface *surface;
} Target;

typedef enum { POSE_STAND, POSE_WALK_1, POSE_WALK_2, POSE_PUSH } Pose;

typedef struct Tiles Tiles;

Tiles *tiles_new(const Skin *skin); /* borrows skin; serves one renderer */
void tiles_free(Tiles *tiles);
const Skin *tiles_skin(const Tiles *tiles);

/* What follows is drawn `size` pixels square, on target. */
void tiles_use(Tiles *tiles, Target target, int size);

void tiles_draw(Tiles *tiles, Sprite sprite, int x, int y);
void tiles_draw_turned(Tiles *tiles, Sprite sprite, SokDirection facing, int x,
                       int y); /* from right */
void tiles_draw_player(Tiles *tiles, SokDirection facing, Pose pose, bool on_goal, int x, int y);

/* All of a cell that never moves: wall, floor or outside, with its goal and shadows. */
void tiles_draw_ground(Tiles *tiles, const SokGrid *grid, int cell, int x, int y);
