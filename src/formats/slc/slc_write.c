#include "formats/slc/slc_write.h"

#include "base/utf8.h"
#include "formats/model/saved_moves.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

static int collect(void *out, const char *bytes, int length)
{
    text_add_bytes(out, bytes, (size_t)length);
    return length;
}

static void write_element(xmlTextWriter *writer, const char *name, const char *text)
{
    xmlTextWriterWriteElement(writer, BAD_CAST name, BAD_CAST string_or(text, ""));
}

static void write_attribute(xmlTextWriter *writer, const char *name, const char *value)
{
    xmlTextWriterWriteAttribute(writer, BAD_CAST name, BAD_CAST string_or(value, ""));
}

/* XML cannot hold most control characters, and as spaces they would turn into floor. */
static char *row_for_xml(Slice line)
{
    Text row = {0};
    while (line.length) {
        Slice character = line;
        utf8_next(&line);
        char *shown = utf8_printable(slice_until(character, line.data));
        if (*character.data == ' ' || *character.data == '\t')
            text_add_char(&row, *character.data);
        else
            text_add(&row, *shown == ' ' ? "?" : shown);
        free(shown);
    }
    return text_take(&row);
}

/* As bare forward letters, whatever their caption or their coding. */
static void add_solutions(const Entry *entry, Text *out)
{
    SokLevel *level = entry->games.count ? entry_level(entry, NULL) : NULL;
    for (int i = 0; i < entry->games.count; i++) {
        const SavedGame *game = &entry->games.items[i];
        bool plain = string_contains_nocase(game->title, "solution") &&
                     slice_has_only(slice_of(game->moves), "lurdLURD");
        char *letters = !plain && level ? saved_moves_solution(game->moves, &level->start) : NULL;
        if (plain || letters)
            text_add_format(out, "%s%s", out->length ? " " : "", plain ? game->moves : letters);
        free(letters);
    }
    sok_level_free(level);
}

/* SLC has no place for these, and other programs pass over attributes that they do not know. */
static void write_own_attributes(xmlTextWriter *writer, const Entry *entry)
{
    char *par = entry_note(entry, "Par:"), *tip = entry_note(entry, "Tip:");
    Text games = {0};
    add_solutions(entry, &games);
    if (par)
        write_attribute(writer, "Par", par);
    if (tip)
        write_attribute(writer, "Tip", tip);
    if (games.length)
        write_attribute(writer, "Solutions", games.data);
    text_free(&games);
    free(par);
    free(tip);
}

static void write_level(xmlTextWriter *writer, const Entry *entry, const Collection *collection)
{
    SokCensus census = sok_board_census(entry->board);
    xmlTextWriterStartElement(writer, BAD_CAST "Level");
    write_attribute(writer, "Id", entry->title);
    xmlTextWriterWriteFormatAttribute(writer, BAD_CAST "Width", "%d", census.width);
    xmlTextWriterWriteFormatAttribute(writer, BAD_CAST "Height", "%d", census.height);
    if (entry->author && !string_equals(entry->author, collection->author))
        write_attribute(writer, "Copyright", entry->author);
    write_own_attributes(writer, entry);
    for (Slice rest = slice_of(string_or(entry->rows, entry->board)), line;
         slice_next_line(&rest, &line);) {
        char *row = entry->rows ? row_for_xml(line) : slice_copy(line);
        write_element(writer, "L", row);
        free(row);
    }
    xmlTextWriterEndElement(writer);
}

/* The reader keeps Email and Url among the pack's notes, where every format can hold them. */
static void write_description(xmlTextWriter *writer, const char *notes)
{
    Text description = {0};
    char *email = NULL, *url = NULL;
    for (Slice rest = slice_of(notes), line; slice_next_line(&rest, &line);) {
        if (!email && slice_starts_with_nocase(line, "Email: "))
            email = slice_copy(slice_from(line, strlen("Email: ")));
        else if (!url && slice_starts_with_nocase(line, "Url: "))
            url = slice_copy(slice_from(line, strlen("Url: ")));
        else
            text_add_format(&description, "%.*s\n", (int)line.length, line.data);
    }
    text_truncate(&description, slice_trim_end(text_slice(&description)).length);
    write_element(writer, "Description", description.data);
    if (email)
        write_element(writer, "Email", email);
    if (url)
        write_element(writer, "Url", url);
    text_free(&description);
    free(email);
    free(url);
}

static void write_largest_size(xmlTextWriter *writer, const Collection *collection)
{
    int width = 0, height = 0;
    for (int i = 0; i < collection->entries.count; i++) {
        SokCensus census = sok_board_census(collection->entries.items[i].board);
        width = MAX(width, census.width);
        height = MAX(height, census.height);
    }
    xmlTextWriterWriteFormatAttribute(writer, BAD_CAST "MaxWidth", "%d", width);
    xmlTextWriterWriteFormatAttribute(writer, BAD_CAST "MaxHeight", "%d", height);
}

void slc_write(const Collection *collection, bool run_length, Text *out)
{
    (void)run_length;
    xmlInitParser();
    xmlTextWriter *writer = xmlNewTextWriter(xmlOutputBufferCreateIO(collect, NULL, out, NULL));
    xmlTextWriterSetIndent(writer, 1);
    xmlTextWriterSetIndentString(writer, BAD_CAST "  ");
    xmlTextWriterStartDocument(writer, "1.0", "utf-8", NULL);
    xmlTextWriterStartElement(writer, BAD_CAST "SokobanLevels");
    write_element(writer, "Title", collection->title);
    write_description(writer, collection->notes);
    xmlTextWriterStartElement(writer, BAD_CAST "LevelCollection");
    write_attribute(writer, "Copyright", collection->author);
    write_largest_size(writer, collection);
    for (int i = 0; i < collection->entries.count; i++)
        write_level(writer, &collection->entries.items[i], collection);
    xmlTextWriterEndDocument(writer);
    xmlFreeTextWriter(writer);
}
