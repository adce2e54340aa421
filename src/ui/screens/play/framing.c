#include "ui/screens/play/framing.h"

Rect framing_area(App *app, const BoardView *view, const Ints *cells, Rect area, Rect card)
{
    const SokGrid *grid = &view->shown.grid;
    Camera trial = view->camera;
    trial.loose = true;
    camera_aim(&trial, app, grid, area, 0, 0);
    for (int i = 0; i < cells->count; i++) {
        Rect cell = camera_cell(&trial, app, grid, cells->items[i]);
        if (cell.y + cell.h > card.y) {
            area.h = MIN(area.h, card.y - area.y);
            break;
        }
    }
    return area;
}

void framing_look_at(const App *app, BoardView *view, int cell, Rect area)
{
    Rect rect = board_view_cell(view, app, cell);
    if (rect_holds(area, rect.x, rect.y) && rect_holds(area, rect.x + rect.w, rect.y + rect.h))
        return;
    view->camera.x = sok_grid_x(&view->shown.grid, cell) + 0.5;
    view->camera.y = sok_grid_y(&view->shown.grid, cell) + 0.5;
    view->camera.loose = true;
}
