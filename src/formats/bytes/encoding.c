#include "formats/bytes/encoding.h"

#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <uchardet.h>

/* Appends the input in another encoding. Returns the line of the first character that did not fit,
 * which becomes U+FFFD, or 0 if all did. */
static int convert(Slice input, const char *from, const char *to, Text *output)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return 1;
    char *in = (char *)input.data;
    int misfit_line = 0;
    for (bool ended = false; !ended;) {
        char chunk[1 << 14], *out = chunk;
        size_t room = sizeof chunk;
        /* A last call with no input gives up a letter that was waiting for an accent. */
        ended = !input.length;
        size_t inexact = iconv(converter, ended ? NULL : &in, &input.length, &out, &room);
        bool fits = !inexact || (inexact == (size_t)-1 && errno == E2BIG);
        text_add_bytes(output, chunk, sizeof chunk - room);
        if (fits)
            continue;
        if (!misfit_line)
            misfit_line = 1 + slice_count(text_slice(output), '\n');
        utf8_add(output, UTF8_REPLACEMENT);
        in += MIN(input.length, 1);
        input.length -= MIN(input.length, 1);
    }
    iconv_close(converter);
    return misfit_line;
}

bool encoding_fits(Slice bytes, const char *encoding)
{
    Text text = {0};
    bool fits = !convert(bytes, encoding, "UTF-8", &text);
    text_free(&text);
    return fits;
}

bool encoding_is_known(const char *encoding)
{
    /* To iconv, "" is the locale's encoding, and what follows a slash is an order. */
    return *encoding && !strchr(encoding, '/') && encoding_fits(slice_of(""), encoding);
}

int encoding_decode(Text *bytes, const char *encoding)
{
    if (!encoding)
        return 0;
    Text text = {0};
    int misfit_line = convert(text_slice(bytes), encoding, "UTF-8", &text);
    text_free(bytes);
    *bytes = text;
    return misfit_line;
}

bool encoding_add(Text *bytes, Slice utf8, const char *encoding)
{
    return !convert(utf8, "UTF-8", string_or(encoding, "UTF-8"), bytes);
}

/* NULL unless a byte-order mark of UTF-16 or UTF-32 opens the bytes. */
static const char *marked_encoding(Slice bytes)
{
    if (bytes.length >= 4 && memcmp(bytes.data, "\xFF\xFE\0\0", 4) == 0)
        return "UTF-32LE";
    if (slice_starts_with_nocase(bytes, "\xFF\xFE"))
        return "UTF-16LE";
    return slice_starts_with_nocase(bytes, "\xFE\xFF") ? "UTF-16BE" : NULL;
}

/* A board copied from a web page has the no-break space A0 for floor. uchardet would take its rows
 * for Greek or Czech, and a row that opens with a letter is no row: the board would be wrong. */
static void make_floor_plain(Text *bytes)
{
    for (size_t i = 0, run; i < bytes->length; i += run + 1) {
        run = strspn(bytes->data + i, "\xA0");
        if ((i == 0 || !(bytes->data[i - 1] & 0x80)) && !(bytes->data[i + run] & 0x80))
            memset(bytes->data + i, ' ', run);
    }
}

/* For these three, uchardet's name is not one that every iconv reads rightly. Its Shift JIS is
 * Windows's, and its guess of an old Mac's Latin is what one curly quote of Windows gets. */
static const char *iconv_name(const char *guess)
{
    static const char *const names[][2] = {{"SHIFT_JIS", "CP932"},
                                           {"MAC-CYRILLIC", "MACCYRILLIC"},
                                           {"MAC-CENTRALEUROPE", "WINDOWS-1252"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (string_equals(guess, names[i][0]))
            return names[i][1];
    return guess;
}

char *encoding_detect(Text *text)
{
    Slice bytes = text_slice(text);
    if (marked_encoding(bytes) || utf8_is_valid(bytes))
        return string_copy(marked_encoding(bytes));
    make_floor_plain(text);
    uchardet_t detector = uchardet_new();
    /* It takes half a second a megabyte, and most lines are boards, which tell it nothing. */
    for (Slice line; slice_next_line(&bytes, &line);)
        if (!utf8_is_valid(line))
            uchardet_handle_data(detector, line.data, line.length + (bytes.length > 0));
    uchardet_data_end(detector);
    char *encoding = string_copy(iconv_name(uchardet_get_charset(detector)));
    uchardet_delete(detector);
    if (!encoding_is_known(encoding))
        string_set(&encoding, "ASCII");
    return encoding;
}

/* Text may have a stray control character, or NULs that pad its end. Other files open with many. */
bool encoding_is_text(Slice bytes, const char *encoding)
{
    enum { BEGINNING = 4096, MOST_CONTROLS = 4 };
    Text sample = {0};
    text_add_bytes(&sample, bytes.data, MIN(bytes.length, BEGINNING));
    encoding_decode(&sample, string_or(encoding, marked_encoding(bytes)));
    while (sample.length && !sample.data[sample.length - 1])
        sample.length--;
    int controls = 0;
    for (size_t i = 0; i < sample.length; i++) {
        unsigned char c = (unsigned char)sample.data[i];
        controls += c < '\t' || (c > '\r' && c < ' ' && c != 0x1A && c != 0x1B);
    }
    text_free(&sample);
    return controls <= MOST_CONTROLS;
}

typedef struct {
    const char *odd, *plain; /* the plain form is one character, or none */
} Swap;

static const Swap *swap_at(const char *text)
{
    static const Swap swaps[] = {
        {"\r\r\n", "\n"},      {"\r\n", "\n"},        {"\r", "\n"},         {"\f", "\n"},
        {"\x1A", ""},          {"\xEF\xBB\xBF", ""},  {"\xE2\x80\x8B", ""}, {"\xC2\xA0", " "},
        {"\xE2\x80\xAF", " "}, {"\xE2\x80\x87", " "},
    };
    if ((*text >= ' ' && *text <= '~') || *text == '\n')
        return NULL;
    for (int i = 0; i < COUNT_OF(swaps); i++)
        if (*text == *swaps[i].odd && strncmp(text, swaps[i].odd, strlen(swaps[i].odd)) == 0)
            return &swaps[i];
    return NULL;
}

void encoding_clean(Text *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->length;) {
        char c = text->data[i];
        const Swap *swap = swap_at(text->data + i);
        if (!swap)
            text->data[kept++] = (char)(c ? c : ' ');
        else if (*swap->plain)
            text->data[kept++] = *swap->plain;
        i += swap ? strlen(swap->odd) : 1;
    }
    text_truncate(text, kept);
}

void encoding_normalize(Text *bytes)
{
    char *encoding = encoding_detect(bytes);
    encoding_decode(bytes, encoding);
    encoding_clean(bytes);
    free(encoding);
}
