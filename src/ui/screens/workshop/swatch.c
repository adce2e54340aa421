#include "ui/screens/workshop/swatch.h"

#include <math.h>

typedef struct {
    const Picture *picture;
    SDL_Rect room;
} Swatch;

static SDL_Surface *fit(void *context)
{
    const Swatch *swatch = context;
    SDL_Surface *pixels = swatch->picture->pixels;
    if (!pixels)
        return picture_draw(swatch->picture, MAX(MIN(swatch->room.w, swatch->room.h), 1), true,
                            false);
    double zoom = MIN((double)swatch->room.w / pixels->w, (double)swatch->room.h / pixels->h);
    bool is_crisp = zoom >= 2;
    if (is_crisp)
        zoom = floor(zoom);
    return pixels_scale(pixels, MAX((int)(pixels->w * zoom), 1), MAX((int)(pixels->h * zoom), 1),
                        !is_crisp);
}

void swatch_draw(Ui *ui, Rect rect, const Picture *picture, uint64_t key)
{
    Swatch swatch = {.picture = picture, .room = canvas_pixels(ui->canvas, rect)};
    canvas_image(ui->canvas, key, rect, fit, &swatch);
}
