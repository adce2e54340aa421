/* The brushes and tools beside the drawing, and their keys. */
#pragma once

#include "edit/easel.h"
#include "ui/shell/app.h"

bool tools_act(Easel *easel, Action action); /* false if it means nothing to the easel */
void tools_brush_bar(App *app, Easel *easel, Rect side);
void tools_bar(App *app, const Easel *easel, Rect side);
