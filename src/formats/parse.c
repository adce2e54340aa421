#include "formats/parse.h"

#include "formats/bytes/encoding.h"
#include "formats/format.h"
#include "formats/legend/legend_guess.h"
#include "formats/model/faults.h"
#include "formats/text/json_rows.h"

/* NULL unless the file names its own encoding, and truly. */
static Collection *read_as_declared(Slice bytes)
{
    const FormatInfo *format = format_of(bytes);
    if (!format->read_bytes || encoding_is_utf8(bytes))
        return NULL;
    return format->read_bytes(bytes);
}

/* The lines that they name are not those of the document. */
static void drop_line_numbers(Collection *collection)
{
    for (int i = 0; i < collection->entries.count; i++) {
        Entry *entry = &collection->entries.items[i];
        Error cause;
        if (entry->error && *entry->board && !board_is_playable(entry->board, &cause))
            string_set(&entry->error, cause.message);
        for (int game = 0; game < entry->games.count; game++)
            entry->games.items[game].line = 0;
    }
    strings_free(&collection->unused);
    if (collection->unused_count)
        ARRAY_PUSH(&collection->unused,
                   string_copy(_("JSON text that looks like a game or a level")));
}

/* Under the wrong legend, a reason such as "there is no player" would only mislead. False if there
 * is no level to give the proposal to. */
static bool propose_legend(Slice text, ReadOptions read_options, Collection *collection,
                           Error *error)
{
    Guess guess;
    if (read_options.legend || collection_count_playable(collection) ||
        !legend_guess(text, read_options, &guess))
        return true;
    if (!collection->entries.count)
        return legend_propose(&guess, error);
    Error proposal;
    legend_propose(&guess, &proposal);
    for (int i = 0; i < collection->entries.count; i++) {
        Entry *entry = &collection->entries.items[i];
        string_set(&entry->error, NULL);
        entry_refuse(entry, entry->line, &proposal);
    }
    return true;
}

static Collection *read_text(Text *text, ReadOptions read_options, Error *error)
{
    int bad_json_line;
    bool is_json = json_to_rows(text, &bad_json_line);
    Legend legend;
    if (read_options.legend && !legend_parse(read_options.legend, &legend, error))
        return NULL;
    if (read_options.legend)
        legend_translate(&legend, text);
    Collection *collection = collection_new();
    collection_note_encoding(collection, read_options.encoding);
    collection->is_extract = is_json || strstr(text_string(text), "::");
    bool read = format_of(text_slice(text))->read(text_slice(text), collection, error);
    if (read && is_json)
        drop_line_numbers(collection);
    read = read && propose_legend(text_slice(text), read_options, collection, error);
    /* A skin.ini begins with a bracket too, and a string with a wall in it sets a level apart. Rows
     * of code may be read as they stand, but not where quoted keys would be lost. */
    if (read && bad_json_line && strstr(text->data, "\"#") &&
        (!collection->entries.count || strstr(text->data, "\":")))
        read = error_set(error, _("line %d: the JSON is not well formed"), bad_json_line);
    if (read)
        return collection;
    collection_free(collection);
    return NULL;
}

static Collection *read_as_detected(Text *bytes, ReadOptions read_options, Error *error)
{
    Collection *collection = read_as_declared(text_slice(bytes));
    if (collection)
        return collection;
    char *encoding = encoding_normalize_and_name(bytes);
    read_options.encoding = encoding;
    collection = read_text(bytes, read_options, error);
    free(encoding);
    return collection;
}

static Collection *read_as_named(Text *bytes, ReadOptions read_options, bool may_be_other,
                                 Error *error)
{
    int misfit_line = encoding_decode(bytes, read_options.encoding);
    encoding_clean(bytes);
    Collection *collection = read_text(bytes, read_options, error);
    bool is_other = may_be_other && collection && !collection->entries.count;
    if (!misfit_line || is_other)
        return collection;
    collection_free(collection);
    error_set(error, _("line %d: the text is not in the encoding %s"), misfit_line,
              read_options.encoding);
    return NULL;
}

Collection *parse_pack(Text *bytes, ReadOptions read_options, Error *error)
{
    if (!encoding_is_text(text_slice(bytes), read_options.encoding)) {
        error_set(error, _("no level was found in it: it is not text"));
        return NULL;
    }
    if (!read_options.encoding)
        return read_as_detected(bytes, read_options, error);
    return read_as_named(bytes, read_options, false, error);
}

Collection *parse_pack_among_others(Text *bytes, ReadOptions read_options, Error *error)
{
    if (!encoding_is_text(text_slice(bytes), NULL) &&
        !encoding_is_text(text_slice(bytes), read_options.encoding))
        return collection_new();
    if (!read_options.encoding || encoding_is_utf8(text_slice(bytes)))
        return read_as_detected(bytes, read_options, error);
    return read_as_named(bytes, read_options, true, error);
}
