#include "image/gif.h"

#include <SDL_image.h>

enum { HEADER_SIZE = 13, FRAME_HEADER_SIZE = 10, EXTENSION_HEADER_SIZE = 2 };
enum { FRAME = ',', EXTENSION = '!', TRAILER = ';', CONTROL_LABEL = 0xF9 };
enum { FRAME_FLAGS_OFFSET = 9, INTERLACED = 0x40 };
enum { DISPOSE_BY_CLEARING = 2, DISPOSE_BY_RESTORING = 3 };
/* A GIF that asks for no delay is shown as browsers show it. */
enum { SHORTEST_DELAY = 20, USUAL_DELAY = 100 };

/* One frame as it is stored: the part of the canvas that it changes. */
typedef struct {
    SDL_Rect place;
    Slice image;
    int disposal, milliseconds;
    int transparent; /* a colour's number, or -1 */
} GifPatch;

static int byte_at(Slice bytes, size_t at)
{
    return at < bytes.length ? (unsigned char)bytes.data[at] : 0;
}

static int word_at(Slice bytes, size_t at)
{
    return byte_at(bytes, at) | byte_at(bytes, at + 1) << 8;
}

static size_t palette_size(int flags)
{
    enum { HAS_PALETTE = 0x80, DEPTH_BITS = 7, BYTES_PER_COLOR = 3 };
    return flags & HAS_PALETTE ? (size_t)BYTES_PER_COLOR << ((flags & DEPTH_BITS) + 1) : 0;
}

/* Each block starts with its length, and an empty one ends the run. */
static size_t after_blocks(Slice bytes, size_t at)
{
    while (byte_at(bytes, at))
        at += 1 + (size_t)byte_at(bytes, at);
    return at + 1;
}

static size_t header_size(Slice bytes)
{
    return HEADER_SIZE + palette_size(byte_at(bytes, 10));
}

static bool next_patch(Slice bytes, size_t *at, GifPatch *patch)
{
    *patch = (GifPatch){.transparent = -1};
    for (; byte_at(bytes, *at) == EXTENSION;
         *at = after_blocks(bytes, *at + EXTENSION_HEADER_SIZE)) {
        if (byte_at(bytes, *at + 1) != CONTROL_LABEL)
            continue;
        int flags = byte_at(bytes, *at + 3);
        patch->disposal = flags >> 2 & 7;
        patch->milliseconds = word_at(bytes, *at + 4) * 10;
        patch->transparent = flags & 1 ? byte_at(bytes, *at + 6) : -1;
    }
    size_t start = *at;
    if (byte_at(bytes, start) != FRAME)
        return false;
    patch->place = (SDL_Rect){word_at(bytes, start + 1), word_at(bytes, start + 3),
                              word_at(bytes, start + 5), word_at(bytes, start + 7)};
    size_t code_size_at =
        start + FRAME_HEADER_SIZE + palette_size(byte_at(bytes, start + FRAME_FLAGS_OFFSET));
    *at = after_blocks(bytes, code_size_at + 1);
    patch->image = (Slice){bytes.data + start, *at - start};
    return *at < bytes.length;
}

GifOutline gif_outline(Slice bytes)
{
    if (!slice_starts_with_nocase(bytes, "GIF8"))
        return (GifOutline){0};
    GifOutline gif = {.width = word_at(bytes, 6), .height = word_at(bytes, 8)};
    size_t at = header_size(bytes);
    for (GifPatch patch; next_patch(bytes, &at, &patch); gif.frames++) {
        gif.width = MAX(gif.width, patch.place.w);
        gif.height = MAX(gif.height, patch.place.h);
    }
    return byte_at(bytes, at) == TRAILER ? gif : (GifOutline){0};
}

/* Its rows come in the order in which they are stored: SDL_image gives up on an interlaced frame
 * of four rows or fewer. */
static SDL_Surface *decode_patch(Slice bytes, const GifPatch *patch)
{
    Text alone = {0};
    text_add_bytes(&alone, bytes.data, header_size(bytes));
    text_add_bytes(&alone, patch->image.data, patch->image.length);
    text_add_char(&alone, TRAILER);
    alone.data[header_size(bytes) + FRAME_FLAGS_OFFSET] &= ~INTERLACED;
    SDL_Surface *raw = IMG_Load_RW(SDL_RWFromConstMem(alone.data, (int)alone.length), 1);
    text_free(&alone);
    if (raw && patch->transparent >= 0)
        SDL_SetColorKey(raw, SDL_TRUE, (Uint32)patch->transparent);
    return pixels_adopt(raw);
}

static void lay_patch(SDL_Surface *canvas, SDL_Surface *rows, const GifPatch *patch)
{
    static const struct {
        int first, step;
    } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};
    if (!(byte_at(patch->image, FRAME_FLAGS_OFFSET) & INTERLACED)) {
        pixels_lay(canvas, rows, pixels_bounds(rows), patch->place.x, patch->place.y);
        return;
    }
    SDL_Rect row = {.w = rows->w, .h = 1};
    for (int i = 0; i < COUNT_OF(passes); i++)
        for (int y = passes[i].first; y < rows->h; y += passes[i].step, row.y++)
            pixels_lay(canvas, rows, row, patch->place.x, patch->place.y + y);
}

Animation gif_decode(Slice bytes, int count)
{
    GifOutline gif = gif_outline(bytes);
    SDL_Surface *canvas = pixels_new(gif.width, gif.height);
    size_t at = header_size(bytes);
    Animation frames = {0};
    for (GifPatch patch; frames.count < count && next_patch(bytes, &at, &patch);) {
        SDL_Surface *rows = decode_patch(bytes, &patch);
        if (!rows)
            break;
        SDL_Surface *shown = pixels_crop(canvas, pixels_bounds(canvas));
        lay_patch(shown, rows, &patch);
        int delay = patch.milliseconds < SHORTEST_DELAY ? USUAL_DELAY : patch.milliseconds;
        ARRAY_PUSH(&frames, (Frame){.picture.pixels = shown, .milliseconds = delay});
        if (patch.disposal == DISPOSE_BY_CLEARING)
            SDL_FillRect(canvas, &patch.place, 0);
        else if (patch.disposal != DISPOSE_BY_RESTORING && frames.count < count)
            lay_patch(canvas, rows, &patch);
        SDL_FreeSurface(rows);
    }
    SDL_FreeSurface(canvas);
    if (frames.count < count)
        animation_free(&frames);
    return frames;
}
