/* A heading is the end of a gap that belongs to the next board. In SOK it is one line, but real
 * files have longer ones too:
 *
 *     ; 12        Level 12         Title: The attic
 *                 'The attic'      Author: Ann
 *     (board)     (board)          (board)
 *
 * A word such as "Dull" could be a title or four moves. It is moves if it solves the level before.
 */
#include "formats/text/heading.h"

#include "base/utf8.h"
#include "formats/text/notes.h"

#include <ctype.h>

static const char digits[] = "0123456789";

static bool is_marked(Slice line)
{
    return line_as_title(line).length != line.length;
}

/* Such as "12", "; 12", "Level 12" or "Maze: 12". */
static bool is_numbering(Slice line)
{
    Slice title = line_as_title(line);
    while (title.length && isalpha((unsigned char)title.data[0]))
        title = slice_from(title, 1);
    return slice_has_any(title, digits) && slice_has_only(title, "0123456789 #:.");
}

static bool is_copyright(Slice line)
{
    Slice text = line_as_title(line);
    return slice_starts_with_nocase(text, "copyright") || slice_starts_with_nocase(text, "(c)") ||
           slice_starts_with_nocase(text, "©");
}

static bool is_one_line_heading(const Gap *gap, const Entry *previous)
{
    GapLine last = gap->last;
    bool alone = gap->paragraph_count == 1 && gap->paragraphs[0].lines == 1;
    if (!line_may_be_title(last.text) || (!previous && is_copyright(last.text)))
        return false;
    if (!(gap->touches && last.after_blank && !alone) && notes_are_moves(last.text, previous))
        return false;
    if (last.after_blank)
        return true;
    if (line_is_moves(last.text))
        return false;
    return last.after_key ? is_marked(last.text) || gap->touches
                          : is_marked(last.text) && last.text.data[0] == '[';
}

/* Several lines are a heading if they stand apart from the board before, and either begin with a
 * number or lean on the next board. Above the first board, prose is the pack's description. */
static bool is_long_heading(const Gap *gap, const Entry *previous)
{
    Paragraph last = gap->paragraphs[0];
    bool apart = !gap->hangs || gap->paragraph_count > 1 || gap->touches;
    if (last.lines < 2 || (last.holds & HOLDS_GAME) || !line_may_be_title(last.opening.text) ||
        line_is_moves(gap->last.text) || !apart)
        return false;
    if (is_numbering(last.opening.text))
        return !gap->hangs || gap->paragraph_count > 1 || !last.holds;
    bool has_nickname =
        slice_starts_with_nocase(line_as_title(gap->last.text), "'") && last.lines == 2;
    bool own_paragraph = previous && (!gap->hangs || gap->paragraph_count > 1);
    return !last.holds && (has_nickname || (own_paragraph && gap->touches));
}

Lines heading_find(const Gap *gap, MetadataPlace metadata, int paragraphs_above,
                   const Entry *previous)
{
    Lines none = {.rest = slice_from(gap->all.rest, gap->all.rest.length)};
    if (!gap->paragraph_count)
        return none;
    if (metadata == METADATA_ABOVE && previous)
        return gap->first.at;
    if (metadata == METADATA_ABOVE) {
        int count = MIN(gap->paragraph_count, GAP_PARAGRAPHS_KEPT);
        return gap->paragraphs[CLAMP(paragraphs_above, 1, count) - 1].opening.at;
    }
    if (metadata == METADATA_AS_SOK && is_long_heading(gap, previous))
        return gap->paragraphs[0].opening.at;
    if (gap->title_key.text.length)
        return gap->title_key.at;
    return metadata == METADATA_AS_SOK && is_one_line_heading(gap, previous) ? gap->last.at : none;
}

/* The board's own width and height, either way round. */
static bool is_size(const char *title, const Entry *entry)
{
    if (!slice_has_only(slice_of(title), "0123456789 ,") || !strpbrk(title, " ,"))
        return false;
    char *rest;
    long first = strtol(title, &rest, 10), second = strtol(rest + strspn(rest, " ,"), NULL, 10);
    SokCensus size = sok_board_census(entry->board);
    return (first == size.width && second == size.height) ||
           (first == size.height && second == size.width);
}

/* A number may be followed by a name. */
static bool take_name(Lines *lines, Slice first, Slice *name)
{
    Lines ahead = *lines;
    if (!lines_next(&ahead, name) || !line_may_be_title(*name) || line_is_rule(*name) ||
        line_is_hidden(*name) || line_is_moves(*name) || line_names_a_game(*name))
        return false;
    bool quoted = slice_starts_with_nocase(line_as_title(*name), "'");
    if (!quoted && (!is_numbering(first) || slice_has_any(*name, ":") || is_copyright(*name)))
        return false;
    *lines = ahead;
    return true;
}

void heading_take_title(Lines *lines, Entry *entry)
{
    Lines ahead = *lines;
    Slice line, name, next;
    if (!lines_next(&ahead, &line) || !line_may_be_title(line))
        return;
    Lines peek = ahead;
    if (line_names_a_game(line) && lines_next(&peek, &next) && line_is_moves(next))
        return;
    char *title = utf8_printable(line_as_title(line));
    if (take_name(&ahead, line, &name)) {
        char *printable = utf8_printable(line_as_title(name));
        string_take(&title, string_format("%s %s", title, printable));
        free(printable);
    }
    entry->lines.heading = lines->number;
    entry->lines.heading_end = ahead.number;
    *lines = ahead;
    if (!is_marked(line) && is_size(title, entry))
        free(title);
    else
        entry->title = title;
}

void heading_take_title_below(Lines *lines, Entry *entry)
{
    Gap gap = gap_outline(*lines, false);
    Slice line = gap.first.text;
    if (entry->lines.keys_above || !line_may_be_title(line) || line_is_moves(line) ||
        (gap.paragraphs[0].holds & HOLDS_GAME && gap.paragraph_count == 1 &&
         line_names_a_game(line)))
        return;
    entry->title = utf8_printable(line_as_title(line));
    entry->lines.title_below = gap.first.at.number;
    *lines = gap.first.at;
    lines_next(lines, &line);
}
