/* Winnable, lost and unknown, each with a shape and a word as well as a colour. */
#pragma once

#include "solver/coach/knowledge.h"
#include "ui/kit/ui.h"

ColorName winnability_color(Winnability winnability);
const char *winnability_name(Winnability winnability);
void winnability_badge(Ui *ui, Rect square, Winnability winnability);
