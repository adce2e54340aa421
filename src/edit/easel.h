/* The editor's drawing, with its tools, its selection and its history. The mouse and the keyboard
 * both work it through a cursor that is pressed, moved and released. */
#pragma once

#include "base/array.h"
#include "edit/sketch.h"

typedef enum { TOOL_PENCIL, TOOL_LINE, TOOL_RECTANGLE, TOOL_FILL, TOOL_SELECT, TOOL_COUNT } Tool;

typedef struct {
    char *rows;
    Point centre;
} Piece;

typedef struct {
    Sketch sketch; /* as it is shown */
    Sketch under;  /* without the stroke under way, or without the selection */
    Area view;     /* the part of the sheet that is offered: the drawing and a margin */
    Tool tool;
    Brush brush;
    Point cursor, anchor;
    bool pressed, erasing;
    Piece selection; /* its rows are NULL if there is none */
    Area selected;
    ARRAY(Piece) history;
    int step;     /* in the history */
    int revision; /* counts the finished changes */
} Easel;

void easel_start(Easel *easel, const char *board);
void easel_free(Easel *easel);

void easel_press(Easel *easel, bool erasing);
void easel_move(Easel *easel, Point cursor);
void easel_release(Easel *easel);
bool easel_let_go(Easel *easel); /* of the stroke or the selection; false if there is neither */
void easel_travel(Easel *easel, int steps); /* -1 undoes, 1 redoes */

void easel_select_all(Easel *easel);
void easel_nudge(Easel *easel, SokDirection direction); /* the selection, or else the cursor */
void easel_transform(Easel *easel, int symmetry);       /* the selection, or else everything */
void easel_delete(Easel *easel); /* the selection, or else the cursor's cell */
void easel_paste(Easel *easel, const char *board);
