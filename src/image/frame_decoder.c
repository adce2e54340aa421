#include "image/frame_decoder.h"

#include "image/gif.h"

enum { SVG_FRAME_WIDTH = 256, WIDEST_SVG_STRIP = 4096 };
/* A GIF that asks for no delay is shown as browsers show it. */
enum { SHORTEST_DELAY = 20, USUAL_DELAY = 100 };

bool frames_too_many(Error *error)
{
    return error_set(error, _("an animation may have at most %d frames"), FRAME_LIMIT);
}

static bool too_many_pixels(Error *error)
{
    return error_set(error, _("a skin's frames may have at most %d million pixels in all"),
                     MEGAPIXEL_LIMIT);
}

static bool decode_animation(Slice bytes, GifOutline gif, DecodedImage *decoded, Error *error)
{
    if (gif.frames > FRAME_LIMIT)
        return frames_too_many(error);
    if ((int64_t)gif.frames * gif.width * gif.height > PIXEL_LIMIT)
        return too_many_pixels(error);
    GifFrame frames[FRAME_LIMIT];
    if (!gif_decode(bytes, frames, gif.frames))
        return error_set(error, _("it is not a whole PNG, SVG, BMP, JPEG or GIF image"));
    for (int i = 0; i < gif.frames; i++) {
        int delay = frames[i].milliseconds;
        ARRAY_PUSH(&decoded->frames,
                   (Frame){.picture.pixels = frames[i].pixels,
                           .milliseconds = delay < SHORTEST_DELAY ? USUAL_DELAY : delay});
    }
    return true;
}

bool frames_decode(Slice bytes, DecodedImage *decoded, Error *error)
{
    *decoded = (DecodedImage){0};
    GifOutline gif = gif_outline(bytes);
    if (gif.frames > 1)
        return decode_animation(bytes, gif, decoded, error);
    Picture picture;
    if (!picture_decode_raw(bytes, &picture, error))
        return false;
    decoded->frames = animation_still(picture);
    return true;
}

void decoded_image_free(DecodedImage *decoded)
{
    animation_free(&decoded->frames);
}

bool frames_have_part(const DecodedImage *decoded, SDL_Rect part, Error *error)
{
    const SDL_Surface *whole = decoded->frames.items[0].picture.pixels;
    if (!whole)
        return error_set(error, _("a rectangle cannot be cut from an SVG"));
    if (part.x < 0 || part.y < 0 || part.w < 1 || part.h < 1 || part.w > whole->w - part.x ||
        part.h > whole->h - part.y)
        return error_set(error,
                         _("the rectangle is empty or outside the picture, which is %d × %d"),
                         whole->w, whole->h);
    return true;
}

static bool spend_pixels(SDL_Rect frame, int count, int largest_side, int64_t *left, Error *error)
{
    int longest = MAX(frame.w, frame.h), kept = MIN(longest, largest_side);
    int64_t pixels = (int64_t)count * (frame.w * kept / longest) * (frame.h * kept / longest);
    if (pixels > *left)
        return too_many_pixels(error);
    *left -= pixels;
    return true;
}

static void cut_out(SDL_Surface *pixels, SDL_Color color)
{
    for (int y = 0; y < pixels->h; y++) {
        for (int x = 0; x < pixels->w; x++) {
            Pixel *pixel = pixel_at(pixels, x, y);
            if (pixel->r == color.r && pixel->g == color.g && pixel->b == color.b)
                *pixel = (Pixel){0};
        }
    }
}

static void add_frame(Animation *animation, SDL_Surface *raw, SDL_Rect part, Cut cut,
                      int milliseconds)
{
    bool is_whole = part.w == raw->w && part.h == raw->h; /* and may be too large to hold twice */
    SDL_Surface *piece = is_whole && !cut.transparent.a ? NULL : pixels_convert(raw, part);
    if (cut.transparent.a)
        cut_out(piece, cut.transparent);
    ARRAY_PUSH(animation,
               (Frame){.picture.pixels = pixels_shrink(piece ? piece : raw, cut.largest_side),
                       .milliseconds = milliseconds});
    SDL_FreeSurface(piece);
}

static bool cut_strip(SDL_Surface *raw, SDL_Rect strip, Cut cut, int64_t *pixels_left,
                      Animation *animation, Error *error)
{
    int count = MAX(cut.frames, 1);
    int drawn = strip.w - cut.gap * (count - 1);
    if (cut.gap && (drawn < count || drawn % count))
        return error_set(error,
                         _("a width of %d pixels does not divide into %d frames with gaps of %d"),
                         strip.w, count, cut.gap);
    if (drawn % count)
        return error_set(error, _("a width of %d pixels does not divide into %d frames"), strip.w,
                         count);
    SDL_Rect frame = strip;
    frame.w = drawn / count;
    if (!spend_pixels(frame, count, cut.largest_side, pixels_left, error))
        return false;
    for (int i = 0; i < count; i++) {
        frame.x = strip.x + i * (frame.w + cut.gap);
        add_frame(animation, raw, frame, cut, cut.milliseconds);
    }
    return true;
}

static bool cut_svg_strip(const char *svg, Cut cut, int64_t *pixels_left, Animation *animation,
                          Error *error)
{
    int width = cut.frames * MIN(SVG_FRAME_WIDTH, WIDEST_SVG_STRIP / cut.frames);
    SDL_Surface *drawn = picture_rasterise_svg(svg, width);
    if (!drawn)
        return error_set(error, _("it is not a whole PNG, SVG, BMP, JPEG or GIF image"));
    /* Rounding may have left it a little narrower than a whole number of frames. */
    SDL_Rect strip = {.w = (drawn->w + cut.frames - 1) / cut.frames * cut.frames, .h = drawn->h};
    SDL_Surface *padded = pixels_crop(drawn, strip);
    cut.gap = 0; /* a drawing has no pixels to count it in */
    bool done = cut_strip(padded, strip, cut, pixels_left, animation, error);
    SDL_FreeSurface(padded);
    SDL_FreeSurface(drawn);
    return done;
}

bool frames_cut(const DecodedImage *decoded, Cut cut, int64_t *pixels_left, Animation *animation,
                Error *error)
{
    const Picture *first = &decoded->frames.items[0].picture;
    if (first->svg && cut.frames > 1)
        return cut_svg_strip(first->svg, cut, pixels_left, animation, error);
    if (first->svg) {
        *animation = animation_still(picture_copy(first));
        return true;
    }
    SDL_Rect part = cut.part ? *cut.part : pixels_bounds(first->pixels);
    if (decoded->frames.count == 1)
        return cut_strip(first->pixels, part, cut, pixels_left, animation, error);
    if (!spend_pixels(part, decoded->frames.count, cut.largest_side, pixels_left, error))
        return false;
    for (int i = 0; i < decoded->frames.count; i++) {
        const Frame *frame = &decoded->frames.items[i];
        SDL_Surface *piece = pixels_crop(frame->picture.pixels, part);
        add_frame(animation, piece, pixels_bounds(piece), cut,
                  cut.frames ? cut.milliseconds : frame->milliseconds);
        SDL_FreeSurface(piece);
    }
    return true;
}
