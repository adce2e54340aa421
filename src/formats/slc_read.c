#include "formats/slc.h"

#include "base/files.h"
#include "base/utf8.h"
#include "formats/notes.h"
#include "formats/rows.h"

#define XML_DTD /* declares the guard against entity expansion */
#include <expat.h>

enum { DEPTH_LIMIT = 32, ENTITY_ALLOWANCE = 1 << 20, ENTITY_GROWTH_LIMIT = 4 };

typedef struct {
    XML_Parser parser;
    Collection *collection;
    Error *error;
    bool failed, in_level;
    int depth, skipped_lines;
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

static int current_line(const Reader *reader)
{
    return (int)XML_GetCurrentLineNumber(reader->parser) + reader->skipped_lines;
}

static void stop(Reader *reader)
{
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static char *field(const char *value)
{
    Slice trimmed = slice_trim(slice_of(value));
    return trimmed.length ? utf8_printable(trimmed) : NULL;
}

static char *attribute(const XML_Char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (string_equals_nocase(attributes[0], name))
            return field(attributes[1]);
    return NULL;
}

static void begin_element(void *context, const XML_Char *name, const XML_Char **attributes)
{
    Reader *reader = context;
    text_truncate(&reader->content, 0);
    if (++reader->depth > DEPTH_LIMIT) {
        error_set(reader->error, _("groups are nested past the limit of %d"), DEPTH_LIMIT);
        stop(reader);
    } else if (string_equals_nocase(name, "LevelCollection")) {
        string_take(&reader->collection->author, attribute(attributes, "Copyright"));
    } else if (string_equals_nocase(name, "Level") && !reader->in_level) {
        reader->in_level = true;
        reader->entry = (Entry){.title = attribute(attributes, "Id"),
                                .author = attribute(attributes, "Copyright"),
                                .line = current_line(reader)};
    } else if (string_equals_nocase(name, "L") && !reader->rows.length) {
        reader->entry.line = current_line(reader);
    }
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

static void end_level(Reader *reader)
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
    if (!collection_add(reader->collection, *entry, reader->error))
        stop(reader);
    *entry = (Entry){0};
    text_truncate(&reader->rows, reader->sure_length = 0);
    text_truncate(&reader->captions, 0);
    reader->in_level = false;
}

static void end_element(void *context, const XML_Char *name)
{
    Reader *reader = context;
    reader->depth--;
    Slice content = slice_trim(slice_of(reader->content.data));
    if (reader->failed)
        return;
    if (reader->in_level) {
        if (string_equals_nocase(name, "L"))
            add_row(reader);
        else if (string_equals_nocase(name, "Level"))
            end_level(reader);
    } else if (string_equals_nocase(name, "Title")) {
        string_take(&reader->collection->title, field(reader->content.data));
    } else if (string_equals_nocase(name, "Description")) {
        for (Slice line; slice_next_line(&content, &line);)
            notes_add_line(&reader->notes, slice_trim_end(line));
    } else if (content.length && (string_equals(name, "Email") || string_equals(name, "Url"))) {
        text_add_format(&reader->notes, "%s: ", name);
        notes_add_line(&reader->notes, content);
    }
    text_truncate(&reader->content, 0);
}

static void add_content(void *context, const XML_Char *characters, int length)
{
    Reader *reader = context;
    if (length == 2 && memcmp(characters, "\xC2\xA0", 2) == 0)
        text_add_char(&reader->content, ' ');
    else
        text_add_bytes(&reader->content, characters, (size_t)length);
    if (reader->content.length + reader->rows.length + reader->notes.length > FILE_LIMIT &&
        !file_too_large(reader->error))
        stop(reader);
}

/* The DTD that many files name is never read, so an entity from it is unknown. */
static void add_unknown_entity(void *context, const XML_Char *name, int is_parameter)
{
    if (!is_parameter)
        add_content(context, string_equals(name, "nbsp") ? " " : "?", 1);
}

bool slc_read(Slice text, Collection *collection, Error *error)
{
    Reader reader = {.parser = XML_ParserCreate("UTF-8"), .collection = collection, .error = error};
    Slice xml = slice_trim(text);
    for (const char *c = text.data; c < xml.data; c++)
        reader.skipped_lines += *c == '\n';
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, add_content);
    XML_SetSkippedEntityHandler(reader.parser, add_unknown_entity);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(reader.parser, ENTITY_ALLOWANCE);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(reader.parser, ENTITY_GROWTH_LIMIT);

    bool parsed = XML_Parse(reader.parser, xml.data, (int)xml.length, XML_TRUE) == XML_STATUS_OK;
    if (!parsed && !reader.failed) {
        enum XML_Error code = XML_GetErrorCode(reader.parser);
        if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
            error_set(error, _("XML entities expand past the limit of %d times the file"),
                      ENTITY_GROWTH_LIMIT);
        else
            error_set(error, _("the XML is broken (%s)"), XML_ErrorString(code));
    }
    if (!parsed && error)
        error_set(error, _("line %d: %s"), current_line(&reader), error->message);
    if (reader.notes.length)
        collection->notes = slice_copy(slice_trim_end(slice_of(reader.notes.data)));
    XML_ParserFree(reader.parser);
    entry_free(&reader.entry);
    text_free(&reader.content);
    text_free(&reader.notes);
    text_free(&reader.rows);
    text_free(&reader.captions);
    return parsed;
}
