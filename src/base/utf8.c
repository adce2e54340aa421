#include "base/utf8.h"

#include <ctype.h>
#include <utf8proc.h>

/* The length of the first character, or 0 if it is broken. */
static size_t decode(Slice slice, uint32_t *code)
{
    utf8proc_int32_t decoded;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)slice.data,
                                               (utf8proc_ssize_t)slice.length, &decoded);
    *code = length > 0 ? (uint32_t)decoded : UTF8_REPLACEMENT;
    return length > 0 ? (size_t)length : 0;
}

uint32_t utf8_next(Slice *rest)
{
    uint32_t code;
    size_t length = decode(*rest, &code);
    *rest = slice_from(*rest, length ? length : 1);
    return code;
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

void utf8_add(Text *text, uint32_t character)
{
    utf8proc_uint8_t bytes[4];
    text_add_bytes(text, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)character, bytes));
}

void utf8_drop_last(Text *text)
{
    size_t last = 0;
    for (Slice rest = text_slice(text); rest.length; utf8_next(&rest))
        last = text->length - rest.length;
    text_truncate(text, last);
}

static bool is_printable(uint32_t code)
{
    bool barred_from_xml = code == 0xFFFE || code == 0xFFFF;
    return !barred_from_xml && utf8proc_category((utf8proc_int32_t)code) != UTF8PROC_CATEGORY_CC;
}

char *utf8_printable(Slice slice)
{
    Text text = {0};
    while (slice.length) {
        uint32_t code;
        size_t length = decode(slice, &code);
        if (length && is_printable(code))
            text_add_bytes(&text, slice.data, length);
        else
            text_add_char(&text, ' ');
        slice = slice_from(slice, length ? length : 1);
    }
    return text_take(&text);
}

char *string_fold_case(const char *string)
{
    char *folded = slice_copy(slice_of(string));
    bool is_ascii = true;
    for (char *c = folded; *c; c++) {
        is_ascii &= (unsigned char)*c < 0x80;
        *c = (char)tolower((unsigned char)*c);
    }
    char *mapped = is_ascii ? NULL : (char *)utf8proc_NFKC_Casefold((utf8proc_uint8_t *)folded);
    if (mapped) /* broken UTF-8 gives none */
        string_take(&folded, mapped);
    return folded;
}

bool string_contains_nocase(const char *string, const char *part)
{
    char *whole = string_fold_case(string), *wanted = string_fold_case(part);
    bool found = strstr(whole, wanted);
    free(wanted);
    free(whole);
    return found;
}
