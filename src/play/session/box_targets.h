/* Where one click or drag may send a box. */
#pragma once

#include "core/routes.h"
#include "play/session/session.h"

/* True on a level of the campaign until it is solved: finding the way round is the puzzle. */
bool boxes_go_straight(const Session *session);

/* Per cell: whether the box may be sent there by its routes. The caller frees it. */
bool *box_targets(const Session *session, SokRoutes *routes, int box);
