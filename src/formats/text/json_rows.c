/* JSON has no agreed shape for levels, so the whole tree is searched for what looks like a board.
 * What is found is written out as text, which the text reader then judges like any other:
 *
 *     {"name": "One",                            #####
 *      "rows": ["#####", "#@$.#", "#####"],      #@$.#
 *      "solution": "R"}                          #####
 *                                                Title: One
 *
 *                                                Solution: R
 */
#include "formats/text/json_rows.h"

#include "base/utf8.h"
#include "formats/text/lines.h"

#include <cJSON.h>

enum { LEAST_ROWS = 3 };

static bool add_cell(const cJSON *cell, Text *out)
{
    if (cJSON_IsNumber(cell) && cell->valueint >= 0 && cell->valueint <= 9) {
        text_add_format(out, "%d", cell->valueint);
        return true;
    }
    Slice rest = slice_of(cJSON_GetStringValue(cell));
    if (!rest.length)
        return false;
    utf8_add(out, utf8_next(&rest));
    return !rest.length;
}

static bool add_row(const cJSON *row, Text *out)
{
    if (cJSON_IsString(row)) {
        text_add_format(out, "%s\n", row->valuestring);
        return !strchr(row->valuestring, '\n');
    }
    bool all_cells = cJSON_IsArray(row) && row->child;
    for (const cJSON *cell = row->child; all_cells && cell; cell = cell->next)
        all_cells = add_cell(cell, out);
    text_add_char(out, '\n');
    return all_cells;
}

static bool is_moves(const cJSON *item)
{
    char *line = utf8_printable(slice_of(cJSON_GetStringValue(item)));
    bool moves = line_is_moves(slice_of(line));
    free(line);
    return moves;
}

static int width_in(const cJSON *object)
{
    static const char *const names[] = {"width", "columns", "cols", "w"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (cJSON_IsNumber(cJSON_GetObjectItem(object, names[i])))
            return cJSON_GetObjectItem(object, names[i])->valueint;
    return 0;
}

/* All the cells in one array. Without a width that fits, its commas get it refused as a level. */
static bool add_flat_board(const cJSON *item, int width, Text *out)
{
    int count = cJSON_GetArraySize(item), added = 0;
    bool fits = width >= LEAST_ROWS && count % width == 0 && count / width >= LEAST_ROWS;
    if (!fits)
        text_add(out, BOARD_MARKER "\n");
    size_t start = out->length;
    for (const cJSON *cell = item->child; cell; cell = cell->next) {
        if (!add_cell(cell, out))
            return false;
        added++;
        if (added == count || (fits && added % width == 0))
            text_add_char(out, '\n');
        else if (!fits)
            text_add_char(out, ',');
    }
    if (fits)
        return true;
    text_add_char(out, '\n');
    return slice_has_any(slice_from(text_slice(out), start), "#");
}

static bool add_board(const cJSON *item, const cJSON *parent, Text *out)
{
    if (cJSON_IsString(item)) {
        text_add_format(out, "%s\n", item->valuestring);
        return strpbrk(item->valuestring, "\n|") && !is_moves(item);
    }
    if (!cJSON_IsArray(item) || cJSON_GetArraySize(item) < LEAST_ROWS || is_moves(item->child))
        return false;
    size_t before = out->length;
    if (add_flat_board(item, width_in(parent), out))
        return true;
    text_truncate(out, before);
    bool all_rows = true;
    for (const cJSON *row = item->child; all_rows && row; row = row->next)
        all_rows = add_row(row, out);
    return all_rows;
}

static void add_key(const cJSON *object, const char *key, const char *field, const char *other,
                    Text *out)
{
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(object, field));
    value =
        string_or(value, other ? cJSON_GetStringValue(cJSON_GetObjectItem(object, other)) : NULL);
    if (string_is_empty(value))
        return;
    char *printable = utf8_printable(slice_of(value));
    text_add_format(out, "%s: %s\n", key, printable);
    free(printable);
}

/* The reader of text decides whose game it is. The empty comment keeps it from being a title. */
static void add_game(const cJSON *item, Text *out)
{
    const char *key = string_or(item->string, "");
    if (!cJSON_IsString(item) || string_equals_nocase(key, "name") ||
        string_equals_nocase(key, "title") || string_equals_nocase(key, "author"))
        return;
    bool is_solution = *item->valuestring && string_equals_nocase(key, "solution");
    if (!is_solution && !is_moves(item))
        return;
    char *moves = utf8_printable(slice_of(item->valuestring));
    const char *caption = ";";
    if (string_contains_nocase(key, "save") || string_contains_nocase(key, "snapshot"))
        caption = "Saved game:";
    else if (line_names_a_game(slice_of(key)))
        caption = "Solution:";
    text_add_format(out, "%s %s\nComment:\n\n", caption, moves);
    free(moves);
}

/* Prose of several lines, or a list of tags, has no `#` and no three of one symbol in a row. */
static bool has_wall(Slice rows)
{
    uint32_t last = 0;
    int run = 0;
    for (Slice rest = rows; rest.length;) {
        uint32_t symbol = utf8_next(&rest);
        run = symbol == last ? run + 1 : 1;
        last = symbol;
        if (run == 3 && symbol > ' ' && symbol != '.')
            return true;
    }
    return slice_has_any(rows, "#|");
}

/* cJSON limits the depth. An object's games come after its board, whatever their order. */
static void add_boards(const cJSON *item, const cJSON *parent, Text *out)
{
    size_t before = out->length;
    if (add_board(item, parent, out) && has_wall(slice_from(text_slice(out), before))) {
        add_key(parent, "Title", "title", "name", out);
        add_key(parent, "Author", "author", NULL, out);
        text_add_char(out, '\n');
        return;
    }
    text_truncate(out, before);
    for (const cJSON *child = item->child; child; child = child->next)
        add_boards(child, cJSON_IsObject(item) ? item : NULL, out);
    for (const cJSON *child = item->child; child; child = child->next)
        add_game(child, out);
}

/* A comma too many is noticed only at the bracket after it. */
static int line_of_fault(const char *text, const char *fault)
{
    const char *before = fault;
    while (before > text && strchr(" \t\n}", before[-1]))
        before--;
    if (before > text && before[-1] == ',' && strchr("]}", before[strspn(before, " \t\n")]))
        fault = before;
    return 1 + slice_count(slice_until(slice_of(text), fault), '\n');
}

/* Without a comment or a Markdown fence above it. */
static Slice document_in(Slice text)
{
    text = slice_trim(text);
    for (Slice line;
         slice_starts_with_nocase(text, "//") || slice_starts_with_nocase(text, "```");) {
        slice_next_line(&text, &line);
        text = slice_trim(text);
    }
    return text;
}

bool json_to_rows(Text *text, int *bad_line)
{
    *bad_line = 0;
    Slice source = document_in(text_slice(text));
    if (!slice_starts_with_nocase(source, "{") && !slice_starts_with_nocase(source, "["))
        return false;
    const char *end = source.data;
    cJSON *document = cJSON_ParseWithOpts(source.data, &end, false);
    if (!document || !slice_has_only(slice_of(end), "`; \t\n")) {
        cJSON_Delete(document);
        *bad_line = line_of_fault(text->data, end);
        return false;
    }
    Text rows = {0};
    add_boards(document, NULL, &rows);
    cJSON_Delete(document);
    text_free(text);
    *text = rows;
    return true;
}
