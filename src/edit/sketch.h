/* A level being drawn: XSB characters on a sheet as large as the largest board. The drawing starts
 * in the middle, so it can grow on every side while no cell changes its place. */
#pragma once

#include "core/grid.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int left, top, right, bottom;
} Area; /* inclusive */

typedef enum { BRUSH_WALL, BRUSH_FLOOR, BRUSH_GOAL, BRUSH_BOX, BRUSH_PLAYER, BRUSH_COUNT } Brush;

typedef struct {
    char cells[SOK_GRID_LIMIT][SOK_GRID_LIMIT];
} Sketch;

Area area_between(Point a, Point b);
Area area_join(Area a, Area b);
Area area_widen(Area area, int margin); /* as far as the sheet goes */
bool area_holds(Area area, Point point);
Point area_centre(Area area);

void sketch_clear(Sketch *sketch);
/* False, leaving area alone, if the sheet is blank. */
bool sketch_bounds(const Sketch *sketch, Area *area);
char *sketch_rows(const Sketch *sketch, Area area);

/* A goal and a piece share a cell. There is one player, who moves to where he is painted. */
void sketch_paint(Sketch *sketch, Point point, Brush brush);
void sketch_line(Sketch *sketch, Point from, Point to, Brush brush);
void sketch_rectangle(Sketch *sketch, Area area, Brush brush); /* hollow, if it is of wall */
void sketch_fill(Sketch *sketch, Point point, Area within, Brush brush);

/* Lays rows over the drawing, whose cells show through their floor. Returns where they went: around
 * the centre, or as near as the sheet allows. */
Area sketch_stamp(Sketch *sketch, const char *rows, Point centre);
