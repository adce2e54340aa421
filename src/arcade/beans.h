/* The rules of Beans: eat them all, and keep away from the monsters. */
#pragma once

#include "arcade/round.h"
#include "arcade/scene.h"

typedef struct {
    int cell, previous;
    SokDirection facing;
} Walker;

typedef struct {
    Round round;
    Walker player;
    ARRAY(Walker) monsters;
    SokDirection wanted; /* taken at the next opening */
    int destination;     /* that the player was sent to, or SOK_NO_CELL */
    bool *has_bean;      /* per cell */
    int left;
    bool chase;
} Beans;

Beans beans_new(const Scene *scene, bool chase, uint64_t seed);
void beans_free(Beans *beans);
void beans_steer(Round *round, SokDirection direction);
void beans_send(Round *round, int cell); /* by the shortest way; he stops there */
void beans_tick(Round *round);
