/* The skin's picture behind everything. It covers its area, centred, and is scaled only when the
 * area or the frame changes. */
#pragma once

#include "render/board/sprite_frame.h"
#include "render/canvas/canvas.h"

/* A zeroed one is ready for use, with one skin and one renderer. */
typedef struct {
    SDL_Surface *source; /* opaque */
    int frame;
    SDL_Texture *texture;
    SDL_Rect size;
} Backdrop;

void backdrop_free(Backdrop *backdrop);

/* Both cover the whole target: with the background colour, if the skin has no backdrop. */
void backdrop_draw(Backdrop *backdrop, const Skin *skin, SDL_Renderer *renderer, Clock *clock);
void backdrop_paint(const Skin *skin, SDL_Surface *target);

/* The background colour alone. It frees the scaled picture. */
void backdrop_draw_plain(Backdrop *backdrop, const Skin *skin, SDL_Renderer *renderer);

/* In a part of the window, such as a card. The canvas keeps the image under the key. */
void backdrop_show(Canvas *canvas, uint64_t key, Rect rect, const Skin *skin);
