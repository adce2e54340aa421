#include "formats/text/text_file.h"

#include "formats/bytes/archive.h"
#include "formats/bytes/encoding.h"

/* What ends a line for encoding_normalize(), the longest first. */
static const char *const line_ends[] = {"\r\r\n", "\r\n", "\n", "\r", "\f"};
enum { LINE_END_COUNT = COUNT_OF(line_ends) };

static Text encoded(const TextFile *file, const char *utf8)
{
    Text bytes = {0};
    if (!encoding_add(&bytes, slice_of(utf8), file->encoding))
        text_truncate(&bytes, 0);
    return bytes;
}

static bool stands_at(const Text *bytes, size_t at, const Text *part)
{
    return part->length && at + part->length <= bytes->length &&
           memcmp(bytes->data + at, part->data, part->length) == 0;
}

static size_t byte_order_mark_length(const TextFile *file)
{
    Text mark = encoded(file, "\xEF\xBB\xBF");
    size_t length = stands_at(&file->bytes, 0, &mark) ? mark.length : 0;
    text_free(&mark);
    return length;
}

static void find_lines_in_bytes(TextFile *file)
{
    Text ends[LINE_END_COUNT];
    for (int i = 0; i < LINE_END_COUNT; i++)
        ends[i] = encoded(file, line_ends[i]);
    size_t unit = MAX(ends[LINE_END_COUNT - 1].length, 1);
    size_t at = byte_order_mark_length(file);
    ARRAY_PUSH(&file->byte_starts, (int)at);
    while (at < file->bytes.length) {
        int kind = (unsigned char)file->bytes.data[at] < ' ' ? 0 : LINE_END_COUNT;
        while (kind < LINE_END_COUNT && !stands_at(&file->bytes, at, &ends[kind]))
            kind++;
        if (kind == LINE_END_COUNT) {
            at += unit;
            continue;
        }
        at += ends[kind].length;
        ARRAY_PUSH(&file->byte_starts, (int)at);
        if (!file->line_end && *line_ends[kind] != '\f')
            file->line_end = line_ends[kind];
    }
    for (int i = 0; i < LINE_END_COUNT; i++)
        text_free(&ends[i]);
}

static void find_lines_in_text(TextFile *file)
{
    Slice rest = slice_of(file->text.data), line;
    ARRAY_PUSH(&file->text_starts, 0);
    while (slice_next_line(&rest, &line))
        ARRAY_PUSH(&file->text_starts, (int)(file->text.length - rest.length));
    file->line_count = file->text_starts.count - 1;
}

bool text_file_open(TextFile *file, Text bytes, Error *error)
{
    *file = (TextFile){.bytes = bytes};
    file->gzipped = archive_is_gzip((Slice){text_string(&bytes), bytes.length});
    if (!archive_gunzip(&file->bytes, error))
        return false;
    Slice all = {text_string(&file->bytes), file->bytes.length};
    text_add_bytes(&file->text, all.data, all.length);
    file->encoding = encoding_detect(&file->text);
    encoding_decode(&file->text, file->encoding);
    encoding_clean(&file->text);
    find_lines_in_text(file);
    find_lines_in_bytes(file);
    file->line_end = string_or(file->line_end, "\n");
    /* The last line may have no line end. */
    while (file->byte_starts.count <= file->line_count)
        ARRAY_PUSH(&file->byte_starts, (int)all.length);
    return true;
}

void text_file_free(TextFile *file)
{
    text_free(&file->bytes);
    text_free(&file->text);
    free(file->encoding);
    ARRAY_FREE(&file->byte_starts);
    ARRAY_FREE(&file->text_starts);
}

Slice text_file_line(const TextFile *file, int number)
{
    Slice line = slice_of("");
    if (number < 1 || number > file->line_count)
        return line;
    Slice rest = slice_from((Slice){file->text.data, file->text.length},
                            (size_t)file->text_starts.items[number - 1]);
    slice_next_line(&rest, &line);
    return line;
}

bool text_file_is_blank(const TextFile *file, int number)
{
    return !slice_trim(text_file_line(file, number)).length;
}

void splice_keep(Splice *splice, int first, int end)
{
    if (first < end)
        ARRAY_PUSH(&splice->pieces, (TextRun){.first = first, .end = end});
}

void splice_add(Splice *splice, const char *lines)
{
    if (!string_is_empty(lines))
        ARRAY_PUSH(&splice->pieces, (TextRun){.text = string_copy(lines)});
}

static bool ends_with_blank_line(const TextFile *file, const TextRun *piece)
{
    if (!piece->text)
        return text_file_is_blank(file, piece->end - 1);
    size_t length = strlen(piece->text);
    return length == 1 || piece->text[length - 2] == '\n';
}

void splice_end_paragraph(Splice *splice)
{
    if (splice->pieces.count && !ends_with_blank_line(splice->file, &ARRAY_LAST(&splice->pieces)))
        splice_add(splice, "\n");
}

static bool add_new_lines(const TextFile *file, const char *lines, Text *bytes)
{
    Text ended = {0};
    for (Slice rest = slice_of(lines), line; slice_next_line(&rest, &line);) {
        text_add_bytes(&ended, line.data, line.length);
        text_add(&ended, file->line_end);
    }
    bool added = encoding_add(bytes, slice_of(ended.data), file->encoding);
    text_free(&ended);
    return added;
}

static void add_old_bytes(const TextFile *file, int from, int to, Text *bytes)
{
    text_add_bytes(bytes, text_string(&file->bytes) + from, (size_t)(to - from));
}

bool splice_to_bytes(const Splice *splice, Text *bytes, Error *error)
{
    const TextFile *file = splice->file;
    const int *starts = file->byte_starts.items;
    bool ends_open = file->text.length && file->text.data[file->text.length - 1] != '\n';
    add_old_bytes(file, 0, starts[0], bytes);
    for (int i = 0; i < splice->pieces.count; i++) {
        const TextRun *piece = &splice->pieces.items[i];
        const char *new_lines = piece->text;
        if (!piece->text) {
            add_old_bytes(file, starts[piece->first - 1], starts[piece->end - 1], bytes);
            if (ends_open && piece->end > file->line_count && i + 1 < splice->pieces.count)
                new_lines = "\n";
        }
        if (new_lines && !add_new_lines(file, new_lines, bytes))
            return error_set(error, _("its encoding, %s, lacks a character of the new text"),
                             file->encoding);
    }
    /* What follows the last line, such as the end-of-file mark of DOS, stays at the end. */
    add_old_bytes(file, starts[file->line_count], (int)file->bytes.length, bytes);
    if (file->gzipped)
        archive_gzip(bytes);
    return true;
}

void splice_free(Splice *splice)
{
    for (int i = 0; i < splice->pieces.count; i++)
        free(splice->pieces.items[i].text);
    ARRAY_FREE(&splice->pieces);
}
