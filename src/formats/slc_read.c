#include "formats/slc.h"

#include "base/files.h"
#include "base/utf8.h"
#include "formats/notes.h"
#include "formats/rows.h"
#include "formats/slc_xml.h"

typedef struct {
    Collection *collection;
    bool in_level;
    Text content, notes;
    Entry entry;
    Text rows, captions;
    size_t sure_length; /* of rows, up to the last line that is certainly a row */
} Reader;

bool slc_recognize(Slice text)
{
    text = slice_trim(text);
    return slice_starts_with(text, "<?xml") || slice_starts_with(text, "<SokobanLevels") ||
           slice_starts_with(text, "<!DOCTYPE Sok") || slice_starts_with(text, "<!--");
}

static char *field(Slice value)
{
    Slice trimmed = slice_trim(value);
    return trimmed.length ? utf8_printable(trimmed) : NULL;
}

static bool begin_element(void *context, const XmlElement *element, Error *error)
{
    (void)error;
    Reader *reader = context;
    text_truncate(&reader->content, 0);
    if (string_equals_nocase(element->name, "LevelCollection")) {
        string_take(&reader->collection->author, field(xml_attribute(element, "Copyright")));
    } else if (string_equals_nocase(element->name, "Level") && !reader->in_level) {
        reader->in_level = true;
        reader->entry = (Entry){.title = field(xml_attribute(element, "Id")),
                                .author = field(xml_attribute(element, "Copyright")),
                                .line = element->line};
    } else if (string_equals_nocase(element->name, "L") && !reader->rows.length) {
        reader->entry.line = element->line;
    }
    return true;
}

static void add_row(Reader *reader)
{
    Slice row = slice_trim_end(slice_of(reader->content.data));
    RowKind kind = row_kind(row);
    bool is_row = kind != ROW_NONE && kind != ROW_DIGITS;
    if (!is_row && !reader->rows.length) {
        notes_add_line(&reader->captions, slice_trim(row));
        return;
    }
    text_add_bytes(&reader->rows, row.data, row.length);
    text_add_char(&reader->rows, '\n');
    if (is_row)
        reader->sure_length = reader->rows.length;
}

static bool end_level(Reader *reader, Error *error)
{
    Slice rows = slice_of(reader->rows.data);
    for (Slice rest = slice_from(rows, reader->sure_length), line; slice_next_line(&rest, &line);)
        notes_add_line(&reader->captions, slice_trim(line));
    Entry *entry = &reader->entry;
    rows_to_board((Slice){rows.data, reader->sure_length}, entry->line, entry);
    if (reader->captions.length)
        entry->notes = slice_copy(slice_trim_end(slice_of(reader->captions.data)));
    if (!entry->author)
        entry->author = string_copy(reader->collection->author);
    bool added = collection_add(reader->collection, *entry, error);
    *entry = (Entry){0};
    reader->sure_length = 0;
    text_truncate(&reader->rows, 0);
    text_truncate(&reader->captions, 0);
    reader->in_level = false;
    return added;
}

static bool end_element(void *context, const char *name, Error *error)
{
    Reader *reader = context;
    Slice content = slice_trim(slice_of(reader->content.data));
    bool accepted = true;
    if (reader->in_level) {
        if (string_equals_nocase(name, "L"))
            add_row(reader);
        else if (string_equals_nocase(name, "Level"))
            accepted = end_level(reader, error);
    } else if (string_equals_nocase(name, "Title")) {
        string_take(&reader->collection->title, field(content));
    } else if (string_equals_nocase(name, "Description")) {
        for (Slice line; slice_next_line(&content, &line);)
            notes_add_line(&reader->notes, slice_trim_end(line));
    } else if (content.length && (string_equals(name, "Email") || string_equals(name, "Url"))) {
        text_add_format(&reader->notes, "%s: ", name);
        notes_add_line(&reader->notes, content);
    }
    text_truncate(&reader->content, 0);
    return accepted;
}

static bool add_content(void *context, Slice text, Error *error)
{
    Reader *reader = context;
    bool is_no_break_space = text.length == 2 && memcmp(text.data, "\xC2\xA0", 2) == 0;
    if (is_no_break_space)
        text_add_char(&reader->content, ' ');
    else
        text_add_bytes(&reader->content, text.data, text.length);
    if (reader->content.length + reader->rows.length + reader->notes.length > FILE_LIMIT)
        return file_too_large(error);
    return true;
}

bool slc_read(Slice text, Collection *collection, Error *error)
{
    static const XmlHandlers handlers = {
        .begin = begin_element, .text = add_content, .end = end_element};
    Reader reader = {.collection = collection};
    bool parsed = xml_read(text, &handlers, &reader, error);
    if (reader.notes.length)
        collection->notes = slice_copy(slice_trim_end(slice_of(reader.notes.data)));
    entry_free(&reader.entry);
    text_free(&reader.content);
    text_free(&reader.notes);
    text_free(&reader.rows);
    text_free(&reader.captions);
    return parsed;
}
