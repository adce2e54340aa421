#include "formats/encoding.h"

#include "base/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <uchardet.h>

enum { SAMPLE_LIMIT = 1 << 16, ENOUGH_FOR_STATISTICS = 80, PREFIX = 512 };
static const char western[] = "WINDOWS-1252";

static void convert(Text *bytes, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return;
    size_t unit = slice_starts_with(slice_of(encoding), "UTF-16") ? 2 : 1, left = bytes->length;
    Text converted = {0};
    for (char *in = bytes->data; left;) {
        char chunk[1 << 14], *out = chunk;
        size_t room = sizeof chunk;
        bool broken = iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(&converted, chunk, sizeof chunk - room);
        if (broken) {
            text_add(&converted, "\xEF\xBF\xBD");
            in += MIN(unit, left);
            left -= MIN(unit, left);
        }
    }
    iconv_close(converter);
    text_free(bytes);
    *bytes = converted;
}

static const char *wide_encoding(Slice bytes)
{
    if (bytes.length >= 4 && memcmp(bytes.data, "\xFF\xFE\0\0", 4) == 0)
        return "UTF-32LE";
    if (slice_starts_with(bytes, "\xFF\xFE"))
        return "UTF-16LE";
    if (slice_starts_with(bytes, "\xFE\xFF"))
        return "UTF-16BE";
    size_t length = MIN(bytes.length, PREFIX), zeros[2] = {0, 0};
    for (size_t i = 0; i < length; i++)
        zeros[i % 2] += !bytes.data[i];
    if (MAX(zeros[0], zeros[1]) * 4 <= length)
        return NULL;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static char *declared_encoding(Slice bytes)
{
    if (!slice_starts_with(bytes, "<?xml"))
        return NULL;
    const char *key = strstr(bytes.data, "encoding="), *end = strchr(bytes.data, '>');
    if (!key || !end || key > end)
        return NULL;
    const char *name = key + strlen("encoding=\"");
    Slice declared = {name, strcspn(name, "\"'>")};
    if (slice_starts_with(declared, "UTF") || slice_starts_with(declared, "US-"))
        return NULL;
    char *copy = slice_copy(declared);
    /* Files that declare Latin-1 often use the letters that Windows added to it. */
    if (string_equals_nocase(copy, "ISO-8859-1"))
        string_set(&copy, western);
    return copy;
}

/* Titles are too short for statistics, so first look at the shape of what is not ASCII. */
typedef struct {
    int high, western, chinese, japanese;
} Evidence;

static Evidence weigh(const unsigned char *bytes, size_t length)
{
    Evidence evidence = {0};
    for (size_t i = 0, run; i < length; i += MAX(run, 1)) {
        bool kana = false, spaces = true;
        for (run = 0; bytes[i + run] >= 0x80; run++) {
            kana |= bytes[i + run] >= 0x81 && bytes[i + run] <= 0x83;
            spaces &= bytes[i + run] == 0xA0;
        }
        bool in_word = (i && isalpha(bytes[i - 1])) || isalpha(bytes[i + run]);
        evidence.high += (int)run;
        if (spaces || (!kana && (run == 1 || (run == 2 && in_word))))
            evidence.western += (int)run;
    }
    for (size_t i = 0; i + 1 < length; i += bytes[i] >= 0x80 ? 2 : 1) {
        int lead = bytes[i], trail = bytes[i + 1];
        /* The punctuation, kana and everyday characters of each encoding. */
        if (((lead >= 0xA1 && lead <= 0xA3) || (lead >= 0xB0 && lead <= 0xD7)) && trail >= 0xA1)
            evidence.chinese += 2;
        if (((lead >= 0x81 && lead <= 0x83) || (lead >= 0x88 && lead <= 0x98)) && trail >= 0x40)
            evidence.japanese += trail >= 0x80 ? 2 : 1;
    }
    return evidence;
}

static char *guess_encoding(Slice bytes)
{
    Text sample = {0};
    for (Slice line; sample.length < SAMPLE_LIMIT && slice_next_line(&bytes, &line);) {
        if (utf8_is_valid(line))
            continue;
        text_add_bytes(&sample, line.data, MIN(line.length, SAMPLE_LIMIT));
        text_add_char(&sample, '\n');
    }
    Evidence evidence = weigh((const unsigned char *)text_string(&sample), sample.length);
    int most = evidence.high - evidence.high / 4;
    const char *shape = evidence.chinese >= most    ? "GB18030"
                        : evidence.japanese >= most ? "CP932"
                                                    : NULL;
    if (evidence.western >= most && evidence.chinese < evidence.high)
        shape = western;

    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, text_string(&sample), sample.length);
    uchardet_data_end(detector);
    const char *detected = uchardet_get_charset(detector);
    bool trusted =
        shape != western && *detected && (!shape || evidence.high >= ENOUGH_FOR_STATISTICS);
    char *encoding = string_copy(trusted ? detected : string_or(shape, western));
    uchardet_delete(detector);
    text_free(&sample);
    return encoding;
}

static void clean_in_place(Text *text)
{
    static const struct {
        const char *odd, *plain;
    } swaps[] = {
        {"\r\r\n", "\n"},      {"\r\n", "\n"},        {"\r", "\n"},         {"\f", "\n"},
        {"\x1A", ""},          {"\xEF\xBB\xBF", ""},  {"\xE2\x80\x8B", ""}, {"\xC2\xA0", " "},
        {"\xE2\x80\xAF", " "}, {"\xE2\x80\x87", " "},
    };
    size_t kept = 0;
    for (size_t i = 0; i < text->length;) {
        char c = text->data[i];
        int swap = (c >= ' ' && c <= '~') || c == '\n' ? COUNT_OF(swaps) : 0;
        while (swap < COUNT_OF(swaps) &&
               (c != swaps[swap].odd[0] ||
                strncmp(text->data + i, swaps[swap].odd, strlen(swaps[swap].odd)) != 0))
            swap++;
        if (swap == COUNT_OF(swaps)) {
            text->data[kept++] = (char)(c ? c : ' ');
            i++;
        } else {
            if (*swaps[swap].plain)
                text->data[kept++] = *swaps[swap].plain;
            i += strlen(swaps[swap].odd);
        }
    }
    text_truncate(text, kept);
}

char *encoding_detect(Slice bytes)
{
    char *encoding = string_copy(wide_encoding(bytes));
    if (encoding || utf8_is_valid(bytes))
        return encoding;
    encoding = declared_encoding(bytes);
    if (!encoding)
        encoding = guess_encoding(bytes);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        string_set(&encoding, western);
    else
        iconv_close(converter);
    return encoding;
}

void encoding_normalize(Text *bytes)
{
    char *encoding = encoding_detect((Slice){text_string(bytes), bytes->length});
    if (encoding)
        convert(bytes, encoding);
    free(encoding);
    clean_in_place(bytes);
}

bool encoding_add(Text *bytes, Slice utf8, const char *encoding)
{
    if (!encoding) {
        text_add_bytes(bytes, utf8.data, utf8.length);
        return true;
    }
    iconv_t converter = iconv_open(encoding, "UTF-8");
    if ((intptr_t)converter == -1)
        return false;
    char *in = (char *)utf8.data;
    bool exact = true;
    while (exact && utf8.length) {
        char chunk[1 << 10], *out = chunk;
        size_t room = sizeof chunk;
        size_t replaced = iconv(converter, &in, &utf8.length, &out, &room);
        exact = replaced == 0 || (replaced == (size_t)-1 && errno == E2BIG);
        text_add_bytes(bytes, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    return exact;
}
