#include "image/pixels.h"

#include <math.h>

SDL_Surface *pixels_new(int width, int height)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, MAX(width, 1), MAX(height, 1), 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        abort(); /* out of memory, as in alloc.h */
    return surface;
}

Pixel pixel_over(Pixel top, Pixel under)
{
    if (top.a == 255 || under.a == 0)
        return top;
    int above = top.a * 255, below = under.a * (255 - top.a), total = above + below;
    return (Pixel){.r = (Uint8)((top.r * above + under.r * below) / total),
                   .g = (Uint8)((top.g * above + under.g * below) / total),
                   .b = (Uint8)((top.b * above + under.b * below) / total),
                   .a = (Uint8)(total / 255)};
}

void pixels_lay(SDL_Surface *target, SDL_Surface *source, SDL_Rect part, int x, int y)
{
    for (int row = MAX(0, -y); row < MIN(MIN(part.h, source->h - part.y), target->h - y); row++) {
        for (int column = MAX(0, -x); column < MIN(MIN(part.w, source->w - part.x), target->w - x);
             column++) {
            Pixel top = *pixel_at(source, part.x + column, part.y + row),
                  *under = pixel_at(target, x + column, y + row);
            if (top.a)
                *under = pixel_over(top, *under);
        }
    }
}

SDL_Surface *pixels_crop(SDL_Surface *source, SDL_Rect part)
{
    SDL_Surface *cropped = pixels_new(part.w, part.h);
    pixels_lay(cropped, source, part, 0, 0);
    return cropped;
}

/* Most pictures are decoded as RGB or RGBA, which SDL converts more slowly than this. */
static inline SDL_Surface *from_rgb(const Uint8 *rows, int pitch, SDL_Rect size, bool has_alpha)
{
    SDL_Surface *converted = pixels_new(size.w, size.h);
    for (int y = 0; y < size.h; y++, rows += pitch) {
        Pixel *row = pixel_at(converted, 0, y);
        const Uint8 *rgb = rows;
        for (int x = 0; x < size.w; x++, rgb += has_alpha ? 4 : 3)
            row[x] = (Pixel){
                .r = rgb[0], .g = rgb[1], .b = rgb[2], .a = has_alpha ? rgb[3] : SDL_ALPHA_OPAQUE};
    }
    return converted;
}

SDL_Surface *pixels_convert(SDL_Surface *raw, SDL_Rect part)
{
    const SDL_PixelFormat *format = raw->format;
    Uint8 *corner = (Uint8 *)raw->pixels + (ptrdiff_t)part.y * raw->pitch +
                    (ptrdiff_t)part.x * format->BytesPerPixel;
    if (format->format == SDL_PIXELFORMAT_RGBA32 && !SDL_HasColorKey(raw))
        return from_rgb(corner, raw->pitch, part, true);
    if (format->format == SDL_PIXELFORMAT_RGB24 && !SDL_HasColorKey(raw))
        return from_rgb(corner, raw->pitch, part, false);
    SDL_Surface *view =
        SDL_CreateRGBSurfaceFrom(corner, part.w, part.h, format->BitsPerPixel, raw->pitch,
                                 format->Rmask, format->Gmask, format->Bmask, format->Amask);
    if (!view)
        abort();
    if (format->palette)
        SDL_SetSurfacePalette(view, format->palette);
    Uint32 transparent;
    if (SDL_GetColorKey(raw, &transparent) == 0)
        SDL_SetColorKey(view, SDL_TRUE, transparent);
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(view, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!converted)
        abort();
    SDL_FreeSurface(view);
    return converted;
}

