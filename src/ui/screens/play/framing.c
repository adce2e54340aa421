#include "ui/screens/play/framing.h"

void framing_keep_in_sight(const App *app, BoardView *view, Rect area, int cell)
{
    Camera *camera = &view->camera;
    const SokGrid *grid = &view->shown.grid;
    const Placement *now = &camera->placement;
    bool fits = grid->width * now->tile <= now->area.w && grid->height * now->tile <= now->area.h;
    if (camera->zoom == 0 && now->tile && fits)
        camera->zoom = -1;
    Rect rect = board_view_cell(view, app, cell);
    bool is_in_sight =
        rect_holds(area, rect.x, rect.y) && rect_holds(area, rect.x + rect.w, rect.y + rect.h);
    if (cell != SOK_NO_CELL && !is_in_sight) {
        camera->x = sok_grid_x(grid, cell) + 0.5;
        camera->y = sok_grid_y(grid, cell) + 0.5;
        camera->loose = true;
    }
}
