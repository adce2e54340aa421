#include "formats/json_rows.h"

#include "base/utf8.h"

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

static bool add_board(const cJSON *item, Text *out)
{
    if (cJSON_IsString(item)) {
        text_add_format(out, "%s\n", item->valuestring);
        return strpbrk(item->valuestring, "\n|");
    }
    bool all_rows = cJSON_IsArray(item) && cJSON_GetArraySize(item) >= LEAST_ROWS;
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

/* cJSON limits the depth. */
static void add_boards(const cJSON *item, const cJSON *parent, Text *out)
{
    size_t before = out->length;
    if (add_board(item, out)) {
        add_key(parent, "Title", "title", "name", out);
        add_key(parent, "Author", "author", NULL, out);
        add_key(parent, "Solution", "solution", NULL, out);
        text_add_char(out, '\n');
        return;
    }
    text_truncate(out, before);
    for (const cJSON *child = item->child; child; child = child->next)
        add_boards(child, cJSON_IsObject(item) ? item : NULL, out);
}

/* Without a comment or a Markdown fence above it. */
static Slice document_in(Slice text)
{
    text = slice_trim(text);
    for (Slice line; slice_starts_with(text, "//") || slice_starts_with(text, "```");) {
        slice_next_line(&text, &line);
        text = slice_trim(text);
    }
    return text;
}

bool json_to_rows(Text *text, int *bad_line)
{
    *bad_line = 0;
    Slice source = document_in(text_slice(text));
    if (!slice_starts_with(source, "{") && !slice_starts_with(source, "["))
        return false;
    const char *end = source.data;
    cJSON *document = cJSON_ParseWithOpts(source.data, &end, false);
    if (!document || !slice_has_only(slice_of(end), "`; \t\n")) {
        cJSON_Delete(document);
        *bad_line = 1;
        for (const char *c = text->data; c < end; c++)
            *bad_line += *c == '\n';
        return false;
    }
    Text rows = {0};
    add_boards(document, NULL, &rows);
    cJSON_Delete(document);
    text_free(text);
    *text = rows;
    return true;
}
