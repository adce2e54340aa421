#include "render/gif.h"

enum { HEADER_SIZE = 13, FRAME_HEADER_SIZE = 10, EXTENSION_HEADER_SIZE = 2 };
enum { FRAME = ',', EXTENSION = '!', TRAILER = ';' };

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

GifOutline gif_outline(Slice bytes)
{
    if (!slice_starts_with(bytes, "GIF8"))
        return (GifOutline){0};
    GifOutline gif = {.width = word_at(bytes, 6), .height = word_at(bytes, 8)};
    size_t at = HEADER_SIZE + palette_size(byte_at(bytes, 10));
    while (byte_at(bytes, at) == FRAME || byte_at(bytes, at) == EXTENSION) {
        if (byte_at(bytes, at) == EXTENSION) {
            at = after_blocks(bytes, at + EXTENSION_HEADER_SIZE);
            continue;
        }
        gif.frames++;
        gif.width = MAX(gif.width, word_at(bytes, at + 5));
        gif.height = MAX(gif.height, word_at(bytes, at + 7));
        size_t code_size_at = at + FRAME_HEADER_SIZE + palette_size(byte_at(bytes, at + 9));
        at = after_blocks(bytes, code_size_at + 1);
    }
    return byte_at(bytes, at) == TRAILER ? gif : (GifOutline){0};
}
