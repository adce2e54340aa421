#include "formats/bytes/encoding.h"

#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <uchardet.h>

static const size_t iconv_failed = (size_t)-1;

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

bool encoding_is_known(const char *encoding)
{
    /* To iconv, "" is the locale's encoding, and what follows a slash is an order. */
    if (!*encoding || strchr(encoding, '/'))
        return false;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (!is_open(converter))
        return false;
    iconv_close(converter);
    return true;
}

/* uchardet knows UTF-16 only by its byte-order mark, and does not say which order that is. Editing
 * needs the order, and in a file with no mark the zero half of each cell shows it. */
static const char *wide_encoding(Slice bytes)
{
    enum { BEGINNING = 512 };
    if (bytes.length >= 4 && memcmp(bytes.data, "\xFF\xFE\0\0", 4) == 0)
        return "UTF-32LE";
    if (slice_starts_with_nocase(bytes, "\xFF\xFE"))
        return "UTF-16LE";
    if (slice_starts_with_nocase(bytes, "\xFE\xFF"))
        return "UTF-16BE";
    size_t length = MIN(bytes.length, BEGINNING), zeros[2] = {0};
    for (size_t i = 0; i < length; i++)
        zeros[i % 2] += !bytes.data[i];
    if (MAX(zeros[0], zeros[1]) * 4 <= length)
        return NULL;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* uchardet takes half a second a megabyte, so of a large file it sees the part where ASCII ends. */
static Slice sample_of(Slice bytes)
{
    enum { SAMPLE_LIMIT = 1 << 18 };
    size_t start = 0;
    while (bytes.length - start > SAMPLE_LIMIT && (unsigned char)bytes.data[start] < 0x80)
        start++;
    return (Slice){bytes.data + start, MIN(bytes.length - start, SAMPLE_LIMIT)};
}

char *encoding_guess(Slice bytes)
{
    Slice sample = sample_of(bytes);
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, sample.data, sample.length);
    uchardet_data_end(detector);
    const char *name = uchardet_get_charset(detector);
    /* iconv's SHIFT_JIS makes a yen sign of the backslash in a row that is a C string. */
    if (string_equals(name, "SHIFT_JIS"))
        name = "CP932";
    char *encoding = string_copy(encoding_is_known(name) ? name : "ASCII");
    uchardet_delete(detector);
    return encoding;
}

/* A board copied from a web page has the no-break space A0 for floor. uchardet would take it for a
 * letter, so where it has only ASCII on both sides it is made a plain space first. */
static void make_floor_plain(Text *bytes)
{
    const unsigned char *data = (const unsigned char *)bytes->data;
    for (size_t i = 0; i < bytes->length; i++) {
        if (data[i] != 0xA0)
            continue;
        size_t run = strspn(bytes->data + i, "\xA0");
        if ((i == 0 || data[i - 1] < 0x80) && data[i + run] < 0x80)
            memset(bytes->data + i, ' ', run);
        i += run;
    }
}

bool encoding_is_utf8(Slice bytes)
{
    return !wide_encoding(bytes) && utf8_is_valid(bytes);
}

static int last_line_number(const Text *text)
{
    int number = 1;
    for (size_t i = 0; i < text->length; i++)
        number += text->data[i] == '\n';
    return number;
}

int encoding_decode(Text *bytes, const char *encoding)
{
    if (!encoding)
        return 0;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (!is_open(converter))
        return 1;
    size_t unit = slice_starts_with_nocase(slice_of(encoding), "UTF-16") ? 2 : 1,
           left = bytes->length;
    char *in = bytes->data;
    Text text = {0};
    int misfit_line = 0;
    for (bool ended = false; !ended;) {
        char chunk[1 << 14], *out = chunk;
        size_t room = sizeof chunk;
        /* A last call with no input gives up a letter that was waiting for an accent. */
        ended = !left;
        size_t result = iconv(converter, ended ? NULL : &in, &left, &out, &room);
        bool misfit = result == iconv_failed && errno != E2BIG;
        text_add_bytes(&text, chunk, sizeof chunk - room);
        if (!misfit)
            continue;
        if (!misfit_line)
            misfit_line = last_line_number(&text);
        text_add(&text, "\xEF\xBF\xBD");
        in += MIN(unit, left);
        left -= MIN(unit, left);
    }
    iconv_close(converter);
    text_free(bytes);
    *bytes = text;
    return misfit_line;
}

/* Text may have a stray control character, or NULs that pad its end. Other files open with many. */
bool encoding_is_text(Slice bytes, const char *encoding)
{
    enum { BEGINNING = 4096, MOST_CONTROLS = 4 };
    Text sample = {0};
    text_add_bytes(&sample, bytes.data, MIN(bytes.length, BEGINNING));
    encoding_decode(&sample, encoding ? encoding : wide_encoding(bytes));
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

char *encoding_normalize_and_name(Text *bytes)
{
    Slice all = {text_string(bytes), bytes->length};
    char *encoding = string_copy(wide_encoding(all));
    if (!encoding && !utf8_is_valid(all)) {
        make_floor_plain(bytes);
        encoding = encoding_guess(all);
    }
    encoding_decode(bytes, encoding);
    encoding_clean(bytes);
    return encoding;
}

void encoding_normalize(Text *bytes)
{
    free(encoding_normalize_and_name(bytes));
}

bool encoding_add(Text *bytes, Slice utf8, const char *encoding)
{
    if (!encoding) {
        text_add_bytes(bytes, utf8.data, utf8.length);
        return true;
    }
    iconv_t converter = iconv_open(encoding, "UTF-8");
    if (!is_open(converter))
        return false;
    char *in = (char *)utf8.data;
    bool exact = true;
    while (exact && utf8.length) {
        char chunk[1 << 10], *out = chunk;
        size_t room = sizeof chunk;
        size_t replaced = iconv(converter, &in, &utf8.length, &out, &room);
        exact = replaced == 0 || (replaced == iconv_failed && errno == E2BIG);
        text_add_bytes(bytes, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    return exact;
}
