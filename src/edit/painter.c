#include "edit/painter.h"

#include "base/text.h"
#include "core/level.h"

enum { MIDDLE = SOK_GRID_LIMIT / 2, MARGIN = 1 };
static const Area first_view = {
    .left = MIDDLE - 5, .top = MIDDLE - 4, .right = MIDDLE + 6, .bottom = MIDDLE + 4};

/* The view only grows, so that the board does not shift under a stroke that erases. */
static void grow_view(Painter *painter)
{
    Area bounds;
    if (sketch_bounds(&painter->sketch, &bounds))
        painter->view = area_join(painter->view, area_widen(bounds, MARGIN));
}

static void commit(Painter *painter)
{
    Area bounds = {0};
    sketch_bounds(&painter->sketch, &bounds);
    Clip now = {sketch_rows(&painter->sketch, bounds), area_centre(bounds)};
    Clip before = painter->history.count ? painter->history.items[painter->step] : (Clip){0};
    if (before.rows && string_equals(before.rows, now.rows) && before.centre.x == now.centre.x &&
        before.centre.y == now.centre.y) {
        free(now.rows);
        return;
    }
    while (painter->history.count > painter->step + 1) {
        free(ARRAY_LAST(&painter->history).rows);
        painter->history.count--;
    }
    ARRAY_PUSH(&painter->history, now);
    painter->step = painter->history.count - 1;
    painter->revision++;
    grow_view(painter);
}

void painter_start(Painter *painter, const char *board)
{
    painter->view = first_view;
    painter->cursor = (Point){MIDDLE, MIDDLE};
    sketch_clear(&painter->sketch);
    sketch_stamp(&painter->sketch, board, painter->cursor);
    commit(painter);
}

void painter_free(Painter *painter)
{
    for (int i = 0; i < painter->history.count; i++)
        free(painter->history.items[i].rows);
    ARRAY_FREE(&painter->history);
    free(painter->selection.rows);
}

/* A selection floats: it is stamped afresh on `under` each time, so moving it rubs nothing out.
 *
 *     under     selection     sketch
 *     #####                   #####
 *     # . #       $ $         #$.$#
 */
static void place_selection(Painter *painter)
{
    painter->sketch = painter->under;
    painter->selected =
        sketch_stamp(&painter->sketch, painter->selection.rows, painter->selection.centre);
    painter->selection.centre = area_centre(painter->selected);
}

static void lift(Painter *painter, Area area)
{
    painter->selected = area;
    painter->selection = (Clip){sketch_rows(&painter->sketch, area), area_centre(area)};
    painter->under = painter->sketch;
    sketch_rectangle(&painter->under, area, BRUSH_FLOOR);
}

bool painter_let_go(Painter *painter)
{
    bool held = painter->pressed || painter->selection.rows;
    if (painter->pressed && !painter->selection.rows)
        painter->sketch = painter->under;
    painter->pressed = false;
    string_set(&painter->selection.rows, NULL);
    commit(painter);
    return held;
}

static void stroke(Painter *painter, Point from)
{
    Brush brush = painter->erasing ? BRUSH_FLOOR : painter->brush;
    if (painter->tool == TOOL_LINE || painter->tool == TOOL_RECTANGLE)
        painter->sketch = painter->under;
    if (painter->tool == TOOL_PENCIL || painter->tool == TOOL_LINE)
        sketch_line(&painter->sketch, painter->tool == TOOL_LINE ? painter->anchor : from,
                    painter->cursor, brush);
    else if (painter->tool == TOOL_RECTANGLE)
        sketch_rectangle(&painter->sketch, area_between(painter->anchor, painter->cursor), brush);
    else if (painter->tool == TOOL_SELECT)
        painter->selected = area_between(painter->anchor, painter->cursor);
}

void painter_press(Painter *painter, bool erasing)
{
    if (!painter->selection.rows || !area_holds(painter->selected, painter->cursor))
        painter_let_go(painter);
    painter->pressed = true;
    painter->erasing = erasing;
    painter->anchor = painter->cursor;
    if (painter->selection.rows)
        return;
    painter->under = painter->sketch;
    if (painter->tool == TOOL_FILL)
        sketch_fill(&painter->sketch, painter->cursor, painter->view,
                    erasing ? BRUSH_FLOOR : painter->brush);
    stroke(painter, painter->cursor);
}

static void shift_selection(Painter *painter, int dx, int dy)
{
    painter->selection.centre.x += dx;
    painter->selection.centre.y += dy;
    place_selection(painter);
}

void painter_move(Painter *painter, Point cursor)
{
    Point from = painter->cursor;
    Area view = painter->view;
    painter->cursor =
        (Point){CLAMP(cursor.x, view.left, view.right), CLAMP(cursor.y, view.top, view.bottom)};
    if (painter->pressed && painter->selection.rows)
        shift_selection(painter, painter->cursor.x - from.x, painter->cursor.y - from.y);
    else if (painter->pressed)
        stroke(painter, from);
}

void painter_release(Painter *painter)
{
    if (painter->pressed && painter->tool == TOOL_SELECT && !painter->selection.rows)
        lift(painter, painter->selected);
    painter->pressed = false;
    commit(painter);
}

void painter_travel(Painter *painter, int steps)
{
    painter_let_go(painter);
    int step = CLAMP(painter->step + steps, 0, painter->history.count - 1);
    painter->revision += step != painter->step;
    painter->step = step;
    sketch_clear(&painter->sketch);
    sketch_stamp(&painter->sketch, painter->history.items[step].rows,
                 painter->history.items[step].centre);
}

void painter_select_all(Painter *painter)
{
    painter_let_go(painter);
    Area bounds;
    if (sketch_bounds(&painter->sketch, &bounds))
        lift(painter, bounds);
}

void painter_nudge(Painter *painter, SokDirection direction)
{
    int dx = sok_direction_x(direction), dy = sok_direction_y(direction);
    if (painter->selection.rows) {
        shift_selection(painter, dx, dy);
        commit(painter);
        return;
    }
    Point next = {painter->cursor.x + dx, painter->cursor.y + dy};
    painter->view = area_join(painter->view, area_widen(area_between(next, next), 0));
    painter_move(painter, next);
}

void painter_transform(Painter *painter, int symmetry)
{
    bool everything = !painter->selection.rows;
    if (everything)
        painter_select_all(painter);
    if (!painter->selection.rows)
        return;
    string_take(&painter->selection.rows, sok_board_transform(painter->selection.rows, symmetry));
    place_selection(painter);
    commit(painter);
    if (everything)
        painter_let_go(painter);
}

void painter_delete(Painter *painter)
{
    if (painter->selection.rows)
        painter->sketch = painter->under;
    else
        sketch_paint(&painter->sketch, painter->cursor, BRUSH_FLOOR);
    painter_let_go(painter);
}

void painter_paste(Painter *painter, const char *board)
{
    painter_let_go(painter);
    painter->under = painter->sketch;
    painter->selection = (Clip){string_copy(board), area_centre(painter->view)};
    place_selection(painter);
    commit(painter);
}
