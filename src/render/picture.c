#include "render/picture.h"

#include "base/files.h"
#include "render/gif.h"
#include "render/svg_shape.h"

#include <SDL_image.h>

enum { TRIAL_SIZE = 8, SVG_LIMIT = 4 << 20 };

typedef struct {
    int64_t width, height;
} Size;

static int64_t number_at(Slice bytes, size_t offset, size_t length, bool big_endian)
{
    uint32_t value = 0;
    for (size_t i = 0; i < length && offset + length <= bytes.length; i++)
        value = value << 8 | (unsigned char)bytes.data[offset + (big_endian ? i : length - 1 - i)];
    return llabs((int32_t)value); /* a BMP stored top-down has a negative height */
}

static Size jpeg_size(Slice bytes)
{
    for (size_t at = 2; at + 9 < bytes.length;) {
        int marker = (unsigned char)bytes.data[at + 1];
        bool is_frame =
            marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (is_frame)
            return (Size){.width = number_at(bytes, at + 7, 2, true),
                          .height = number_at(bytes, at + 5, 2, true)};
        at += marker == 0xFF ? 1 : 2 + (size_t)number_at(bytes, at + 2, 2, true);
    }
    return (Size){0};
}

static bool ends_with_marker(Slice bytes, const char *marker)
{
    size_t length = strlen(marker);
    for (size_t end = bytes.length; end >= length && end > bytes.length / 2; end--)
        if (memcmp(bytes.data + end - length, marker, length) == 0)
            return true;
    return false;
}

static bool png_is_whole(Slice bytes)
{
    enum { SIGNATURE = 8, CHUNK_FRAME = 12 };
    for (size_t at = SIGNATURE; at + CHUNK_FRAME <= bytes.length;
         at += CHUNK_FRAME + (size_t)number_at(bytes, at, 4, true))
        if (memcmp(bytes.data + at + 4, "IEND", 4) == 0)
            return true;
    return false;
}

/* Given a file that stops short, the JPEG decoder fills the rest with grey and the PNG one may
 * never return. */
static bool is_cut_short(Slice bytes)
{
    return slice_starts_with(bytes, "\x89PNG")
               ? !png_is_whole(bytes)
               : slice_starts_with(bytes, "\xFF\xD8") && !ends_with_marker(bytes, "\xFF\xD9");
}

/* From the header alone, so that a huge image costs nothing. Zero for an unknown format. */
static Size declared_size(Slice bytes)
{
    if (slice_starts_with(bytes, "\x89PNG"))
        return (Size){.width = number_at(bytes, 16, 4, true),
                      .height = number_at(bytes, 20, 4, true)};
    if (slice_starts_with(bytes, "\xFF\xD8"))
        return jpeg_size(bytes);
    GifOutline gif = gif_outline(bytes);
    if (gif.frames)
        return (Size){.width = gif.width, .height = gif.height};
    if (!slice_starts_with(bytes, "BM"))
        return (Size){0};
    size_t width = number_at(bytes, 14, 4, false) == 12 ? 2 : 4;
    return (Size){.width = number_at(bytes, 18, width, false),
                  .height = number_at(bytes, 18 + width, width, false)};
}

static SDL_Surface *in_our_format(SDL_Surface *loaded)
{
    SDL_Surface *converted =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    return converted;
}

SDL_Surface *picture_rasterise_svg(const char *svg, int size)
{
    if (!svg)
        return NULL;
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    SDL_Surface *surface = in_our_format(IMG_LoadSizedSVG_RW(stream, size, size));
    SDL_RWclose(stream);
    /* Rounding can add a last row or column that holds nothing. */
    if (surface && MAX(surface->w, surface->h) > size) {
        SDL_Surface *whole = surface;
        surface =
            pixels_crop(whole, (SDL_Rect){.w = MIN(whole->w, size), .h = MIN(whole->h, size)});
        SDL_FreeSurface(whole);
    }
    return surface;
}

