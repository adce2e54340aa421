/* An animation comes either as a GIF or as a strip, which has its frames side by side:
 *
 *     +---+ +---+ +---+
 *     | 1 | | 2 | | 3 |      three frames, with a gap between each two
 *     +---+ +---+ +---+
 *
 * Either may be only a rectangle of a larger sheet. Every frame that is kept is paid for out of one
 * budget of pixels, so that a small file cannot make a skin that fills the memory. */
#include "skin/load/frame_decoder.h"

#include "image/gif.h"
#include "image/picture_decode.h"

enum { SVG_FRAME_WIDTH = 256, WIDEST_SVG_STRIP = 4096 };

bool frames_too_many(Error *error)
{
    return error_set(error, _("an animation may have at most %d frames"), FRAME_LIMIT);
}

static bool too_many_pixels(Error *error)
{
    return error_set(error, _("a skin's frames may have at most %d million pixels in all"),
                     MEGAPIXEL_LIMIT);
}

bool frames_decode(Slice bytes, Animation *decoded, Error *error)
{
    *decoded = (Animation){0};
    GifOutline gif = gif_outline(bytes);
    if (gif.frames > FRAME_LIMIT)
        return frames_too_many(error);
    if (gif.frames > 1 && (int64_t)gif.frames * gif.width * gif.height > PIXEL_LIMIT)
        return too_many_pixels(error);
    if (gif.frames > 1) {
        *decoded = gif_decode(bytes, gif.frames);
        return decoded->count ||
               error_set(error, _("it is not a whole PNG, SVG, BMP, JPEG or GIF image"));
    }
    Picture picture;
    if (!picture_decode_raw(bytes, &picture, error))
        return false;
    *decoded = animation_still(picture);
    return true;
}

bool frames_have_part(const Animation *decoded, SDL_Rect part, Error *error)
{
    const SDL_Surface *whole = decoded->items[0].picture.pixels;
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
    for (Pixel *pixel = pixels_begin(pixels); pixel < pixels_end(pixels); pixel++)
        if (pixel->r == color.r && pixel->g == color.g && pixel->b == color.b)
            *pixel = (Pixel){0};
}

static void add_frame(Animation *animation, SDL_Surface *raw, SDL_Rect part, FrameCut cut,
                      int milliseconds)
{
    bool is_whole = part.w == raw->w && part.h == raw->h; /* and may be too large to hold twice */
    SDL_Surface *frame_pixels = is_whole && !cut.transparent.a ? NULL : pixels_convert(raw, part);
    if (cut.transparent.a)
        cut_out(frame_pixels, cut.transparent);
    ARRAY_PUSH(animation, (Frame){.picture.pixels = pixels_shrink(frame_pixels ? frame_pixels : raw,
                                                                  cut.largest_side),
                                  .milliseconds = milliseconds});
    SDL_FreeSurface(frame_pixels);
}

static bool cut_strip(SDL_Surface *raw, SDL_Rect strip, FrameCut cut, int64_t *pixels_left,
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

static bool cut_svg_strip(const char *svg, FrameCut cut, int64_t *pixels_left, Animation *animation,
                          Error *error)
{
    int width = cut.frames * MIN(SVG_FRAME_WIDTH, WIDEST_SVG_STRIP / cut.frames);
    SDL_Surface *drawn = svg_draw(svg, width);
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

bool frames_cut(const Animation *decoded, FrameCut cut, int64_t *pixels_left, Animation *animation,
                Error *error)
{
    const Picture *first = &decoded->items[0].picture;
    if (first->svg && cut.frames > 1)
        return cut_svg_strip(first->svg, cut, pixels_left, animation, error);
    if (first->svg) {
        *animation = animation_still(picture_copy(first));
        return true;
    }
    SDL_Rect part = cut.part ? *cut.part : pixels_bounds(first->pixels);
    if (decoded->count == 1)
        return cut_strip(first->pixels, part, cut, pixels_left, animation, error);
    if (!spend_pixels(part, decoded->count, cut.largest_side, pixels_left, error))
        return false;
    for (int i = 0; i < decoded->count; i++) {
        const Frame *frame = &decoded->items[i];
        int milliseconds = cut.frames ? cut.milliseconds : frame->milliseconds;
        add_frame(animation, frame->picture.pixels, part, cut, milliseconds);
    }
    return true;
}
