/* A line between two boards could belong to either. But a line before the first board cannot belong
 * to one above it, nor a line after the last to one below. So the two ends of the file suggest a
 * placement, and the first gaps between boards vote on it. Without a majority it is as in SOK. */
#include "formats/text/metadata_placement.h"

enum { SAMPLE = 200 };

static bool is_comment(Slice line)
{
    return slice_starts_with_nocase(line, ";");
}

static bool opens_with_title_key(const Gap *gap)
{
    return gap->hangs && line_key(gap->first.text, NULL) == KEY_TITLE &&
           !is_comment(gap->first.text);
}

static bool opens_with_bare_title(const Gap *gap)
{
    Slice line = gap->first.text;
    bool may_be_note = slice_has_any(line, ":") && !is_comment(line);
    return line_may_be_title(line) && !may_be_note && !line_is_moves(line) &&
           !line_names_a_game(line) && !(gap->holds & HOLDS_TITLE_KEY);
}

/* A level's heading has its title first, and is like that of the first level. So these keys are
 * the pack's, and "Author: Guest" is about the board above it:
 *
 *     Title: Shed         (first board)
 *     Author: Keeper
 *                         Author: Guest
 *     Two shelves
 *                         Corner
 *     (first board)
 */
static bool may_be_one_heading(const Gap *gap, const Gap *header)
{
    if (gap->holds & HOLDS_TITLE_KEY)
        return true;
    for (int i = 0; i < MIN(gap->paragraph_count, GAP_PARAGRAPHS_KEPT); i++)
        if (header->paragraphs[i].holds & HOLDS_TITLE_KEY)
            return false;
    bool ends_with_title = gap->last.after_blank && line_may_be_title(gap->last.text);
    return !ends_with_title || line_may_be_title(gap->first.text);
}

/* What the text above the first board holds, but for paragraphs that are about the whole pack. */
static int held_above_first_board(const Gap *header)
{
    int holds = 0;
    for (int i = 0; i < MIN(header->paragraph_count, GAP_PARAGRAPHS_KEPT); i++)
        if (!(header->paragraphs[i].holds & HOLDS_PACK_KEY))
            holds |= header->paragraphs[i].holds;
    return holds;
}

/* Its first text touches the board above, and a blank line parts that from the board below. */
static bool leans_on_board_above(const Gap *gap)
{
    return gap->hangs && (gap->paragraph_count > 1 || !gap->touches);
}

/* Keys or games come before the first board and none after the last. Each gap that holds the same
 * kind then has a vote, and a majority decides:
 *
 *     Title: One      before the first board
 *     (board)
 *
 *     Title: Two      a vote
 *     (board)         and no title follows
 */
static bool keeps_above(const Gaps *gaps, int boards, const Gap *header, const Gap *tail)
{
    int only_above = held_above_first_board(header) & ~tail->holds & ~HOLDS_OTHER_KEY;
    int sampled = MIN(boards - 1, SAMPLE), votes = 0;
    if (!sampled)
        return only_above & HOLDS_GAME;
    bool after_marked_board = header->marks; /* a blank line must follow it, and so tells nothing */
    for (int i = 1; only_above && i <= sampled; i++) {
        Gap gap = gap_outline(gaps->items[i], false);
        bool is_heading = !leans_on_board_above(&gap) && may_be_one_heading(&gap, header);
        if ((gap.holds & only_above) && is_heading && !after_marked_board)
            votes++;
        after_marked_board = gap.marks;
    }
    return 2 * votes > sampled;
}

static bool is_lone_title_like(const Gap *gap, const Gap *tail)
{
    return opens_with_bare_title(gap) && gap->paragraph_count == 1 && gap->hangs == tail->hangs &&
           is_comment(gap->first.text) == is_comment(tail->first.text);
}

/* A title follows the last board, and most gaps hold one like it. Either no text comes before the
 * first board, or those titles cling to the board above them:
 *
 *     (board)
 *     ; One           a vote
 *
 *     (board)
 *     ; Two           after the last board
 */
static bool keeps_below(const Gaps *gaps, int boards, const Gap *header, const Gap *tail)
{
    if (!opens_with_bare_title(tail))
        return false;
    int sampled = MIN(boards - 1, SAMPLE), votes = 0;
    bool opens_with_board = !header->paragraph_count;
    if (!sampled)
        return opens_with_board && tail->hangs && is_comment(tail->first.text);
    for (int i = 1; i <= sampled; i++) {
        Gap gap = gap_outline(gaps->items[i], false);
        if (is_lone_title_like(&gap, tail) && (opens_with_board || leans_on_board_above(&gap)))
            votes++;
    }
    return 2 * votes > sampled;
}

Layout metadata_placement_of(const Gaps *gaps)
{
    int boards = gaps->count - 1;
    Gap header = gap_outline(gaps->items[0], true), tail = gap_outline(gaps->items[boards], false);
    while (boards > 0 && opens_with_title_key(&tail)) {
        boards--;
        tail = gap_outline(gaps->items[boards], boards == 0);
    }
    Layout layout = {.metadata = METADATA_AS_SOK, .boards = boards, .paragraphs_above = 1};
    if (boards && keeps_above(gaps, boards, &header, &tail))
        layout.metadata = METADATA_ABOVE;
    else if (boards && keeps_below(gaps, boards, &header, &tail))
        layout.metadata = METADATA_BELOW;
    if (layout.metadata == METADATA_ABOVE && boards > 1)
        layout.paragraphs_above = gap_outline(gaps->items[1], false).paragraph_count;
    return layout;
}
