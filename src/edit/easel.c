#include "edit/easel.h"

#include "base/text.h"
#include "core/level.h"

enum { MIDDLE = SOK_GRID_LIMIT / 2, MARGIN = 1 };
static const Area first_view = {
    .left = MIDDLE - 5, .top = MIDDLE - 4, .right = MIDDLE + 6, .bottom = MIDDLE + 4};

/* The view only grows, so that the board does not shift under a stroke that erases. */
static void grow_view(Easel *easel)
{
    Area bounds;
    if (sketch_bounds(&easel->sketch, &bounds))
        easel->view = area_join(easel->view, area_widen(bounds, MARGIN));
}

static void commit(Easel *easel)
{
    Area bounds = {0};
    sketch_bounds(&easel->sketch, &bounds);
    Piece now = {sketch_rows(&easel->sketch, bounds), area_centre(bounds)};
    Piece before = easel->history.count ? easel->history.items[easel->step] : (Piece){0};
    if (before.rows && string_equals(before.rows, now.rows) && before.centre.x == now.centre.x &&
        before.centre.y == now.centre.y) {
        free(now.rows);
        return;
    }
    while (easel->history.count > easel->step + 1) {
        free(ARRAY_LAST(&easel->history).rows);
        easel->history.count--;
    }
    ARRAY_PUSH(&easel->history, now);
    easel->step = easel->history.count - 1;
    easel->revision++;
    grow_view(easel);
}

void easel_start(Easel *easel, const char *board)
{
    easel->view = first_view;
    easel->cursor = (Point){MIDDLE, MIDDLE};
    sketch_clear(&easel->sketch);
    sketch_stamp(&easel->sketch, board, easel->cursor);
    commit(easel);
}

void easel_free(Easel *easel)
{
    for (int i = 0; i < easel->history.count; i++)
        free(easel->history.items[i].rows);
    ARRAY_FREE(&easel->history);
    free(easel->selection.rows);
}

/* A selection floats: it is stamped afresh on `under` each time, so moving it rubs nothing out.
 *
 *     under     selection     sketch
 *     #####                   #####
 *     # . #       $ $         #$.$#
 */
static void place_selection(Easel *easel)
{
    easel->sketch = easel->under;
    easel->selected = sketch_stamp(&easel->sketch, easel->selection.rows, easel->selection.centre);
    easel->selection.centre = area_centre(easel->selected);
}

static void lift(Easel *easel, Area area)
{
    easel->selected = area;
    easel->selection = (Piece){sketch_rows(&easel->sketch, area), area_centre(area)};
    easel->under = easel->sketch;
    sketch_rectangle(&easel->under, area, BRUSH_FLOOR);
}

bool easel_let_go(Easel *easel)
{
    bool held = easel->pressed || easel->selection.rows;
    if (easel->pressed && !easel->selection.rows)
        easel->sketch = easel->under;
    easel->pressed = false;
    string_set(&easel->selection.rows, NULL);
    commit(easel);
    return held;
}

static void stroke(Easel *easel, Point from)
{
    Brush brush = easel->erasing ? BRUSH_FLOOR : easel->brush;
    if (easel->tool == TOOL_LINE || easel->tool == TOOL_RECTANGLE)
        easel->sketch = easel->under;
    if (easel->tool == TOOL_PENCIL || easel->tool == TOOL_LINE)
        sketch_line(&easel->sketch, easel->tool == TOOL_LINE ? easel->anchor : from, easel->cursor,
                    brush);
    else if (easel->tool == TOOL_RECTANGLE)
        sketch_rectangle(&easel->sketch, area_between(easel->anchor, easel->cursor), brush);
    else if (easel->tool == TOOL_SELECT)
        easel->selected = area_between(easel->anchor, easel->cursor);
}

void easel_press(Easel *easel, bool erasing)
{
    if (!easel->selection.rows || !area_holds(easel->selected, easel->cursor))
        easel_let_go(easel);
    easel->pressed = true;
    easel->erasing = erasing;
    easel->anchor = easel->cursor;
    if (easel->selection.rows)
        return;
    easel->under = easel->sketch;
    if (easel->tool == TOOL_FILL)
        sketch_fill(&easel->sketch, easel->cursor, easel->view,
                    erasing ? BRUSH_FLOOR : easel->brush);
    stroke(easel, easel->cursor);
}

static void shift_selection(Easel *easel, int dx, int dy)
{
    easel->selection.centre.x += dx;
    easel->selection.centre.y += dy;
    place_selection(easel);
}

void easel_move(Easel *easel, Point cursor)
{
    Point from = easel->cursor;
    Area view = easel->view;
    easel->cursor =
        (Point){CLAMP(cursor.x, view.left, view.right), CLAMP(cursor.y, view.top, view.bottom)};
    if (easel->pressed && easel->selection.rows)
        shift_selection(easel, easel->cursor.x - from.x, easel->cursor.y - from.y);
    else if (easel->pressed)
        stroke(easel, from);
}

void easel_release(Easel *easel)
{
    if (easel->pressed && easel->tool == TOOL_SELECT && !easel->selection.rows)
        lift(easel, easel->selected);
    easel->pressed = false;
    commit(easel);
}

void easel_travel(Easel *easel, int steps)
{
    easel_let_go(easel);
    int step = CLAMP(easel->step + steps, 0, easel->history.count - 1);
    easel->revision += step != easel->step;
    easel->step = step;
    sketch_clear(&easel->sketch);
    sketch_stamp(&easel->sketch, easel->history.items[step].rows,
                 easel->history.items[step].centre);
}

void easel_select_all(Easel *easel)
{
    easel_let_go(easel);
    Area bounds;
    if (sketch_bounds(&easel->sketch, &bounds))
        lift(easel, bounds);
}

void easel_nudge(Easel *easel, SokDirection direction)
{
    int dx = sok_direction_x(direction), dy = sok_direction_y(direction);
    if (easel->selection.rows) {
        shift_selection(easel, dx, dy);
        commit(easel);
        return;
    }
    Point next = {easel->cursor.x + dx, easel->cursor.y + dy};
    easel->view = area_join(easel->view, area_widen(area_between(next, next), 0));
    easel_move(easel, next);
}

void easel_transform(Easel *easel, int symmetry)
{
    bool everything = !easel->selection.rows;
    if (everything)
        easel_select_all(easel);
    if (!easel->selection.rows)
        return;
    string_take(&easel->selection.rows, sok_board_transform(easel->selection.rows, symmetry));
    place_selection(easel);
    commit(easel);
    if (everything)
        easel_let_go(easel);
}

void easel_delete(Easel *easel)
{
    if (easel->selection.rows)
        easel->sketch = easel->under;
    else
        sketch_paint(&easel->sketch, easel->cursor, BRUSH_FLOOR);
    easel_let_go(easel);
}

void easel_paste(Easel *easel, const char *board)
{
    easel_let_go(easel);
    easel->under = easel->sketch;
    easel->selection = (Piece){string_copy(board), area_centre(easel->view)};
    place_selection(easel);
    commit(easel);
}
