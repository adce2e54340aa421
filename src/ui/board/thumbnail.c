#include "ui/board/thumbnail.h"

#include "render/board/board.h"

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
    int width = MAX(position.grid.width, 1);
    double height = MAX(position.grid.height, 1) + board_headroom(wanted->tiles, &position.grid);
    int tile = MIN(wanted->room.w / MAX(width, LEAST_CELLS),
                   (int)(wanted->room.h / MAX(height, LEAST_CELLS)));
    SDL_Surface *image =
        board_image(wanted->tiles, &position, skin_tile_size(tiles_skin(wanted->tiles), tile),
                    (PlayerMotion){.facing = SOK_DOWN}, false);
    if (tile == 0) {
        SDL_Surface *large = image;
        double shrink = MIN((double)wanted->room.w / width, (double)wanted->room.h / height);
        image = pixels_scale(large, (int)(width * shrink), (int)(height * shrink), true);
        SDL_FreeSurface(large);
    }
    sok_position_free(&position);
    return image;
}

void thumbnail_draw(App *app, Rect rect, const char *board)
{
    if (app->canvas.dry)
        return;
    canvas_image(&app->canvas, string_hash(board), rect, draw_thumbnail,
                 &(Thumbnail){app->tiles, board, canvas_pixels(&app->canvas, rect)});
}
