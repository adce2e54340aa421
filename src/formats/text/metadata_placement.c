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

/* Keys or games come before the first board and most others, and none after the last. */
static bool keeps_above(const Gaps *gaps, int boards, const Gap *header, const Gap *tail)
{
    int above = 0;
    for (int i = 0; i < MIN(header->paragraph_count, GAP_PARAGRAPHS_KEPT); i++)
        above |= header->paragraphs[i].holds & HOLDS_PACK_KEY ? 0 : header->paragraphs[i].holds;
    int unmatched = above & ~tail->holds & ~HOLDS_OTHER_KEY;
    bool marked = header->marks;
    int sampled = MIN(boards - 1, SAMPLE), votes = 0;
    for (int i = 1; unmatched && i <= sampled; i++) {
        Gap gap = gap_outline(gaps->items[i], false);
        bool leans_back = gap.hangs && (gap.paragraph_count > 1 || !gap.touches);
        if ((gap.holds & unmatched) && !leans_back && !marked && may_be_one_heading(&gap, header))
            votes++;
        marked = gap.marks;
    }
    return sampled ? 2 * votes > sampled : unmatched & HOLDS_GAME;
}

/* A title follows the last board. Either none comes before the first, or most cling to the board
 * above them. */
static bool keeps_below(const Gaps *gaps, int boards, const Gap *header, const Gap *tail)
{
    if (!opens_with_bare_title(tail))
        return false;
    int sampled = MIN(boards - 1, SAMPLE), votes = 0;
    for (int i = 1; i <= sampled; i++) {
        Gap gap = gap_outline(gaps->items[i], false);
        bool alike =
            gap.hangs == tail->hangs && is_comment(gap.first.text) == is_comment(tail->first.text);
        bool clings = gap.hangs && !gap.touches;
        votes += opens_with_bare_title(&gap) && alike && gap.paragraph_count == 1 &&
                 (clings || !header->paragraph_count);
    }
    if (sampled)
        return 2 * votes > sampled;
    return tail->hangs && !header->paragraph_count && is_comment(tail->first.text);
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
