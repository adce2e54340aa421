#include "render/board/backdrop.h"

/* An SVG's time grows with its area, so it is drawn once at this size and scaled like a photo. */
enum { SVG_SIZE = 960 };

static void fill(const Skin *skin, SDL_Surface *target)
{
    SDL_Color color = skin->colors[COLOR_BACKGROUND];
    SDL_FillRect(target, NULL, SDL_MapRGB(target->format, color.r, color.g, color.b));
}

static void clear(const Skin *skin, SDL_Renderer *renderer)
{
    SDL_Color color = skin->colors[COLOR_BACKGROUND];
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
}

static SDL_Surface *opaque_source(const Skin *skin, const Picture *picture)
{
    SDL_Surface *source = picture->pixels;
    if (source)
        source->refcount++;
    else
        source = svg_draw(picture->svg, SVG_SIZE);
    if (!source)
        source = pixels_new(1, 1);
    if (pixels_are_opaque(source))
        return source;
    /* An SVG's last row and column may be only partly covered. */
    int trim = picture->svg ? 1 : 0;
    SDL_Surface *flat = pixels_new(source->w - trim, source->h - trim);
    fill(skin, flat);
    pixels_lay(flat, source, pixels_bounds(source), 0, 0);
    SDL_FreeSurface(source);
    return flat;
}

/* The largest part in the middle of source that has the target's shape. */
static SDL_Rect part_shown(const SDL_Surface *source, const SDL_Surface *target)
{
    int width = CLAMP(source->h * target->w / target->h, 1, source->w),
        height = CLAMP(source->w * target->h / target->w, 1, source->h);
    return (SDL_Rect){
        .x = (source->w - width) / 2, .y = (source->h - height) / 2, .w = width, .h = height};
}

static void cover(SDL_Surface *target, SDL_Surface *source, bool hard_edges)
{
    SDL_Rect part = part_shown(source, target);
    if (hard_edges && part.w <= target->w) {
        SDL_SoftStretch(source, &part, target, NULL);
        return;
    }
    /* A linear stretch skips pixels when it shrinks by more than half. */
    SDL_Surface *halved = NULL;
    while (part.w > 2 * target->w) {
        SDL_Surface *next = pixels_new(part.w / 2, part.h / 2);
        SDL_SoftStretchLinear(halved ? halved : source, &part, next, NULL);
        SDL_FreeSurface(halved);
        halved = next;
        part = pixels_bounds(halved);
    }
    SDL_SoftStretchLinear(halved ? halved : source, &part, target, NULL);
    SDL_FreeSurface(halved);
}

void backdrop_free(Backdrop *backdrop)
{
    if (backdrop->texture)
        SDL_DestroyTexture(backdrop->texture);
    SDL_FreeSurface(backdrop->source);
    *backdrop = (Backdrop){0};
}

/* The texture has no alpha, like the window, so that drawing it in software is a plain copy. */
static SDL_Texture *covering_texture(SDL_Renderer *renderer, SDL_Surface *source, SDL_Rect size,
                                     bool hard_edges)
{
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, size.w, size.h);
    void *pixels;
    int pitch;
    if (!texture || SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0)
        return texture;
    SDL_Surface *view = SDL_CreateRGBSurfaceWithFormatFrom(pixels, size.w, size.h, 32, pitch,
                                                           source->format->format);
    if (view)
        cover(view, source, hard_edges);
    SDL_FreeSurface(view);
    SDL_UnlockTexture(texture);
    return texture;
}

static void prepare(Backdrop *backdrop, const Skin *skin, SDL_Renderer *renderer, SpriteFrame frame)
{
    const Picture *picture = &sprite_frame_get(skin, frame)->picture;
    if (!backdrop->source || backdrop->frame != frame.frame) {
        backdrop_free(backdrop);
        backdrop->source = opaque_source(skin, picture);
        backdrop->frame = frame.frame;
    }
    SDL_Rect size = {0};
    SDL_GetRendererOutputSize(renderer, &size.w, &size.h);
    if (backdrop->texture && SDL_RectEquals(&size, &backdrop->size))
        return;
    if (backdrop->texture)
        SDL_DestroyTexture(backdrop->texture);
    backdrop->size = size;
    backdrop->texture =
        covering_texture(renderer, backdrop->source, size, skin->pixel_art && picture->pixels);
}

void backdrop_draw(Backdrop *backdrop, const Skin *skin, SDL_Renderer *renderer, Clock *clock)
{
    if (skin_has(skin, SPRITE_BACKDROP))
        prepare(backdrop, skin, renderer, sprite_frame_at(skin, SPRITE_BACKDROP, 0, clock, 0));
    if (backdrop->texture)
        SDL_RenderCopy(renderer, backdrop->texture, NULL, NULL);
    else
        clear(skin, renderer);
}

void backdrop_draw_plain(Backdrop *backdrop, const Skin *skin, SDL_Renderer *renderer)
{
    backdrop_free(backdrop);
    clear(skin, renderer);
}

void backdrop_paint(const Skin *skin, SDL_Surface *target)
{
    const Picture *picture = skin_picture(skin, SPRITE_BACKDROP);
    fill(skin, target);
    if (!picture_exists(picture))
        return;
    SDL_Surface *source = opaque_source(skin, picture);
    cover(target, source, skin->pixel_art && picture->pixels);
    SDL_FreeSurface(source);
}

typedef struct {
    const Skin *skin;
    SDL_Rect room;
} Scenery;

static SDL_Surface *paint_scenery(void *context)
{
    const Scenery *scenery = context;
    SDL_Surface *image = pixels_new(scenery->room.w, scenery->room.h);
    backdrop_paint(scenery->skin, image);
    return image;
}

void backdrop_show(Canvas *canvas, uint64_t key, Rect rect, const Skin *skin)
{
    Scenery scenery = {.skin = skin, .room = canvas_pixels(canvas, rect)};
    canvas_image(canvas, key, rect, paint_scenery, &scenery);
}
