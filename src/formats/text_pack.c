/* A text pack is boards with gaps between them. The reader finds the next board, gives the end of
 * the gap to it as its heading, and the rest of the gap to the level before. */
#include "formats/text_pack.h"

#include "base/utf8.h"
#include "formats/notes.h"
#include "formats/rows.h"

typedef struct {
    Lines start; /* from the first row to the end of the last */
    bool digits;
} Block;

static Lines lines_until(Lines lines, const char *end)
{
    lines.rest.length = (size_t)(end - lines.rest.data);
    return lines;
}

static RowKind peek_kind(Lines *lines, Slice *row)
{
    return lines_next(lines, row) ? row_kind(*row) : ROW_NONE;
}

/* A line of digits that is shorter than the rows under it is their title. */
static bool measure_digits(Lines start, Lines *end)
{
    int rows = 0;
    size_t lengths[2] = {0};
    bool walled = false, bare = true;
    Slice row;
    *end = start;
    for (Lines ahead = start; peek_kind(&ahead, &row) == ROW_DIGITS; *end = ahead) {
        if (rows < 2)
            lengths[rows] = row.length;
        rows++;
        for (size_t i = 1; i < row.length; i++)
            rows += row.data[i] == '{' && row.data[i - 1] != '{';
        walled |= slice_has_any(row, "1");
        bare &= !slice_has_any(row, "{,");
        if (rows == 2 && bare && lengths[0] == 3 && lengths[1] > 4) {
            lines_next(&start, &row);
            *end = start;
            return false;
        }
    }
    return rows >= 3 && walled;
}

/* Sets end to where the rows stop, whether or not they turn out to be a board. Rows that could be
 * something else count only between sure rows, or where there is no `#` to be sure by.
 *
 *     #####    sure
 *     -----    floor, because a sure row follows
 *     #@$.#    sure
 *     #####    sure: the board ends here
 *     -----    a rule under it
 */
static bool measure_cells(Lines start, Lines *end)
{
    *end = start;
    Lines ahead = start;
    int rows = 0, sure_rows = 0;
    bool hashes = false, hollow = false, player = false, piece = false, damaged = false;
    Slice row;
    while (lines_next(&ahead, &row)) {
        RowKind kind = row_kind(row);
        if (kind == ROW_NONE || kind == ROW_DIGITS)
            break;
        if (kind == ROW_CELLS && slice_has_any(row, "#") && !hashes && rows && !sure_rows)
            return false;
        hashes |= kind == ROW_CELLS && slice_has_any(row, "#");
        rows += 1 + slice_has_any(row, "|");
        damaged |= kind == ROW_DAMAGED;
        if (kind == ROW_CELLS || (kind == ROW_LETTERS && !hashes))
            player |= slice_has_any(row, "@+pP");
        else if (kind == ROW_DAMAGED)
            player |= slice_has_any(row, "@");
        bool sure = kind == ROW_CELLS && !(hashes && slice_has_only(row, ".") && row.length == 3);
        if (sure || (kind == ROW_LETTERS && !hashes)) {
            *end = ahead;
            sure_rows += sure;
            piece |= slice_has_any(row, "$.bB") || (hashes && slice_has_any(row, "*"));
            hollow |= slice_has_any(row, " -_") && slice_has_any(row, "#W");
        }
        if (kind == ROW_DAMAGED)
            piece |= slice_has_any(row, "$");
    }
    Slice all = lines_until(start, end->rest.data).rest;
    bool walled = slice_has_any(all, "#W");
    if (end->number == start.number + 1 && walled && slice_has_any(all, "0123456789(") &&
        sure_rows) {
        Entry trial = {0};
        rows_to_board(all, 1, &trial); /* a lone coded row may be a whole board, or past a limit */
        bool whole = !trial.error || strchr(trial.board, '\n') != strrchr(trial.board, '\n') ||
                     (trial.rows && all.length > 5);
        entry_free(&trial);
        return whole;
    }
    if (player && piece)
        return (walled || slice_has_any(all, "$")) && end->number > start.number;
    return walled && rows >= 3 && end->number > start.number + 2 &&
           (piece || (!damaged && (player || hollow)) ||
            all.length > SOK_GRID_LIMIT * SOK_GRID_LIMIT);
}

/* Moves lines past the next board. */
static bool find_board(Lines *lines, Block *block)
{
    Slice line;
    for (Lines start = *lines; lines_next(lines, &line); start = *lines) {
        if (line.length == strlen(BOARD_MARKER) && slice_starts_with(line, BOARD_MARKER)) {
            start = *lines;
            for (Lines ahead = start; lines_next(&ahead, &line) && line.length;)
                *lines = ahead;
            Lines first = start;
            *block = (Block){.start = lines_until(start, lines->rest.data),
                             .digits = peek_kind(&first, &line) == ROW_DIGITS};
            return true;
        }
        RowKind kind = lines_skip_comment(lines, line, NULL) ? ROW_NONE : row_kind(line);
        if (kind != ROW_DIGITS && kind != ROW_CELLS && kind != ROW_LETTERS)
            continue;
        Lines end;
        bool found = kind == ROW_DIGITS ? measure_digits(start, &end) : measure_cells(start, &end);
        if (end.number > lines->number)
            *lines = end;
        *block = (Block){.start = lines_until(start, end.rest.data), .digits = kind == ROW_DIGITS};
        if (found)
            return true;
    }
    return false;
}