SDL_Surface *pixels_adopt(SDL_Surface *raw)
{
    SDL_Surface *converted =
        raw ? SDL_ConvertSurfaceFormat(raw, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(raw);
    return converted;
}

/* The source pixels under one target pixel. Samples stop at the edge, so tiles never bleed. */
typedef struct {
    double from, to;
} Span;

static Span span_of(int target, int target_size, int source_size, bool smooth)
{
    double step = (double)source_size / target_size, centre = (target + 0.5) * step;
    if (!smooth && step <= 1)
        return (Span){floor(centre), floor(centre) + 1};
    double reach = MAX(step, 1) / 2;
    return (Span){MAX(centre - reach, 0), MIN(centre + reach, source_size)};
}

/* How much of a source row or column lies in the span. */
static float share_of(Span span, int index)
{
    return (float)(MIN(index + 1, span.to) - MAX(index, span.from));
}

/* Each colour is weighted by its alpha, so that what is transparent adds none. */
typedef struct {
    float b, g, r, a;
} PixelSum;

/* A raw source is converted only a few rows at a time. */
static void sum_columns(SDL_Surface *source, Span down, PixelSum *columns)
{
    SDL_Rect rows = {.y = (int)down.from, .w = source->w, .h = (int)ceil(down.to) - (int)down.from};
    SDL_Surface *strip =
        source->format->format == SDL_PIXELFORMAT_ARGB8888 ? NULL : pixels_convert(source, rows);
    memset(columns, 0, (size_t)rows.w * sizeof *columns);
    for (int y = 0; y < rows.h; y++) {
        const Pixel *row = strip ? pixel_at(strip, 0, y) : pixel_at(source, 0, rows.y + y);
        float share = share_of(down, rows.y + y);
        for (int x = 0; x < rows.w; x++) {
            Pixel pixel = row[x];
            float weight = share * (float)pixel.a;
            columns[x].b += weight * (float)pixel.b;
            columns[x].g += weight * (float)pixel.g;
            columns[x].r += weight * (float)pixel.r;
            columns[x].a += weight;
        }
    }
    SDL_FreeSurface(strip);
}

static Pixel average(const PixelSum *columns, Span across, Span down)
{
    PixelSum sum = {0};
    for (int x = (int)across.from; x < across.to; x++) {
        float share = share_of(across, x);
        sum.b += share * columns[x].b;
        sum.g += share * columns[x].g;
        sum.r += share * columns[x].r;
        sum.a += share * columns[x].a;
    }
    if (sum.a <= 0)
        return (Pixel){0};
    double area = (across.to - across.from) * (down.to - down.from);
    return (Pixel){.r = (Uint8)lrintf(sum.r / sum.a),
                   .g = (Uint8)lrintf(sum.g / sum.a),
                   .b = (Uint8)lrintf(sum.b / sum.a),
                   .a = (Uint8)lrint(sum.a / area)};
}

SDL_Surface *pixels_scale(SDL_Surface *source, int width, int height, bool smooth)
{
    SDL_Surface *scaled = pixels_new(width, height);
    PixelSum *columns = NEW_ARRAY(PixelSum, source->w);
    Span *across = NEW_ARRAY(Span, scaled->w);
    for (int x = 0; x < scaled->w; x++)
        across[x] = span_of(x, scaled->w, source->w, smooth);
    for (int y = 0; y < scaled->h; y++) {
        Span down = span_of(y, scaled->h, source->h, smooth);
        sum_columns(source, down, columns);
        for (int x = 0; x < scaled->w; x++)
            *pixel_at(scaled, x, y) = average(columns, across[x], down);
    }
    free(across);
    free(columns);
    return scaled;
}

SDL_Surface *pixels_shrink(SDL_Surface *raw, int limit)
{
    int longest = MAX(raw->w, raw->h);
    if (longest <= limit)
        return pixels_convert(raw, pixels_bounds(raw));
    return pixels_scale(raw, raw->w * limit / longest, raw->h * limit / longest, true);
}

SDL_Surface *pixels_turn(SDL_Surface *source, int clockwise_quarters, bool mirror)
{
    int last = source->w - 1;
    SDL_Surface *turned = pixels_new(source->w, source->h);
    for (int y = 0; y < source->h; y++) {
        for (int x = 0; x <= last; x++) {
            SDL_Point to = {mirror ? last - x : x, y};
            for (int turn = 0; turn < clockwise_quarters; turn++)
                to = (SDL_Point){last - to.y, to.x};
            *pixel_at(turned, to.x, to.y) = *pixel_at(source, x, y);
        }
    }
    return turned;
}

void pixels_cut_out(SDL_Surface *pixels, SDL_Color color)
{
    if (!color.a)
        return;
    for (Pixel *pixel = pixels_begin(pixels); pixel < pixels_end(pixels); pixel++)
        if (pixel->r == color.r && pixel->g == color.g && pixel->b == color.b)
            *pixel = (Pixel){0};
}

bool pixels_are_opaque(SDL_Surface *surface)
{
    for (const Pixel *pixel = pixels_begin(surface); pixel < pixels_end(surface); pixel++)
        if (pixel->a < SDL_ALPHA_OPAQUE)
            return false;
    return true;
}

bool pixels_are_plain(SDL_Surface *surface)
{
    const Pixel *first = pixels_begin(surface);
    for (const Pixel *pixel = first; pixel < pixels_end(surface); pixel++)
        if ((first->a || pixel->a) && memcmp(first, pixel, sizeof *first) != 0)
            return false;
    return true;
}
