/* "Make my own" copies a skin's pictures, and a copy must not hide what the modder repainted, nor
 * the base's animation. Version 1.0 copied every frame and named no base, so for such a folder each
 * installed skin is tried as the original. */
#pragma once

#include "skin/load/skin_layer.h"

/* `base` is the skin as it stands before the layer is applied. */
void skin_drop_untouched_copies(const SkinLayer *layer, OwnSprites *own, Skin *base);
