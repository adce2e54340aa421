/* A row's kind is told by the classes of the characters in it. To make a board, each row loses its
 * wrapping and the indent that all share, its counts are expanded, and its symbols become XSB's.
 * These all give the same row:
 *
 *     #@ $.#      > #@-$.#      "#@ $.#",      Wp_b.W      # @   $ . #
 *
 * Rows that cannot be understood are kept as they were, so that rewriting the file loses nothing.
 */
#include "formats/text/rows.h"

#include "base/utf8.h"
#include "core/run_length.h"
#include "formats/model/faults.h"

#include <ctype.h>

static const char cell_symbols[] = "# -_.$*@+WbBpPi";

/* Room for a full board with an indent as wide as itself. */
enum { ROW_LIMIT = 2 * SOK_GRID_LIMIT, BOARD_LIMIT = (ROW_LIMIT + 1) * (SOK_GRID_LIMIT + 1) };

Slice row_in_quotes(Slice line)
{
    Slice bare = slice_trim(line), none = {0};
    while (bare.length && strchr("{[+", bare.data[0]))
        bare = slice_trim(slice_from(bare, 1));
    if (!bare.length || !strchr("\"'", bare.data[0]))
        return none;
    const char *close = memchr(bare.data + 1, bare.data[0], bare.length - 1);
    if (!close || !slice_has_only(slice_from(bare, (size_t)(close - bare.data) + 1), ",;}])+ "))
        return none;
    Slice inside = {bare.data + 1, (size_t)(close - bare.data) - 1};
    if (inside.length >= 2 && memcmp(close - 2, "\\n", 2) == 0)
        inside.length -= 2;
    return inside;
}

bool row_is_comma(Slice line)
{
    return slices_equal(slice_trim(line), slice_of(","));
}

Slice row_unwrap(Slice line)
{
    line = slice_trim_end(line);
    if (!line.length || line.data[0] == '#' || isalnum((unsigned char)line.data[0]))
        return line; /* as most are */
    for (Slice bare = slice_trim(line); slice_starts_with_nocase(bare, ">");
         bare = slice_trim(line))
        line = slice_from(bare, 1);
    Slice inside = row_in_quotes(line);
    bool is_row = inside.data && (slice_has_any(inside, "#") || slice_has_only(inside, " -_.$*@+"));
    /* A name in single quotes may have a # in it. */
    if (is_row && inside.data[-1] == '\'')
        is_row = row_kind(inside) == ROW_CELLS;
    return is_row ? slice_trim_end(inside) : line;
}

enum {
    WALL = 1,
    PIECE = 2,
    FLOOR = 4,
    LETTER = 8,
    DIGIT = 16,
    CODE = 32,
    ARRAY_MARK = 64,
    OTHER = 128
};

static int class_of(char c)
{
    static const uint8_t classes[UINT8_MAX + 1] = {
        ['#'] = WALL,       ['.'] = PIECE,      ['$'] = PIECE,      ['*'] = PIECE,
        ['@'] = PIECE,      ['+'] = PIECE,      ['-'] = FLOOR,      ['_'] = FLOOR,
        ['W'] = LETTER,     ['b'] = LETTER,     ['B'] = LETTER,     ['p'] = LETTER,
        ['P'] = LETTER,     ['i'] = LETTER,     ['('] = CODE,       [')'] = CODE,
        ['|'] = CODE,       ['{'] = ARRAY_MARK, ['}'] = ARRAY_MARK, [','] = ARRAY_MARK,
        [';'] = ARRAY_MARK, ['['] = ARRAY_MARK, [']'] = ARRAY_MARK,
    };
    if (c == ' ' || c == '\t')
        return 0;
    if (c >= '0' && c <= '9')
        return DIGIT;
    return classes[(unsigned char)c] ? classes[(unsigned char)c] : OTHER;
}

static bool counts_are_followed(Slice row)
{
    for (size_t i = 0; i < row.length; i++)
        if (class_of(row.data[i]) == DIGIT &&
            (i + 1 == row.length || strchr(")|", row.data[i + 1])))
            return false;
    return true;
}

