/* Beans and Snake in the window. Each fills in one table; the clock, the pause, the score and the
 * panels are written once, above them. */
#pragma once

#include "arcade/round.h"
#include "arcade/scene.h"
#include "render/board.h"
#include "ui/app.h"

enum { ARCADE_SPEEDS = 3 };

/* A game's state begins with its Round, and is known by that. */
typedef struct {
    const char *name, *instructions;
    double tick_seconds[ARCADE_SPEEDS];
    Setting option; /* the one switch that changes its rules */
    bool any_key_pauses;
    Round *(*start)(const Scene *scene, bool option, uint64_t seed);
    void (*end)(Round *round);
    void (*steer)(Round *round, SokDirection direction);
    void (*tick)(Round *round);
    /* `progress` runs from 0 to 1 while the pieces slide to where the last tick put them. */
    void (*draw)(const Round *round, Tiles *tiles, const Placement *placement, double progress);
} ArcadeGame;

extern const ArcadeGame beans_game, snake_game;

/* Takes the scene, which is NULL for Snake. With no seed, each round gets a new one. */
void arcade_open(App *app, const ArcadeGame *game, Scene *scene, const uint64_t *seed);
Label arcade_score_key(const App *app, const ArcadeGame *game, const Scene *scene);
SDL_Point arcade_between(const Placement *placement, const SokGrid *grid, int from, int to,
                         double progress);
