#include "base/utf8.h"

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The length of the first character, or 0 if it is broken. */
static size_t decode(Slice slice, uint32_t *code)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = *code = (unsigned char)slice.data[0];
    if (lead < 0x80)
        return 1;
    size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || length > slice.length)
        return 0;
    *code = lead & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if (!continues(slice.data[i]))
            return 0;
        *code = *code << 6 | ((unsigned char)slice.data[i] & 0x3FU);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < smallest[length] || *code > 0x10FFFF || surrogate ? 0 : length;
}

uint32_t utf8_next(Slice *rest)
{
    uint32_t code;
    size_t length = decode(*rest, &code);
    *rest = slice_from(*rest, length ? length : 1);
    return length ? code : UTF8_REPLACEMENT;
}

bool utf8_is_valid(Slice slice)
{
    for (size_t at = 0, length; at < slice.length; at += length) {
        uint32_t code;
        length = (unsigned char)slice.data[at] < 0x80 ? 1 : decode(slice_from(slice, at), &code);
        if (!length)
            return false;
    }
    return true;
}

void utf8_drop_last(Text *text)
{
    size_t length = text->length;
    while (length && continues(text->data[--length]))
        continue;
    text_truncate(text, length);
}

char *utf8_printable(Slice slice)
{
    Text text = {0};
    while (slice.length) {
        uint32_t code;
        size_t length = decode(slice, &code);
        bool control =
            code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF;
        if (length && !control)
            text_add_bytes(&text, slice.data, length);
        else
            text_add_char(&text, ' ');
        slice = slice_from(slice, length ? length : 1);
    }
    return text_take(&text);
}