RowKind row_kind(Slice row)
{
    row = slice_trim(row);
    int seen = 0;
    size_t digits = 0;
    for (size_t i = 0; i < row.length; i++) {
        int class = class_of(row.data[i]);
        seen |= class;
        digits += class == DIGIT;
    }
    if (!seen || row.data[0] == ';')
        return ROW_NONE;
    bool is_number =
        row.data[0] == '[' && !slice_has_any(row, ","); /* as above a level of map.txt */
    if (!(seen & ~(DIGIT | ARRAY_MARK)))
        return digits >= 3 && !is_number ? ROW_DIGITS : ROW_NONE;
    if (!(seen & (OTHER | ARRAY_MARK)) && counts_are_followed(row)) {
        if (seen & WALL)
            return ROW_CELLS;
        if (seen & LETTER)
            return ROW_LETTERS;
        if (!(seen & PIECE))
            return seen & FLOOR ? ROW_FLOOR : ROW_NONE;
        return seen & (DIGIT | CODE) ? ROW_LETTERS : ROW_CELLS; /* "3." may be a title */
    }
    while (row.length && (class_of(row.data[0]) & ~FLOOR) == 0)
        row = slice_from(row, 1);
    return slice_starts_with_nocase(row, "#") && slice_has_any(slice_from(row, 1), "#")
               ? ROW_DAMAGED
               : ROW_NONE;
}

static bool too_large(Error *cause)
{
    return error_set(cause, _("the board is past the limit of %d × %d cells"), SOK_GRID_LIMIT,
                     SOK_GRID_LIMIT);
}

static bool add_row(Slice row, Text *cells, Error *cause)
{
    size_t start = cells->length;
    if (slice_has_any(row, "\t"))
        return error_set(cause, _("a tab inside a board could be any width; use spaces"));
    if (row.length && row.data[row.length - 1] == '|')
        row.length--;
    Expansion result = EXPANDED;
    if (slice_has_any(row, "0123456789()")) /* run-length coded */
        result = run_length_expand(row, BOARD_LIMIT, cells);
    else
        text_add_bytes(cells, row.data, MIN(row.length, BOARD_LIMIT + 1));
    if (result == EXPANSION_TOO_LONG || cells->length > BOARD_LIMIT)
        return too_large(cause);
    if (result == EXPANSION_TOO_DEEP)
        return error_set(cause, _("groups are nested past the limit of %d"),
                         RUN_LENGTH_DEPTH_LIMIT);
    if (result == EXPANSION_MALFORMED)
        return error_set(cause, _("a count or a bracket in the row has nothing to go with"));
    text_add_char(cells, '\n');
    for (size_t i = start; i + 1 < cells->length; i++) {
        char *c = &cells->data[i];
        if (*c == '|')
            *c = '\n';
        if (*c == '#' || *c == ' ' || *c == '\n' || strchr(cell_symbols, *c))
            continue;
        Slice rest = slice_of(c);
        uint32_t code = utf8_next(&rest);
        if (code < ' ' || (code >= 0x7F && code < 0xA0))
            return error_set(cause, _("the control character U+%04X is not a cell"), code);
        return error_set(cause, _("“%.*s” is not a cell"), (int)(rest.data - c), c);
    }
    return true;
}

/* In BoxMan letters `*` is a goal, where in SOK it is a box on one. */
static void translate_symbols(Text *cells)
{
    Slice all = slice_of(cells->data);
    bool letters =
        !slice_has_any(all, ".$+BP") &&
        (slice_has_any(all, "i") || (slice_has_any(all, "b") && slice_has_any(all, "*")));
    const char *plain = letters ? "#   .$.@+#$*@+*" : "#   .$*@+#$*@+*";
    for (size_t i = 0; i < cells->length; i++) {
        char *c = &cells->data[i];
        if (*c != '#' && *c != ' ' && *c != '\n')
            *c = plain[strchr(cell_symbols, *c) - cell_symbols];
    }
}

bool rows_may_be_spaced(Slice cells)
{
    return slice_starts_with_nocase(slice_trim(cells), "# # #");
}

/* Some programs print a space after every cell. Hexoban does too, but shifts every other row. */
static void close_up_spaced_cells(Text *cells)
{
    if (!rows_may_be_spaced(text_slice(cells)))
        return;
    Text closed = {0};
    bool spaced = true;
    for (Slice rest = text_slice(cells), row; spaced && slice_next_line(&rest, &row);) {
        for (size_t x = 0; x < row.length; x++) {
            if (x % 2)
                spaced &= row.data[x] == ' ';
            else
                text_add_char(&closed, row.data[x]);
        }
        text_add_char(&closed, '\n');
    }
    if (spaced) {
        text_truncate(cells, 0);
        text_add(cells, closed.data);
    }
    text_free(&closed);
}

