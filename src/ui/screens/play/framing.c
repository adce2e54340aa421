#include "ui/screens/play/framing.h"

Rect framing_above(Rect area, Rect card)
{
    enum { BOARD_MARGIN = 12 };
    area.h = MIN(area.h, card.y + BOARD_MARGIN - area.y);
    return area;
}

void framing_keep_whole(BoardView *view)
{
    const SokGrid *grid = &view->shown.grid;
    const Placement *now = &view->camera.placement;
    bool fits = grid->width * now->tile <= now->area.w && grid->height * now->tile <= now->area.h;
    if (view->camera.zoom == 0 && now->tile && fits)
        view->camera.zoom = -1;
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
