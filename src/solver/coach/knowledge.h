/* What has been learnt about one level, kept from push to push: ways to win, and sets of boxes that
 * lose. Nothing here searches. A zeroed Knowledge is empty. */
#pragma once

#include "core/level.h"
#include "solver/coach/known_solution.h"

typedef enum { WINNABILITY_UNKNOWN, WINNABILITY_WINNABLE, WINNABILITY_LOST } Winnability;

/* Boxes that lose while the player can walk to `player` past them. The others may stand anywhere
 * but on `goals`. */
typedef struct {
    Ints boxes, goals;
    int player;
} LostSet;

typedef struct {
    KnownSolutions solutions;
    ARRAY(LostSet) lost;
} Knowledge;

/* How much of a game is decided, in moves made. */
typedef struct {
    int winnable_until; /* -1 if no position is known to be */
    int lost_from;      /* -1 if none is known to be */
} WinnableRange;

Knowledge knowledge_copy(const Knowledge *knowledge);
void knowledge_merge(Knowledge *into, const Knowledge *other); /* of the same board */
void knowledge_free(Knowledge *knowledge);

void knowledge_add_loss(Knowledge *knowledge, LostSet lost); /* takes its cells */

/* The smallest set that the position holds, or NULL. */
const LostSet *knowledge_loss_in(const Knowledge *knowledge, const SokPosition *position);

/* A position that leads to a winnable one is winnable, and one that follows a lost one is lost.
 * The letters are legal, and pushes are capitals, as in sok_game_history(). It replays the game and
 * every known solution, so it is not for every frame. */
WinnableRange knowledge_winnable_range(const Knowledge *knowledge, const SokLevel *level,
                                       const char *letters);
