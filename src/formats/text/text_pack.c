/* A text pack is boards with gaps of other text between them. It is read in three steps: find the
 * boards (text_board.c), learn from the gaps where this file keeps its titles
 * (metadata_placement.c), and cut each gap in two (heading.c):
 *
 *     #####
 *     #@$.#
 *     #####
 *     Author: Ann     notes of the level before
 *     Solution: R     a game goes to whichever of the two levels it solves
 *
 *     ; Two           the heading of the next
 *     ######
 */
#include "formats/text/text_pack.h"

#include "formats/text/heading.h"
#include "formats/text/notes.h"
#include "formats/text/rows.h"
#include "formats/text/text_board.h"

typedef ARRAY(TextBoard) TextBoards;

static bool find_boards(Slice text, TextBoards *boards, Gaps *gaps, Error *error)
{
    Lines lines = {.rest = text, .number = 1}, gap = lines;
    for (TextBoard board; text_board_find(&lines, &board); gap = lines) {
        if (boards->count == COLLECTION_LEVEL_LIMIT)
            return collection_too_many_levels(error);
        ARRAY_PUSH(gaps, lines_until(gap, board.rows.rest.data));
        ARRAY_PUSH(boards, board);
    }
    ARRAY_PUSH(gaps, gap);
    return true;
}

static bool has_note(const Entry *entry, const char *key)
{
    char *note = entry_note(entry, key);
    bool found = note;
    free(note);
    return found;
}

/* "boxorder 2 1" is a rule of the level. "boxorder: 2 1" is found among the notes of ordinary ones.
 */
static void refuse_other_games(Entry *entry, const char *tiling, Collection *collection)
{
    Error cause;
    if (!collection->warning && has_note(entry, "boxorder:"))
        collection->warning =
            string_format(_("level %d is played without the Sokoban Plus numbers in its notes"),
                          collection->entries.count + 1);
    if (tiling)
        error_set(&cause, _("this is a %s board, and Boxman plays on squares"), tiling);
    else if (has_note(entry, "boxorder ") || has_note(entry, "goalorder "))
        error_set(&cause,
                  _("its boxes are numbered, as in Sokoban Plus, which Boxman does not play"));
    else
        return;
    string_set(&entry->error, NULL);
    entry_refuse(entry, entry->line, &cause);
}

static Entry entry_of(TextBoard board, int end)
{
    Entry entry = {.lines.board_end = end};
    if (board.digits)
        digit_rows_to_board(board.rows.rest, board.rows.number, &entry);
    else
        rows_to_board(board.rows.rest, board.rows.number, &entry);
    return entry;
}

static void read_heading(Lines heading, NotesPlace place, const char **tiling)
{
    if (!notes_open_with_solution(heading, place))
        heading_take_title(&heading, place.own->entry);
    if (gap_outline(heading, true).paragraph_count)
        place.own->entry->lines.keys_above = heading.number;
    notes_read_level(heading, place, tiling);
}

static bool end_level(Entry *entry, const char *tiling, Collection *collection, Error *error)
{
    if (!entry->author)
        entry->author = string_copy(collection->author);
    refuse_other_games(entry, tiling, collection);
    return collection_add(collection, *entry, error);
}

static bool read_levels(const TextBoards *boards, const Gaps *gaps, Collection *collection,
                        Error *error)
{
    Layout layout = metadata_placement_of(gaps);
    const char *pack_tiling = NULL, *tiling = NULL;
    Entry entries[2]; /* take turns as the level before a gap and the level after it */
    GameOwner before = {0};
    bool fits = true;
    for (int i = 0; fits && i < gaps->count; i++) {
        Lines notes = gaps->items[i], heading = {0};
        GameOwner after = {0};
        if (i < boards->count) {
            after.entry = &entries[i % 2];
            *after.entry = entry_of(boards->items[i], gaps->items[i + 1].number);
            Gap gap = gap_outline(notes, i == 0);
            heading = heading_find(&gap, i < layout.boards ? layout.metadata : METADATA_AS_SOK,
                                   layout.paragraphs_above, before.entry);
            notes = lines_until(notes, heading.rest.data);
        }
        NotesPlace place = {.pack = collection, .own = &before, .other = &after};
        if (i && layout.metadata == METADATA_BELOW && i <= layout.boards &&
            !notes_open_with_solution(notes, place))
            heading_take_title_below(&notes, before.entry);
        if (i)
            notes_read_level(notes, place, &tiling);
        else
            notes_read_header(notes, place, &pack_tiling);
        const char *next_tiling = pack_tiling;
        if (after.entry)
            read_heading(heading, (NotesPlace){.pack = collection, .own = &after, .other = &before},
                         &next_tiling);
        fits = !before.entry || end_level(before.entry, tiling, collection, error);
        sok_position_free(&before.start);
        before = after;
        tiling = next_tiling;
    }
    sok_position_free(&before.start);
    if (before.entry)
        entry_free(before.entry);
    return fits;
}

bool text_pack_read(Slice text, Collection *collection, Error *error)
{
    TextBoards boards = {0};
    Gaps gaps = {0};
    bool read =
        find_boards(text, &boards, &gaps, error) && read_levels(&boards, &gaps, collection, error);
    ARRAY_FREE(&boards);
    ARRAY_FREE(&gaps);
    return read;
}
