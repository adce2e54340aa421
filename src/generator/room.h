/* A room with goals and no boxes yet: building one, varying it, and trimming it. */
#pragma once

#include "base/random.h"
#include "core/position.h"

typedef enum { SYMMETRY_NONE, SYMMETRY_MIRROR, SYMMETRY_TURN, SYMMETRY_COUNT } Symmetry;

typedef struct {
    SokGrid grid;
    Symmetry symmetry; /* of the walls */
    bool clustered;    /* the goals touch each other */
} Room;

/* Width and height include the outer walls. It has `tightening` fewer cells of floor than usual. */
Room room_new(Random *random, int width, int height, int goals, int tightening);
Room room_vary(const Room *room, Random *random); /* a copy with one wall or one goal changed */
uint64_t room_hash(const Room *room);

/* The finished position, with a box on every goal. False if the goals are not all in one room. */
bool room_pack(const Room *room, SokPosition *packed);

/* The board of start, without the nooks that the solution never enters or the walls behind walls.
 */
char *room_trim(const Room *room, const SokPosition *start, const char *solution);
