#include "ui/screens/play/path_marks.h"

#include "ui/board/marks.h"

static Rect shifted(Rect rect, SokDirection way, double distance)
{
    rect.x += distance * sok_direction_x(way);
    rect.y += distance * sok_direction_y(way);
    return rect;
}

static void draw_arrow(App *app, Rect around, double size, SokDirection way, ColorName color)
{
    Rect disc = centred(around, size, size);
    SDL_Color ink = ui_ink_on(app->ui.colors[color]);
    double length = size * 0.6, width = MAX(size * 0.09, 1);
    Rect shaft = sok_direction_x(way) ? centred(disc, length, width) : centred(disc, width, length);
    mark_fill(app, disc, color);
    canvas_fill(&app->canvas, shaft, width / 2, ink);
    canvas_icon(&app->canvas, (Icon)(ICON_LEFT + way), shifted(disc, way, size * 0.17), size, ink);
}

void path_marks_faint_box(App *app, const BoardView *view, int cell)
{
    static const SDL_Color mist = {.r = 255, .g = 255, .b = 255, .a = 115};
    SDL_Rect place = board_cell_rect(&view->camera.placement, &view->shown.grid, cell);
    tiles_draw(app->tiles, SPRITE_BOX, place.x, place.y);
    canvas_fill(&app->canvas, board_view_cell(view, app, cell), 0, mist);
}

void path_marks_push(App *app, const BoardView *view, int box, SokDirection way, ColorName color)
{
    Rect cell = board_view_cell(view, app, box);
    draw_arrow(app, shifted(cell, way, cell.w * 0.2), MAX(cell.w * 0.6, 12), way, color);
}

static bool goes_from_to(const Ints *cells, int from, int to)
{
    for (int i = 1; i < cells->count; i++)
        if (cells->items[i - 1] == from && cells->items[i] == to)
            return true;
    return false;
}

/* Where the box comes back the way that it went, each arrow keeps to its own side. */
void path_marks_journey(App *app, const BoardView *view, const Ints *cells)
{
    for (int i = 1; i < cells->count; i++) {
        int from = cells->items[i - 1], to = cells->items[i];
        SokDirection way = SOK_LEFT;
        SOK_EACH_DIRECTION (direction)
            if (from + sok_grid_offset(&view->shown.grid, direction) == to)
                way = direction;
        Rect cell = board_view_cell(view, app, from), place = shifted(cell, way, cell.w / 2);
        if (goes_from_to(cells, to, from))
            place = shifted(place, (SokDirection)((way + 1) % SOK_DIRECTION_COUNT), cell.w * 0.21);
        draw_arrow(app, place, cell.w * 0.34, way, COLOR_ACCENT);
    }
}

/* A post at each wall, and the way through. */
void path_marks_door(App *app, const BoardView *view, int cell)
{
    Rect rect = board_view_cell(view, app, cell);
    double length = rect.w * 0.9, width = MAX(rect.w * 0.12, 2);
    SOK_EACH_DIRECTION (side) {
        int beside = cell + sok_grid_offset(&view->shown.grid, side);
        Rect post =
            sok_direction_x(side) ? centred(rect, width, length) : centred(rect, length, width);
        if (sok_grid_has(&view->shown.grid, beside, SOK_CELL_FLOOR))
            draw_arrow(app, shifted(rect, side, rect.w * 0.24), rect.w * 0.38, side, COLOR_ACCENT);
        else
            mark_fill(app, shifted(post, side, (rect.w - width) / 2), COLOR_ACCENT);
    }
}
