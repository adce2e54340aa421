/* Line N of the clean text is line N of the bytes, so where each line starts is found in both. A
 * splice can then copy old lines byte for byte, and encode only the new ones. */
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

static void find_lines_in_bytes(TextFile *file)
{
    Text ends[LINE_END_COUNT];
    for (int i = 0; i < LINE_END_COUNT; i++)
        ends[i] = encoded(file, line_ends[i]);
    size_t unit = MAX(ends[LINE_END_COUNT - 1].length, 1);
    Text mark = encoded(file, "\xEF\xBB\xBF");
    size_t at = stands_at(&file->bytes, 0, &mark) ? mark.length : 0;
    text_free(&mark);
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
    file->gzipped = archive_is_gzip(text_slice(&bytes));
    if (!archive_gunzip(&file->bytes, error))
        return false;
    text_add_bytes(&file->text, file->bytes.data, file->bytes.length);
    file->encoding = encoding_detect(&file->text);
    encoding_decode(&file->text, file->encoding);
    encoding_clean(&file->text);
    find_lines_in_text(file);
    find_lines_in_bytes(file);
    file->line_end = string_or(file->line_end, "\n");
    /* The last line may have no line end. */
    while (file->byte_starts.count <= file->line_count)
        ARRAY_PUSH(&file->byte_starts, (int)file->bytes.length);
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
    Slice rest = slice_from(text_slice(&file->text), (size_t)file->text_starts.items[number - 1]);
    slice_next_line(&rest, &line);
    return line;
}

bool text_file_is_blank(const TextFile *file, int number)
{
    return !slice_trim(text_file_line(file, number)).length;
}

static void add_old_bytes(const TextFile *file, int from, int to, Text *bytes)
{
    text_add_bytes(bytes, text_string(&file->bytes) + from, (size_t)(to - from));
}

/* The file's last line may have no line end. It gets one only if something follows it. */
static void close_line(Splice *splice)
{
    if (splice->ends_open)
        encoding_add(&splice->lines, slice_of(splice->file->line_end), splice->file->encoding);
    splice->ends_open = false;
}

void splice_keep(Splice *splice, int first, int end)
{
    const TextFile *file = splice->file;
    if (first >= end)
        return;
    close_line(splice);
    const int *starts = file->byte_starts.items;
    add_old_bytes(file, starts[first - 1], starts[end - 1], &splice->lines);
    splice->ends_open = end > file->line_count && file->text.data[file->text.length - 1] != '\n';
    splice->in_paragraph = !text_file_is_blank(file, end - 1);
}

void splice_add(Splice *splice, const char *lines)
{
    for (Slice rest = slice_of(lines), line; slice_next_line(&rest, &line);) {
        close_line(splice);
        splice->lacks_character |= !encoding_add(&splice->lines, line, splice->file->encoding);
        encoding_add(&splice->lines, slice_of(splice->file->line_end), splice->file->encoding);
        splice->in_paragraph = line.length > 0;
    }
}

void splice_end_paragraph(Splice *splice)
{
    if (splice->in_paragraph)
        splice_add(splice, "\n");
}

bool splice_to_bytes(const Splice *splice, Text *bytes, Error *error)
{
    const TextFile *file = splice->file;
    if (splice->lacks_character)
        return error_set(error, _("its encoding, %s, lacks a character of the new text"),
                         file->encoding);
    /* A byte-order mark stays at the start, and the end-of-file mark of DOS at the end. */
    add_old_bytes(file, 0, file->byte_starts.items[0], bytes);
    text_add_bytes(bytes, splice->lines.data, splice->lines.length);
    add_old_bytes(file, file->byte_starts.items[file->line_count], (int)file->bytes.length, bytes);
    if (file->gzipped)
        archive_gzip(bytes);
    return true;
}

void splice_free(Splice *splice)
{
    text_free(&splice->lines);
}
