/* The pieces that screens share. */
#include "render/board.h"
#include "ui/screens.h"

void action_button(App *app, Rect rect, Action action, int style)
{
    if (ui_button(&app->ui, rect, action_info(action)->icon, action_label(action), style))
        app_do(app, action);
}

void action_icon(App *app, Rect rect, Action action, int style)
{
    if (ui_icon_button(&app->ui, rect, action, style))
        app_do(app, action);
}

Rect page_bar(App *app, Rect *screen)
{
    Rect bar = cut_top(screen, BAR_HEIGHT);
    canvas_fill(&app->canvas, bar, 0, app->ui.colors[COLOR_PANEL]);
    return inset(bar, GAP + 2, (BAR_HEIGHT - BUTTON_HEIGHT) / 2.0);
}

void page_title(App *app, Rect bar, const char *title)
{
    if (ui_button(&app->ui, cut_left(&bar, BUTTON_HEIGHT), ICON_LEFT, NULL, BUTTON_QUIET))
        app_close_screen(app);
    canvas_text(&app->canvas, inset(bar, 10, 0), ui_bold(&app->ui, 18, COLOR_TEXT, ALIGN_LEFT),
                title);
}

void board_ring(App *app, Rect cell, SDL_Color color)
{
    double width = CLAMP(cell.w * 0.055, 2, 5), rounding = cell.w * 0.16;
    canvas_outline(&app->canvas, inset(cell, -1.5, -1.5), rounding + 1.5, width + 3,
                   app->ui.colors[COLOR_BACKGROUND]);
    canvas_outline(&app->canvas, cell, rounding, width, color);
}

typedef struct {
    Tiles *tiles;
    const char *board;
    SDL_Rect room;
} Thumbnail;

static SDL_Surface *draw_thumbnail(void *context)
{
    enum { LEAST_CELLS = 6 }; /* so that a tiny level does not dwarf its neighbours */
    const Thumbnail *wanted = context;
    SokPosition position = sok_position_from_text(wanted->board);
    int width = MAX(position.grid.width, 1), height = MAX(position.grid.height, 1);
    int tile =
        MIN(wanted->room.w / MAX(width, LEAST_CELLS), wanted->room.h / MAX(height, LEAST_CELLS));
    SDL_Surface *image = board_image(
        wanted->tiles, &position, skin_tile_size(tiles_skin(wanted->tiles), tile), SOK_DOWN, false);
    if (tile == 0) {
        SDL_Surface *large = image;
        double shrink = MIN((double)wanted->room.w / width, (double)wanted->room.h / height);
        image = pixels_scale(large, (int)(width * shrink), (int)(height * shrink), true);
        SDL_FreeSurface(large);
    }
    sok_position_free(&position);
    return image;
}

void board_thumbnail(App *app, Rect rect, const char *board)
{
    if (app->canvas.dry)
        return;
    canvas_image(&app->canvas, string_hash(board), rect, draw_thumbnail,
                 &(Thumbnail){app->tiles, board, canvas_pixels(&app->canvas, rect)});
}
