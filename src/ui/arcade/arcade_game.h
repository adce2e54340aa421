/* Each arcade game fills in one table; the clock, the pause, the score and the panels are
 * written once, above them. */
#pragma once

#include "arcade/round.h"
#include "arcade/scene.h"
#include "profile/settings.h"
#include "render/board/board.h"
#include "render/canvas/canvas.h"

enum { ARCADE_SPEEDS = 3 };

/* What a round is drawn with. The canvas and the target are of one picture. */
typedef struct {
    Canvas *canvas;
    Tiles *tiles;
    Target target;
    Placement placement;
} Stage;

/* A game's state begins with its Round, and is known by that. */
typedef struct {
    const char *name, *instructions, *controls;
    const char *world;
    double tick_seconds[ARCADE_SPEEDS];
    Setting option; /* the one switch that changes its rules */
    bool any_key_pauses;
    bool follows_drags; /* and not only clicks */
    Round *(*start)(const Scene *scene, bool option, uint64_t seed);
    void (*end)(Round *round);
    void (*steer)(Round *round, SokDirection direction);
    void (*point)(Round *round, int cell);
    void (*tick)(Round *round);
    /* `progress` runs from 0 to 1 while the pieces slide to where the last tick put them. */
    void (*draw)(const Round *round, const Stage *stage, double progress);
    int (*player_cell)(const Round *round);
} ArcadeGame;

Label arcade_score_key(const Settings *settings, const ArcadeGame *game, const Scene *scene);
/* The figure, put part of the way from one cell to another. */
Figure arcade_place(Figure figure, const Placement *placement, const SokGrid *grid, int from,
                    int to, double progress);
void arcade_draw_food(Tiles *tiles, const Placement *placement, const SokGrid *grid, Sprite sprite,
                      int cell);