/* The blanks that all rows begin with. A tab among those is harmless. */
static size_t shared_indent(Slice lines)
{
    Slice indent = {0}, line;
    while (slice_next_line(&lines, &line)) {
        Slice row = row_unwrap(line);
        if (!row.length || row_is_comma(line))
            continue;
        if (!indent.data)
            indent = (Slice){row.data, strspn(row.data, " \t")};
        size_t same = 0;
        while (same < MIN(indent.length, row.length) && row.data[same] == indent.data[same])
            same++;
        indent.length = same;
    }
    return indent.length;
}

/* Takes cells. With a cause, the board is unreadable at bad_line. */
static void finish(Entry *entry, Text *cells, Slice lines, int bad_line, Error *cause)
{
    entry->board = sok_board_crop(bad_line ? "" : text_string(cells));
    text_free(cells);
    if (!bad_line && board_is_playable(entry->board, cause))
        return;
    entry_refuse(entry, bad_line ? bad_line : entry->line, cause);
    SokCensus census = sok_board_census(entry->board);
    if (!bad_line && census.width <= SOK_GRID_LIMIT && census.height <= SOK_GRID_LIMIT)
        return;
    entry->rows = slice_copy(slice_trim_end(lines));
    string_set(&entry->board, "");
}

/* As most are: XSB's own symbols, with nothing to unwrap, expand or translate. */
static bool are_plain_cells(Slice lines)
{
    return lines.length < BOARD_LIMIT && slice_has_only(lines, "# .$*@+\n") &&
           !rows_may_be_spaced(lines);
}

void rows_to_board(Slice lines, int first_line, Entry *entry)
{
    Text cells = {0};
    Error cause;
    entry->line = first_line;
    if (are_plain_cells(lines)) {
        text_add_bytes(&cells, lines.data, lines.length);
        finish(entry, &cells, lines, 0, &cause);
        return;
    }
    size_t indent = shared_indent(lines);
    int bad_line = 0, number = first_line;
    for (Slice rest = lines, line; !bad_line && slice_next_line(&rest, &line); number++)
        if (!row_is_comma(line) && !add_row(slice_from(row_unwrap(line), indent), &cells, &cause))
            bad_line = number;
    if (!bad_line) {
        close_up_spaced_cells(&cells);
        translate_symbols(&cells);
    }
    finish(entry, &cells, lines, bad_line, &cause);
}

void digit_rows_to_board(Slice lines, int first_line, Entry *entry)
{
    Text cells = {0};
    Error cause;
    entry->line = first_line;
    int bad_line = 0, number = first_line, twos = 0, walls = 0;
    for (Slice rest = lines, line; !bad_line && slice_next_line(&rest, &line); number++) {
        Slice row = row_unwrap(line);
        for (size_t i = 0; i <= row.length && !bad_line; i++) {
            char c = (char)(i < row.length ? row.data[i] : '}');
            twos += c == '2';
            walls += c == '1';
            if (c >= '0' && c <= '7')
                text_add_char(&cells, c);
            else if ((c == '}' || c == ']') && cells.length && cells.data[cells.length - 1] != '\n')
                text_add_char(&cells, '\n');
            else if (!strchr("{}[],; \t", c))
                bad_line = number;
            if (bad_line)
                error_set(&cause, _("“%.*s” is not a cell"), 1, &c);
        }
        if (cells.length > BOARD_LIMIT) {
            too_large(&cause);
            bad_line = number;
        }
    }
    /* A 2 is the player in a digit grid and floor in map.txt, where there are many. */
    bool is_map = slice_has_any(slice_of(cells.data), "67") || twos > 2 || !walls;
    const char *legend = is_map ? " # .$*@+" : " #@$.*";
    for (size_t i = 0; i < cells.length; i++)
        if (cells.data[i] != '\n')
            cells.data[i] = legend[cells.data[i] - '0'];
    finish(entry, &cells, lines, bad_line, &cause);
}
