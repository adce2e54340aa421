/* The bytes become clean UTF-8. JSON then becomes rows of text, and a legend puts the usual symbols
 * in place of the file's own, so that only two readers are needed: one for SLC and one for text. */
#include "formats/parse.h"

#include "base/utf8.h"
#include "formats/bytes/encoding.h"
#include "formats/format.h"
#include "formats/legend/legend_guess.h"
#include "formats/model/faults.h"
#include "formats/other_files.h"
#include "formats/slc/slc_xml.h"
#include "formats/text/json_rows.h"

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

/* NULL for UTF-8. Many XML files declare an encoding that they are not in. */
static char *encoding_of(Text *text)
{
    Slice bytes = text_slice(text);
    char *declared = utf8_is_valid(bytes) ? NULL : xml_declared_encoding(bytes);
    if (declared && encoding_fits(bytes, declared))
        return declared;
    free(declared);
    return encoding_detect(text);
}

bool parse_needs_encoding(Text *bytes)
{
    char *encoding = encoding_of(bytes);
    bool fits = !encoding_decode(bytes, encoding);
    free(encoding);
    return !fits;
}

Collection *parse_pack(Text *bytes, ReadOptions read_options, bool may_be_other, Error *error)
{
    const char *named = read_options.encoding, *advice = other_file_advice(text_slice(bytes));
    if (advice) {
        error_set(error, "%s", advice);
        return may_be_other ? collection_new() : NULL;
    }
    if (!encoding_is_text(text_slice(bytes), named)) {
        error_set(error,
                  _("no level was found in it, as it is not text or it needs --encoding NAME"));
        return may_be_other ? collection_new() : NULL;
    }
    char *encoding = named ? string_copy(named) : encoding_of(bytes);
    int misfit_line = encoding_decode(bytes, encoding);
    encoding_clean(bytes);
    read_options.encoding = encoding;
    Collection *collection = read_text(bytes, read_options, error);
    free(encoding);
    if (!misfit_line || (may_be_other && collection && !collection->entries.count))
        return collection;
    collection_free(collection);
    if (named)
        error_set(error, _("line %d: the text is not in the encoding %s"), misfit_line, named);
    else
        error_set(error, _("line %d: there is no telling its encoding; use --encoding NAME"),
                  misfit_line);
    return NULL;
}
