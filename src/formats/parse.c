#include "formats/parse.h"

#include "formats/encoding.h"
#include "formats/format.h"

static Slice all_of(const Text *bytes)
{
    return (Slice){text_string(bytes), bytes->length};
}

/* NULL unless the file names its own encoding, and truly. */
static Collection *read_as_declared(Slice bytes)
{
    const FormatInfo *format = format_of(bytes);
    if (!format->read_bytes || encoding_is_utf8(bytes))
        return NULL;
    return format->read_bytes(bytes);
}

static Collection *read_text(const Text *text, const char *encoding, Error *error)
{
    Collection *collection = collection_new();
    collection_note_encoding(collection, encoding);
    if (format_of(all_of(text))->read(all_of(text), collection, error))
        return collection;
    collection_free(collection);
    return NULL;
}

static Collection *read_as_detected(Text *bytes, Error *error)
{
    Collection *collection = read_as_declared(all_of(bytes));
    if (collection)
        return collection;
    char *encoding = encoding_normalize_and_name(bytes);
    collection = read_text(bytes, encoding, error);
    free(encoding);
    return collection;
}

static Collection *read_as_named(Text *bytes, const char *encoding, bool may_be_other, Error *error)
{
    int misfit_line = encoding_decode(bytes, encoding);
    encoding_clean(bytes);
    Collection *collection = read_text(bytes, encoding, error);
    bool is_other = may_be_other && collection && !collection->entries.count;
    if (!misfit_line || is_other)
        return collection;
    collection_free(collection);
    error_set(error, _("line %d: the text is not in the encoding %s"), misfit_line, encoding);
    return NULL;
}

Collection *parse_pack(Text *bytes, const char *encoding, Error *error)
{
    if (!encoding)
        return read_as_detected(bytes, error);
    return read_as_named(bytes, encoding, false, error);
}

Collection *parse_pack_among_others(Text *bytes, const char *encoding, Error *error)
{
    if (!encoding || encoding_is_utf8(all_of(bytes)))
        return read_as_detected(bytes, error);
    return read_as_named(bytes, encoding, true, error);
}
