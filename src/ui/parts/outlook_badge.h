/* Winnable, lost and unknown, each with a shape and a word as well as a colour. */
#pragma once

#include "solver/knowledge.h"
#include "ui/kit/ui.h"

ColorName outlook_color(Outlook outlook);
const char *outlook_name(Outlook outlook);
void outlook_badge(Ui *ui, Rect square, Outlook outlook);