static SDL_Surface *load_raw(Slice bytes)
{
    enum { BYTE_BITS = 8 };
    SDL_Surface *raw = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.length), 1);
    /* A part can be cut out only where each pixel starts on a byte. */
    return raw && raw->format->BitsPerPixel < BYTE_BITS ? in_our_format(raw) : raw;
}

bool picture_decode_raw(Slice bytes, Picture *picture, Error *error)
{
    *picture = (Picture){0};
    Size size = declared_size(bytes);
    if (size.width > PICTURE_LIMIT || size.height > PICTURE_LIMIT)
        return error_set(error, _("the image is past the limit of %d × %d pixels"), PICTURE_LIMIT,
                         PICTURE_LIMIT);
    if (size.width && size.height && !is_cut_short(bytes)) {
        picture->pixels = load_raw(bytes);
    } else if (bytes.length <= SVG_LIMIT) {
        char *svg = slice_copy(bytes);
        if (strstr(svg, "</svg") && svg_shape(svg, TRIAL_SIZE).w > 0)
            picture->svg = svg;
        else
            free(svg);
    }
    if (!picture_exists(picture))
        return error_set(error, _("it is not a whole PNG, SVG, BMP, JPEG or GIF image"));
    return true;
}

bool picture_decode(Slice bytes, Picture *picture, Error *error)
{
    if (!picture_decode_raw(bytes, picture, error))
        return false;
    SDL_Surface *raw = picture->pixels;
    if (raw)
        picture->pixels = pixels_shrink(raw, PICTURE_LARGEST_KEPT);
    SDL_FreeSurface(raw);
    return true;
}

Picture picture_copy(const Picture *picture)
{
    return (Picture){string_copy(picture->svg),
                     picture->pixels ? pixels_crop(picture->pixels, pixels_bounds(picture->pixels))
                                     : NULL};
}

void picture_free(Picture *picture)
{
    free(picture->svg);
    SDL_FreeSurface(picture->pixels);
    *picture = (Picture){0};
}

bool picture_exists(const Picture *picture)
{
    return picture->svg || picture->pixels;
}

SDL_Surface *picture_draw(const Picture *picture, int size, bool smooth, bool stretch)
{
    SDL_Surface *drawn = picture_rasterise_svg(picture->svg, size),
                *source = drawn ? drawn : picture->pixels;
    if (drawn && drawn->w == size && drawn->h == size)
        return drawn;
    SDL_Surface *square = pixels_new(size, size);
    if (!source)
        return square;
    int longest = MAX(source->w, source->h);
    SDL_Surface *scaled = pixels_scale(source, stretch ? size : size * source->w / longest,
                                       stretch ? size : size * source->h / longest, smooth);
    pixels_lay(square, scaled, pixels_bounds(scaled), (size - scaled->w) / 2,
               (size - scaled->h) / 2);
    SDL_FreeSurface(scaled);
    SDL_FreeSurface(drawn);
    return square;
}

SDL_Surface *picture_draw_tall(const Picture *picture, int width, int height, bool smooth)
{
    if (picture->pixels)
        return pixels_scale(picture->pixels, width, height, smooth);
    SDL_Surface *tall = pixels_new(width, height),
                *drawn = picture_rasterise_svg(picture->svg, height);
    if (drawn)
        pixels_lay(tall, drawn, pixels_bounds(drawn), (width - drawn->w) / 2, height - drawn->h);
    SDL_FreeSurface(drawn);
    return tall;
}

static size_t append_bytes(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    text_add_bytes(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

bool picture_save_png(SDL_Surface *surface, const char *path, Error *error)
{
    Text png = {0};
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = &png};
    bool encoded = IMG_SavePNG_RW(surface, &stream, 0) == 0;
    if (!encoded)
        error_set(error, _("%s: cannot be written (%s)"), path, IMG_GetError());
    bool saved = encoded && file_write(path, (Slice){png.data, png.length}, error);
    text_free(&png);
    return saved;
}
