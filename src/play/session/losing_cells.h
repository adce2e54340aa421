/* Plain losses, before and after they happen. Both rest on the proofs of core/stuck.h. */
#pragma once

#include "core/game.h"
#include "core/routes.h"

bool position_is_stuck(const SokPosition *position, const bool *live);

/* Per cell: whether moving the box there by its routes is proved to lose. On a large board not
 * every proof is tried, so a cell that is not marked may lose too. The caller frees it. */
bool *losing_cells_of_box(const SokPosition *position, const bool *live, const SokRoutes *routes,
                          int box);

/* For a game that is stuck: the number of moves before the push that made it so. */
int moves_before_stuck(const SokGame *game, const SokLevel *level, const bool *live);
