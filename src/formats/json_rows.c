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

bool json_to_rows(Text *text)
{
    Slice all = slice_trim(text_slice(text));
    if (!slice_starts_with(all, "{") && !slice_starts_with(all, "["))
        return false;
    cJSON *document = cJSON_ParseWithOpts(text->data, NULL, true);
    if (!document)
        return false;
    Text rows = {0};
    add_boards(document, NULL, &rows);
    cJSON_Delete(document);
    text_free(text);
    *text = rows;
    return true;
}
