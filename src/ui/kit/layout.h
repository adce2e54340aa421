/* Layout by cutting: each of the cut_ functions takes a strip off a rectangle and returns it. */
#pragma once

#include "base/array.h"
#include "render/canvas/canvas.h"

enum { GAP = 8, PADDING = 16, ROUNDING = 9, BUTTON_HEIGHT = 38, BAR_HEIGHT = 54 };

static inline Rect cut_top(Rect *rect, double height)
{
    Rect strip = {rect->x, rect->y, rect->w, height};
    rect->y += height;
    rect->h -= height;
    return strip;
}

static inline Rect cut_bottom(Rect *rect, double height)
{
    rect->h -= height;
    return (Rect){rect->x, rect->y + rect->h, rect->w, height};
}

static inline Rect cut_left(Rect *rect, double width)
{
    Rect strip = {rect->x, rect->y, width, rect->h};
    rect->x += width;
    rect->w -= width;
    return strip;
}

static inline Rect cut_right(Rect *rect, double width)
{
    rect->w -= width;
    return (Rect){rect->x + rect->w, rect->y, width, rect->h};
}

/* These two leave a GAP after the strip. */
static inline Rect next_row(Rect *rect, double height)
{
    Rect row = cut_top(rect, height);
    cut_top(rect, GAP);
    return row;
}

static inline Rect next_from_right(Rect *rect, double width)
{
    Rect strip = cut_right(rect, width);
    cut_right(rect, GAP);
    return strip;
}

static inline Rect inset(Rect rect, double across, double down)
{
    return (Rect){rect.x + across, rect.y + down, rect.w - 2 * across, rect.h - 2 * down};
}

static inline Rect centred(Rect rect, double width, double height)
{
    return inset(rect, (rect.w - width) / 2, (rect.h - height) / 2);
}

static inline Rect column_of(Rect rect, int index, int count)
{
    double step = (rect.w + GAP) / count;
    return (Rect){rect.x + index * step, rect.y, step - GAP, rect.h};
}

static inline bool rect_holds(Rect rect, double x, double y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.w && y < rect.y + rect.h;
}
