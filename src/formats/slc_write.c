#include "formats/slc.h"

#include "base/utf8.h"

#include <mxml.h>

static const char *indentation(mxml_node_t *node, int where)
{
    static const char spaces[] = "        ";
    const char *name = mxmlGetElement(node);
    bool holds_elements = string_equals(name, "SokobanLevels") ||
                          slice_starts_with(slice_of(name), "Level") || *name == '?';
    if (where == MXML_WS_AFTER_CLOSE)
        return "\n";
    if (where == MXML_WS_AFTER_OPEN)
        return holds_elements || !mxmlGetFirstChild(node) ? "\n" : NULL;
    if (where == MXML_WS_BEFORE_CLOSE && !holds_elements)
        return NULL;
    size_t depth = 0;
    while ((node = mxmlGetParent(node)) && mxmlGetParent(node))
        depth++;
    return spaces + strlen(spaces) - 2 * depth;
}

/* XML cannot hold most control characters, and as spaces they would turn into floor. */
static char *row_for_xml(Slice line)
{
    Text row = {0};
    while (line.length) {
        Slice character = line;
        utf8_next(&line);
        character.length -= line.length;
        char *shown = utf8_printable(character);
        text_add(&row, *shown != ' ' || *character.data == ' ' ? shown
                       : *character.data == '\t'               ? "\t"
                                                               : "?");
        free(shown);
    }
    return text_take(&row);
}

static void add_level(mxml_node_t *parent, const Entry *entry, const Collection *collection)
{
    mxml_node_t *level = mxmlNewElement(parent, "Level");
    Census census = board_census(entry->board);
    mxmlElementSetAttr(level, "Id", string_or(entry->title, ""));
    mxmlElementSetAttrf(level, "Width", "%d", census.width);
    mxmlElementSetAttrf(level, "Height", "%d", census.height);
    if (entry->author && !string_equals(entry->author, collection->author))
        mxmlElementSetAttr(level, "Copyright", entry->author);
    for (Slice rest = slice_of(string_or(entry->rows, entry->board)), line;
         slice_next_line(&rest, &line);) {
        char *row = entry->rows ? row_for_xml(line) : slice_copy(line);
        mxmlNewOpaque(mxmlNewElement(level, "L"), row);
        free(row);
    }
}

void slc_write(const Collection *collection, Text *out)
{
    mxml_node_t *document = mxmlNewXML("1.0"), *root = mxmlNewElement(document, "SokobanLevels");
    mxmlNewOpaque(mxmlNewElement(root, "Title"), string_or(collection->title, ""));
    mxmlNewOpaque(mxmlNewElement(root, "Description"), string_or(collection->notes, ""));
    mxml_node_t *levels = mxmlNewElement(root, "LevelCollection");
    mxmlElementSetAttr(levels, "Copyright", string_or(collection->author, ""));
    for (int i = 0; i < collection->entries.count; i++)
        add_level(levels, &collection->entries.items[i], collection);
    mxmlSetWrapMargin(0);
    char *xml = mxmlSaveAllocString(document, indentation);
    text_add(out, string_or(xml, ""));
    free(xml);
    mxmlDelete(document);
}
