/* Something that stands on a board, and the sprite that a skin has for each pose of the player. */
#pragma once

#include "skin/load/skin.h"

typedef struct {
    Sprite sprite;
    uint32_t seed; /* chooses the variant */
    int64_t since; /* the clock's time when its animation began */
    int turns;     /* quarters, clockwise */
    bool mirrored;
    double swell; /* how much larger it is drawn, as a share of its size; only in a window */
    int x, y;     /* the top left corner of the cell that it stands on, in pixels */
} Figure;

typedef ARRAY(Figure) Figures;

typedef enum { POSE_STAND, POSE_WALK_1, POSE_WALK_2, POSE_PUSH, POSE_CHEER } Pose;

/* The nearest that the skin has. Sets only `sprite` and `mirrored`. */
Figure figure_of_player(const Skin *skin, SokDirection facing, Pose pose, bool on_goal);
