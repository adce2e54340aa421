/* The road through the chapters, in the units of assets/map.svg, where it is drawn. */
#pragma once

#include "core/grid.h"

enum { MAP_WIDTH = 1760, MAP_HEIGHT = 1000 };

typedef struct {
    double x, y;
} MapPoint;

MapPoint road_at(double along); /* a whole number is the stop of the chapter with that index */

/* The chapter that an arrow leads to from another, or NO_CHAPTER. */
int road_chapter_toward(int from, SokDirection direction);