typedef struct {
    Lines at; /* where the line begins */
    Slice text;
    bool after_blank, after_key;
} GapLine;

/* The last two lines of text in a gap, and a `Title:` in the paragraph that touches the board. */
typedef struct {
    GapLine last, before, keyed;
    bool touches_board;
} GapEnd;

static GapEnd find_gap_end(Lines gap, bool is_header)
{
    GapEnd end = {0};
    bool after_blank = true, after_key = false, own_paragraph = is_header;
    Slice line;
    for (Lines at = gap; lines_next(&gap, &line); at = gap) {
        if (line_is_hidden(line))
            continue;
        if (!line.length || line_is_rule(line)) {
            after_blank = true;
            end.touches_board = false;
            own_paragraph |= !line.length;
            if (!line.length)
                end.keyed = (GapLine){0};
            continue;
        }
        if (lines_skip_comment(&gap, line, NULL))
            line = slice_of("Comment-End:");
        end.before = end.last;
        end.last =
            (GapLine){.at = at, .text = line, .after_blank = after_blank, .after_key = after_key};
        Key key = line_key(line, NULL);
        if (key == KEY_TITLE && own_paragraph)
            end.keyed = end.last;
        after_key = key != KEY_NONE || line_is_moves(line);
        after_blank = false;
        end.touches_board = true;
    }
    return end;
}

/* Cuts the heading off the gap. It is a title, or keys that come before their board. */
static Lines take_heading(Lines *gap, const Entry *previous, Entry *next)
{
    GapEnd end = find_gap_end(*gap, !previous);
    Slice last = end.last.text;
    Lines none = {.rest = slice_of("")};
    if (end.keyed.text.length) {
        *gap = lines_until(*gap, end.keyed.at.rest.data);
        next->lines.keys_above = end.keyed.at.number;
        return end.keyed.at;
    }
    if (!last.length || line_key(last, NULL) != KEY_NONE)
        return none;
    const char *colon = memchr(last.data, ':', last.length);
    if (colon && line_names_a_game(last) &&
        line_is_moves(slice_from(last, (size_t)(colon - last.data) + 1)))
        return none;
    bool only_line = !end.before.text.length;
    if (!(end.touches_board && end.last.after_blank && !only_line) &&
        notes_are_moves(last, previous))
        return none;

    bool nickname =
        last.data[0] == '\'' && end.before.after_blank && slice_starts_with(end.before.text, ";");
    bool marked = last.data[0] == ';' || line_as_title(last).length != last.length;
    bool follows_keys =
        !line_is_moves(last) &&
        (end.last.after_key ? marked || end.touches_board : marked && last.data[0] == '[');
    if (!end.last.after_blank && !nickname && !follows_keys)
        return none;
    next->title = utf8_printable(line_as_title(last));
    next->lines.heading_end = end.last.at.number + 1;
    if (nickname && !end.last.after_blank) {
        char *number = utf8_printable(line_as_title(end.before.text));
        string_take(&next->title, string_format("%s %s", number, next->title));
        free(number);
        end.last = end.before;
    }
    next->lines.heading = end.last.at.number;
    *gap = lines_until(*gap, end.last.at.rest.data);
    return none;
}

static bool finish_level(Entry entry, Lines notes, const char *tiling, Collection *collection,
                         Error *error)
{
    notes_read_level(notes, &entry, &tiling);
    if (!entry.author)
        entry.author = string_copy(collection->author);
    if (tiling) {
        Error cause;
        error_set(&cause, _("this is a %s board, and Boxman plays on squares"), tiling);
        string_set(&entry.error, NULL);
        entry_refuse(&entry, entry.line, &cause);
    }
    return collection_add(collection, entry, error);
}

/* Counting boards is far quicker than reading them, and is worth it only with this many players. */
static bool has_too_many_boards(Slice text)
{
    int players = 0, boards = 0;
    for (size_t i = 0; i < text.length; i++)
        players += text.data[i] == '@' || text.data[i] == '+';
    Lines lines = {.rest = text, .number = 1};
    if (players <= COLLECTION_LEVEL_LIMIT)
        return false;
    for (Block block; boards <= COLLECTION_LEVEL_LIMIT && find_board(&lines, &block);)
        boards++;
    return boards > COLLECTION_LEVEL_LIMIT;
}

bool text_pack_read(Slice text, Collection *collection, Error *error)
{
    if (has_too_many_boards(text))
        return collection_too_many_levels(error);
    Lines lines = {.rest = text, .number = 1};
    Entry entry = {0};
    const char *pack_tiling = NULL, *tiling = NULL;
    for (;;) {
        Lines gap = lines, keys = {.rest = slice_of("")};
        Block block;
        Entry next = {0};
        bool found = find_board(&lines, &block);
        if (found) {
            gap = lines_until(gap, block.start.rest.data);
            keys = take_heading(&gap, entry.board ? &entry : NULL, &next);
            next.lines.board_end = lines.number;
        }
        if (!entry.board) {
            notes_read_header(gap, collection, &pack_tiling);
        } else if (!finish_level(entry, gap, tiling, collection, error)) {
            entry_free(&next);
            return false;
        }
        if (!found)
            return true;
        if (block.digits)
            digit_rows_to_board(block.start.rest, block.start.number, &next);
        else
            rows_to_board(block.start.rest, block.start.number, &next);
        tiling = pack_tiling;
        notes_read_level(keys, &next, &tiling);
        entry = next;
    }
}
