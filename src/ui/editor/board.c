/* The drawing on screen, and the mouse on it. */
#include "ui/editor/editor.h"
#include "ui/screens.h"

#include <math.h>

/* Floor is what the walls enclose, wherever the player is. */
static void show_view(Editor *editor)
{
    char *rows = sketch_rows(&editor->easel.sketch, editor->easel.view);
    sok_position_free(&editor->shown);
    editor->shown = sok_position_from_text(rows);
    free(rows);
    SokGrid *grid = &editor->shown.grid;
    int corner = sok_grid_cell(grid, 0, 0),
        *outside = sok_grid_distances(grid, corner, SOK_CELL_WALL);
    for (int cell = 0; cell < grid->size; cell++)
        sok_grid_set(grid, cell, SOK_CELL_FLOOR,
                     outside[cell] < 0 && !sok_grid_has(grid, cell, SOK_CELL_SOLID));
    editor->has_gap = editor->shown.player && outside[editor->shown.player] >= 0;
    free(outside);
}

static Rect rect_of(const App *app, const Editor *editor, Area area)
{
    const Placement *placement = &editor->camera.placement;
    int tile = placement->tile;
    return canvas_logical(&app->canvas,
                          (SDL_Rect){placement->x + (area.left - editor->easel.view.left) * tile,
                                     placement->y + (area.top - editor->easel.view.top) * tile,
                                     (area.right - area.left + 1) * tile,
                                     (area.bottom - area.top + 1) * tile});
}

static void take_mouse(App *app, Editor *editor, Rect area)
{
    Ui *ui = &app->ui;
    Easel *easel = &editor->easel;
    Touch touch = ui_touch(ui, area, false);
    Rect first = rect_of(
        app, editor, (Area){easel->view.left, easel->view.top, easel->view.left, easel->view.top});
    bool presses = touch.hovered && !editor->button &&
                   (ui->input.pressed == SDL_BUTTON_LEFT || ui->input.pressed == SDL_BUTTON_RIGHT);
    if (first.w > 0 && (presses || (ui->input.moved && (touch.hovered || editor->button)))) {
        editor->uses_keys = false;
        easel_move(easel, (Point){easel->view.left + (int)floor((ui->mouse_x - first.x) / first.w),
                                  easel->view.top + (int)floor((ui->mouse_y - first.y) / first.h)});
    }
    if (presses) {
        editor->button = ui->input.pressed;
        easel_press(easel, editor->button == SDL_BUTTON_RIGHT);
    }
    if (editor->button && ui->input.released == editor->button) {
        editor->button = 0;
        easel_release(easel);
    }
    if (ui->input.wheel != 0 && !camera_wheel(&editor->camera, app, &editor->shown.grid)) {
        double pan = ui->input.wheel * 60;
        bool sideways = SDL_GetModState() & KMOD_SHIFT;
        camera_drag(&editor->camera, app, sideways ? pan : 0, sideways ? 0 : pan);
    }
}

static void draw_rules(App *app, const Editor *editor)
{
    Area view = editor->easel.view;
    Rect all = rect_of(app, editor, view);
    SDL_Color color = color_fade(app->ui.colors[COLOR_MUTED], 0.22);
    double hair = 1 / app->canvas.scale;
    for (int x = view.left; x <= view.right + 1; x++)
        canvas_fill(&app->canvas,
                    (Rect){rect_of(app, editor, (Area){x, view.top}).x, all.y, hair, all.h}, 0,
                    color);
    for (int y = view.top; y <= view.bottom + 1; y++)
        canvas_fill(&app->canvas,
                    (Rect){all.x, rect_of(app, editor, (Area){view.left, y}).y, all.w, hair}, 0,
                    color);
}

void editor_board(App *app, Editor *editor, Rect area)
{
    const Easel *easel = &editor->easel;
    take_mouse(app, editor, area);
    show_view(editor);
    editor->camera.loose = !editor->uses_keys && editor->camera.placement.tile;
    camera_aim(&editor->camera, app, &editor->shown.grid, area, easel->cursor.x - easel->view.left,
               easel->cursor.y - easel->view.top);
    if (app->canvas.dry)
        return;
    camera_begin(&editor->camera, app, &editor->shown.grid);
    draw_rules(app, editor);
    board_draw_pieces(app->tiles, &editor->camera.placement, &editor->shown,
                      (Stride){.facing = SOK_DOWN});
    SDL_Color accent = app->ui.colors[COLOR_ACCENT];
    if (easel->selection.rows || (easel->pressed && easel->tool == TOOL_SELECT)) {
        canvas_fill(&app->canvas, rect_of(app, editor, easel->selected), 0,
                    color_fade(accent, 0.2));
        canvas_outline(&app->canvas, rect_of(app, editor, easel->selected), 2, 2, accent);
    }
    if (!easel->selection.rows)
        board_ring(app, rect_of(app, editor, area_between(easel->cursor, easel->cursor)),
                   easel->pressed ? accent : app->ui.colors[COLOR_TEXT]);
    canvas_clip(&app->canvas, NULL);
}
