/* The editor's drawing, with its tools, its selection and its history. The mouse and the keyboard
 * both work it through a cursor that is pressed, moved and released. */
#pragma once

#include "base/array.h"
#include "edit/sketch.h"

typedef enum { TOOL_PENCIL, TOOL_LINE, TOOL_RECTANGLE, TOOL_FILL, TOOL_SELECT, TOOL_COUNT } Tool;

typedef struct {
    char *rows;
    Point centre;
} Clip;

typedef struct {
    Sketch sketch; /* as it is shown */
    Sketch under;  /* without the stroke under way, or without the selection */
    Area view;     /* the part of the sheet that is offered: the drawing and a margin */
    Tool tool;
    Brush brush;
    Point cursor, anchor;
    bool pressed, erasing;
    Clip selection; /* its rows are NULL if there is none */
    Area selected;
    ARRAY(Clip) history;
    int step;     /* in the history */
    int revision; /* counts the finished changes */
} Painter;

void painter_start(Painter *painter, const char *board);
void painter_free(Painter *painter);

void painter_press(Painter *painter, bool erasing);
void painter_move(Painter *painter, Point cursor);
void painter_release(Painter *painter);
bool painter_let_go(
    Painter *painter); /* of the stroke or the selection; false if there is neither */
void painter_travel(Painter *painter, int steps); /* -1 undoes, 1 redoes */

void painter_select_all(Painter *painter);
void painter_nudge(Painter *painter,
                   SokDirection direction);             /* the selection, or else the cursor */
void painter_transform(Painter *painter, int symmetry); /* the selection, or else everything */
void painter_delete(Painter *painter); /* the selection, or else the cursor's cell */
void painter_paste(Painter *painter, const char *board);
