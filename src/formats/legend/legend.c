#include "formats/legend/legend.h"

#include "base/utf8.h"
#include "formats/text/rows.h"

enum { LEAST_SIDE = 3 };

static char named_cell(const Legend *legend, uint32_t symbol)
{
    for (int i = 0; i < legend->count; i++)
        if (legend->meanings[i].symbol == symbol)
            return legend->meanings[i].cell;
    return '\0';
}

bool legend_has_comma(const Legend *legend)
{
    return named_cell(legend, ',');
}

char legend_usual_cell(uint32_t symbol)
{
    if (symbol == ' ' || symbol == '_')
        return '-';
    return (char)(symbol && symbol <= INT8_MAX && strchr(LEGEND_CELLS, (int)symbol) ? symbol : 0);
}

bool legend_parse(const char *text, Legend *legend, Error *error)
{
    *legend = (Legend){0};
    Slice rest = slice_of(text);
    do {
        if (slice_starts_with_nocase(rest, " ") && !slice_starts_with_nocase(rest, " ="))
            rest = slice_from(rest, 1);
        uint32_t symbol = rest.length ? utf8_next(&rest) : 0;
        bool has_cell =
            rest.length >= 2 && rest.data[0] == '=' && (rest.length == 2 || rest.data[2] == ',');
        char cell = (char)(has_cell ? legend_usual_cell((unsigned char)rest.data[1]) : '\0');
        if (!cell || symbol < ' ')
            return error_set(error, _("a legend is SYMBOL=CELL,… where each CELL is one of %s"),
                             "# - . $ * @ +");
        if (named_cell(legend, symbol) || legend->count == LEGEND_MOST_SYMBOLS)
            return error_set(error, _("a legend names each symbol once, and at most %d"),
                             LEGEND_MOST_SYMBOLS);
        legend->meanings[legend->count++] = (Meaning){.symbol = symbol, .cell = cell};
        rest = slice_from(rest, MIN(rest.length, 3));
    } while (rest.length);
    return true;
}

char *legend_text(const Legend *legend)
{
    Text text = {0};
    for (int i = 0; i < legend->count; i++) {
        text_add(&text, i ? "," : "");
        utf8_add(&text, legend->meanings[i].symbol);
        text_add_format(&text, "=%c", legend->meanings[i].cell);
    }
    return text_take(&text);
}

/* Whether single symbols and separators take turns, as in "1, 0, 2" or "1 0 2". */
static bool split_list(Slice row, Symbols *symbols)
{
    bool has_commas = slice_has_any(row, ","), parted = true, has_digit = false;
    symbols->count = 0;
    while (row.length) {
        uint32_t symbol = utf8_next(&row);
        bool separates =
            symbol <= INT8_MAX && strchr(has_commas ? " \t,;{}[]()'\"" : " \t", (int)symbol);
        if (!separates && !parted)
            return false;
        if (!separates)
            ARRAY_PUSH(symbols, symbol);
        has_digit |= symbol >= '0' && symbol <= '9';
        parted = separates;
    }
    /* Among letters a space is more likely to be floor. */
    return symbols->count >= LEAST_SIDE && (has_commas || has_digit);
}

void legend_split_row(Slice line, bool comma_is_cell, Symbols *symbols)
{
    Slice quoted = row_in_quotes(line);
    line = quoted.data ? quoted : slice_trim_end(line);
    /* An array's first row may share a line with its name. */
    Slice list = line;
    for (size_t i = 0; i < line.length; i++)
        if (line.data[i] == '=' && slice_has_any(line, "[{"))
            list = slice_from(line, i + 1);
    if (!comma_is_cell && split_list(list, symbols))
        return;
    symbols->count = 0;
    while (line.length)
        ARRAY_PUSH(symbols, utf8_next(&line));
}

/* False if the line is no row. */
static bool translate_row(const Legend *legend, const Symbols *symbols, Text *row)
{
    text_truncate(row, 0);
    for (int i = 0; i < symbols->count; i++) {
        char cell = named_cell(legend, symbols->items[i]);
        if (!cell)
            cell = legend_usual_cell(symbols->items[i]);
        if (!cell)
            return false;
        text_add_char(row, (char)(cell == '-' ? ' ' : cell));
    }
    return symbols->count >= LEAST_SIDE;
}

/* A run of lines that could be rows, as they were and as they would be. */
typedef struct {
    Text original, translated;
    int walled_rows;
} RowRun;

static void end_run(RowRun *run, Text *out)
{
    text_add(out, text_string(run->walled_rows >= LEAST_SIDE ? &run->translated : &run->original));
    text_truncate(&run->original, 0);
    text_truncate(&run->translated, 0);
    run->walled_rows = 0;
}

void legend_translate(const Legend *legend, Text *text)
{
    Text out = {0}, row = {0};
    Symbols symbols = {0};
    RowRun run = {0};
    bool comma_is_cell = legend_has_comma(legend);
    for (Slice rest = text_slice(text), line; slice_next_line(&rest, &line);) {
        legend_split_row(line, comma_is_cell, &symbols);
        if (row_is_comma(line) && run.walled_rows) {
            text_add(&run.original, ",\n");
        } else if (translate_row(legend, &symbols, &row)) {
            bool walled = slice_has_any(text_slice(&row), "#");
            text_add_format(&run.original, "%.*s\n", (int)line.length, line.data);
            /* A rule of stars, or a number, may stand right above a board. */
            bool is_blank = !slice_trim(text_slice(&row)).length;
            if (walled || is_blank || run.walled_rows)
                text_add_format(&run.translated, "%s\n", row.data);
            else
                text_add_format(&run.translated, "; %.*s\n", (int)line.length, line.data);
            run.walled_rows += walled;
        } else {
            end_run(&run, &out);
            text_add_format(&out, "%.*s\n", (int)line.length, line.data);
        }
    }
    end_run(&run, &out);
    text_free(&run.original);
    text_free(&run.translated);
    text_free(&row);
    ARRAY_FREE(&symbols);
    text_free(text);
    *text = out;
}
