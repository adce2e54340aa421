/* One picture on a card, as large as fits in its own shape. */
#pragma once

#include "image/picture.h"
#include "ui/kit/ui.h"

void swatch_draw(Ui *ui, Rect rect, const Picture *picture, uint64_t key);
