/* SLC is XML, and is read as a stream, so a large file needs no tree:
 *
 *     <SokobanLevels>
 *       <Title>Shed</Title>
 *       <LevelCollection Copyright="Ann">
 *         <Level Id="One"> <L>#####</L> <L>#@$.#</L> <L>#####</L> </Level>
 *
 * Some authors put a caption in an <L> above or under the rows. It becomes a note. */
#include "formats/slc/slc_read.h"

#include "base/utf8.h"
#include "formats/bytes/encoding.h"
#include "formats/slc/slc_xml.h"
#include "formats/text/notes.h"
#include "formats/text/rows.h"

typedef struct {
    Collection *collection;
    bool in_level;
    Text content, notes;
    Entry entry;
    Text rows, captions;
    size_t sure_length; /* of rows, up to the last line that is certainly a row */
} SlcReader;

bool slc_recognize(Slice text)
{
    text = slice_trim(text);
    return slice_starts_with_nocase(text, "<?xml") ||
           slice_starts_with_nocase(text, "<SokobanLevels") ||
           slice_starts_with_nocase(text, "<!DOCTYPE Sok") ||
           slice_starts_with_nocase(text, "<!--") || slice_starts_with_nocase(text, "<Level");
}

static char *field(Slice value)
{
    Text clean = {0};
    text_add_bytes(&clean, value.data, value.length);
    encoding_clean(&clean);
    Slice trimmed = slice_trim(slice_of(clean.data));
    char *printable = trimmed.length ? utf8_printable(trimmed) : NULL;
    text_free(&clean);
    return printable;
}

static void read_par_and_tip(const XmlElement *element, Entry *entry)
{
    char *par = field(xml_attribute(element, "Par")), *tip = field(xml_attribute(element, "Tip"));
    char *games = field(xml_attribute(element, "Solutions"));
    entry_set_note(entry, "Par:", par);
    entry_set_note(entry, "Tip:", tip);
    for (Slice rest = slice_of(games), moves; rest.length;) {
        slice_split(rest, ' ', &moves, &rest);
        if (moves.length && slice_has_only(moves, "lurdLURD"))
            ARRAY_PUSH(&entry->games,
                       (SavedGame){.title = string_copy("Solution"), .moves = slice_copy(moves)});
    }
    free(par);
    free(tip);
    free(games);
}

static void begin_element(void *context, const XmlElement *element)
{
    SlcReader *reader = context;
    text_truncate(&reader->content, 0);
    if (string_equals_nocase(element->name, "LevelCollection")) {
        string_take(&reader->collection->author, field(xml_attribute(element, "Copyright")));
    } else if (string_equals_nocase(element->name, "Level") && !reader->in_level) {
        reader->in_level = true;
        reader->entry = (Entry){.title = field(xml_attribute(element, "Id")),
                                .author = field(xml_attribute(element, "Copyright")),
                                .line = element->line};
        read_par_and_tip(element, &reader->entry);
    } else if (string_equals_nocase(element->name, "L") && !reader->rows.length) {
        reader->entry.line = element->line;
    }
}

static void add_row(SlcReader *reader)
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

static bool end_level(SlcReader *reader, Error *error)
{
    Slice rows = slice_of(reader->rows.data);
    for (Slice rest = slice_from(rows, reader->sure_length), line; slice_next_line(&rest, &line);)
        notes_add_line(&reader->captions, slice_trim(line));
    Entry *entry = &reader->entry;
    rows_to_board((Slice){rows.data, reader->sure_length}, entry->line, entry);
    text_add(&reader->captions, string_or(entry->notes, ""));
    if (reader->captions.length)
        string_take(&entry->notes, slice_copy(slice_trim_end(text_slice(&reader->captions))));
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
    SlcReader *reader = context;
    encoding_clean(&reader->content);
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

static void add_content(void *context, Slice text)
{
    SlcReader *reader = context;
    text_add_bytes(&reader->content, text.data, text.length);
}

bool slc_read(Slice text, Collection *collection, Error *error)
{
    XmlHandlers handlers = {.begin = begin_element, .text = add_content, .end = end_element};
    SlcReader reader = {.collection = collection};
    bool parsed = xml_read(text, &handlers, &reader, error);
    if (reader.notes.length)
        collection->notes = slice_copy(slice_trim_end(text_slice(&reader.notes)));
    entry_free(&reader.entry);
    text_free(&reader.content);
    text_free(&reader.notes);
    text_free(&reader.rows);
    text_free(&reader.captions);
    return parsed;
}
