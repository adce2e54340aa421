#include "ui/screens/play/shading.h"

#include "ui/board/marks.h"

void shading_dead_cells(App *app, const Session *session, const BoardView *view)
{
    const SokGrid *grid = &view->shown.grid;
    Rect shown = canvas_logical(&app->canvas, view->camera.placement.area);
    for (int cell = 0; cell < grid->size; cell++) {
        if (!sok_grid_has(grid, cell, SOK_CELL_FLOOR) || session->live[cell])
            continue;
        Rect rect = board_view_cell(view, app, cell);
        if (!rect_holds(inset(shown, -rect.w, -rect.h), rect.x, rect.y))
            continue;
        canvas_fill(&app->canvas, rect, 0, (SDL_Color){.r = 20, .g = 10, .b = 20, .a = 50});
        canvas_icon(&app->canvas, ICON_CROSS, rect, rect.w * 0.3,
                    (SDL_Color){.r = 128, .g = 110, .b = 110, .a = 200});
    }
}

void shading_starting_cells(App *app, const Session *session, const BoardView *view)
{
    const SokGrid *grid = &session->level->start.grid;
    for (int cell = 0; cell < grid->size; cell++) {
        if (!sok_grid_has(grid, cell, SOK_CELL_BOX) || !sok_grid_has(grid, cell, SOK_CELL_FLOOR))
            continue;
        Rect rect = board_view_cell(view, app, cell);
        rect = inset(rect, rect.w * 0.1, rect.h * 0.1);
        canvas_fill(&app->canvas, rect, rect.w * 0.16,
                    color_fade(app->ui.colors[COLOR_ACCENT], 0.35));
        mark_ring(app, rect, app->ui.colors[COLOR_ACCENT]);
    }
}

void shading_culprits(App *app, const Session *session, const BoardView *view)
{
    const SokCells *culprits = &session->culprits;
    for (int i = 0; i < culprits->count; i++)
        mark_piece(app, board_view_cell(view, app, culprits->items[i]), ICON_CROSS, COLOR_BAD);
}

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
void shading_spotlight(App *app, const BoardView *view, Ints cells)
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
