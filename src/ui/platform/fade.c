#include "ui/platform/fade.h"

#include "base/array.h"

#include <math.h>

static const double fade_seconds = 0.2;
static const double head_start = 0.1; /* so that the very first frame answers the key */

/* In software the window keeps its last frame, to be read when it is wanted. A GPU's does not, so
 * there each frame is drawn on `stage` first. */
struct Fade {
    SDL_Renderer *renderer;
    bool needs_stage;
    SDL_Texture *stage, *old;
    SDL_Rect size; /* of the last frame; empty if there is none to fade from */
    bool wanted;
    double began, left;
};

Fade *fade_new(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    Fade *fade = NEW(Fade);
    fade->renderer = renderer;
    fade->needs_stage = !(info.flags & SDL_RENDERER_SOFTWARE);
    return fade;
}

static void forget(SDL_Texture **texture)
{
    if (*texture)
        SDL_DestroyTexture(*texture);
    *texture = NULL;
}

void fade_free(Fade *fade)
{
    if (!fade)
        return;
    forget(&fade->stage);
    forget(&fade->old);
    free(fade);
}

void fade_start(Fade *fade)
{
    fade->wanted = true;
}

static SDL_Texture *new_picture(const Fade *fade, SDL_TextureAccess access)
{
    return SDL_CreateTexture(fade->renderer, SDL_PIXELFORMAT_RGB888, (int)access, fade->size.w,
                             fade->size.h);
}

static SDL_Texture *read_window(const Fade *fade)
{
    SDL_Texture *picture = new_picture(fade, SDL_TEXTUREACCESS_STREAMING);
    void *pixels;
    int pitch;
    if (!picture || SDL_LockTexture(picture, NULL, &pixels, &pitch) != 0) {
        forget(&picture);
        return NULL;
    }
    SDL_RenderReadPixels(fade->renderer, &fade->size, SDL_PIXELFORMAT_RGB888, pixels, pitch);
    SDL_UnlockTexture(picture);
    return picture;
}

static void keep_last_frame(Fade *fade)
{
    forget(&fade->old);
    fade->old = fade->needs_stage ? fade->stage : read_window(fade);
    fade->stage = NULL;
}

double fade_begin_frame(Fade *fade, double now, bool allowed)
{
    SDL_Rect size = {0};
    if (allowed)
        SDL_GetRendererOutputSize(fade->renderer, &size.w, &size.h);
    if (!allowed || !SDL_RectEquals(&size, &fade->size)) {
        forget(&fade->stage);
        forget(&fade->old);
    } else if (fade->wanted) {
        keep_last_frame(fade);
        fade->began = now;
    }
    fade->wanted = false;
    fade->size = size;

    double to_go = 1 - head_start - (now - fade->began) / fade_seconds;
    if (to_go <= 0)
        forget(&fade->old);
    fade->left = fade->old ? to_go * to_go : 0;

    if (allowed && fade->needs_stage && !fade->stage)
        fade->stage = new_picture(fade, SDL_TEXTUREACCESS_TARGET);
    if (fade->stage)
        SDL_SetRenderTarget(fade->renderer, fade->stage);
    return fade->left;
}

void fade_end_frame(Fade *fade)
{
    if (fade->old) {
        SDL_SetTextureBlendMode(fade->old, SDL_BLENDMODE_BLEND);
        SDL_SetTextureAlphaMod(fade->old, (Uint8)lrint(fade->left * SDL_ALPHA_OPAQUE));
        SDL_RenderCopy(fade->renderer, fade->old, NULL, NULL);
    }
    if (fade->stage) {
        SDL_SetRenderTarget(fade->renderer, NULL);
        SDL_RenderCopy(fade->renderer, fade->stage, NULL, NULL);
    }
}
