/* One pass over a gap sums up its shape, which is all that is needed to say whose text it is:
 *
 *     #####
 *     Author: Ann     the first line, which touches the board before: the gap `hangs`
 *
 *     Level 2         the last paragraph, which is paragraphs[0]
 *     'The attic'     the last line, which `touches` the next board
 *     #####
 */
#include "formats/text/gap.h"

static bool is_game(Slice line)
{
    Slice caption, moves;
    return slice_split(line, ':', &caption, &moves) && line_names_a_game(caption) &&
           line_is_moves(moves);
}

static bool is_code(Slice line)
{
    char last = line.data[line.length - 1];
    if (last == ',')
        return slice_has_any(line, ":=");
    return line.data[0] != ';' && (last == ';' || last == '[' || last == '{') &&
           slice_has_any(line, "=");
}

bool line_may_be_title(Slice line)
{
    return line.length && line_key(line, NULL) == KEY_NONE && !is_game(line) && !is_code(line);
}

static bool is_commented_moves(Slice line)
{
    Slice bare = line_as_title(line);
    return bare.length < line.length && line_is_moves(bare);
}

static int what_it_holds(Slice line, GapLine before)
{
    Key key = line_key(line, NULL);
    if (key == KEY_TITLE)
        return HOLDS_TITLE_KEY;
    if (key == KEY_AUTHOR)
        return HOLDS_AUTHOR_KEY;
    if (key != KEY_NONE)
        return key == KEY_COLLECTION ? HOLDS_PACK_KEY : HOLDS_OTHER_KEY;
    bool has_caption =
        before.text.length && line_is_moves(line_as_title(line)) && line_names_a_game(before.text);
    return has_caption || is_game(line) ? HOLDS_GAME : 0;
}

static void open_paragraph(Gap *gap, GapLine line)
{
    memmove(gap->paragraphs + 1, gap->paragraphs, (GAP_PARAGRAPHS_KEPT - 1) * sizeof(Paragraph));
    gap->paragraphs[0] = (Paragraph){.opening = line};
    gap->paragraph_count++;
}

Gap gap_outline(Lines lines, bool is_header)
{
    Gap gap = {.all = lines, .first.text = slice_of(""), .last.text = slice_of("")};
    bool after_blank = true, after_key = false, parted = is_header;
    Slice text;
    for (Lines at = lines; lines_next(&lines, &text); at = lines) {
        gap.marks = slices_equal(text, slice_of(BOARD_MARKER));
        if (line_is_hidden(text))
            continue;
        if (!text.length)
            gap.title_key = (GapLine){0};
        parted |= !text.length;
        if (!text.length || line_is_rule(text)) {
            after_blank = true;
            gap.touches = false;
            continue;
        }
        if (lines_skip_comment(&lines, text, NULL))
            text = slice_of("Comment-End:");
        bool wraps = !after_blank && is_commented_moves(text) && is_commented_moves(gap.last.text);
        GapLine line = {
            .at = at, .text = text, .after_blank = after_blank, .after_key = after_key && !wraps};
        if (!gap.paragraph_count) {
            gap.first = line;
            gap.hangs = !parted;
        }
        if (after_blank)
            open_paragraph(&gap, line);
        int holds = what_it_holds(text, gap.last);
        gap.paragraphs[0].lines++;
        gap.paragraphs[0].holds |= holds;
        gap.holds |= holds;
        if (holds == HOLDS_TITLE_KEY && parted)
            gap.title_key = line;
        gap.last = line;
        after_key = holds || wraps || line_is_moves(text);
        after_blank = false;
        gap.touches = true;
    }
    return gap;
}
