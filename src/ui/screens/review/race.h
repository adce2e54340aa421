/* A stretch of the player's game beside a shorter way, on two boards that move in step. The games
 * are its own, so it can never count as solving. */
#pragma once

#include "play/solutions/detours.h"
#include "ui/board/board_view.h"
#include "ui/board/playback.h"

typedef struct {
    SokGame *game;
    BoardView view;
    int moves, pushes; /* in the stretch */
} RaceLane;

/* A zeroed one is ready for race_set(). */
typedef struct {
    RaceLane own, shorter; /* their games are NULL until the first race_set() */
    MoveRange range;
    int step; /* the moves shown so far */
    Playback playback;
} Race;

void race_free(Race *race);
void race_set(Race *race, const SokLevel *level, const char *own, const Detour *detour);
bool race_shows(const Race *race, const Detour *detour);

void race_toggle(Race *race, App *app); /* plays or pauses; at the end, it begins again */
bool race_act(Race *race, Action action);
void race_tick(Race *race, App *app);

void race_frame(Race *race, App *app, Rect boards, Rect controls);
