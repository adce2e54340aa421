/* Most of a draft is the world that is on screen already, and need not be held twice. */
#pragma once

#include "skin/load/skin.h"

/* Where both have the same picture in the same role, `skin` takes a share in the other's. Either
 * may be freed first. */
void skin_share_pictures(Skin *skin, const Skin *other);
