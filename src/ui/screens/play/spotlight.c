#include "ui/screens/play/spotlight.h"

static void dim(App *app, double left, double top, double right, double bottom)
{
    static const SDL_Color night = {.r = 10, .g = 10, .b = 22, .a = 135};
    Rect rect = {.x = left, .y = top, .w = right - left, .h = bottom - top};
    if (rect.w > 0 && rect.h > 0)
        canvas_fill(&app->canvas, rect, 0, night);
}

static int ascending(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

/* In reading order, each lit cell is preceded by the dark that lies between it and the last. */
void spotlight_draw(App *app, const BoardView *view, Ints cells)
{
    Rect screen = app->ui.screen;
    Rect area = canvas_logical(&app->canvas, view->camera.placement.area);
    ARRAY_PUSH(&cells, view->shown.player);
    qsort(cells.items, (size_t)cells.count, sizeof *cells.items, ascending);
    canvas_clip(&app->canvas, NULL);
    double x = 0, top = 0, bottom = 0; /* how far the dark has come, and in which row */
    for (int i = 0; i < cells.count; i++) {
        Rect cell = board_view_cell(view, app, cells.items[i]);
        if (!rect_holds(area, cell.x + cell.w / 2, cell.y + cell.h / 2))
            continue;
        if (cell.y > top) {
            dim(app, x, top, screen.w, bottom);
            dim(app, 0, bottom, screen.w, cell.y);
            x = 0;
            top = cell.y;
            bottom = cell.y + cell.h;
        }
        dim(app, x, top, cell.x, bottom);
        x = cell.x + cell.w;
    }
    dim(app, x, top, screen.w, bottom);
    dim(app, 0, bottom, screen.w, screen.h);
    canvas_clip(&app->canvas, &area);
    ARRAY_FREE(&cells);
}
