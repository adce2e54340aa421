/* A text pack is boards with gaps between them. The reader finds the boards, learns the file's
 * habit from the gaps, and cuts each gap in two: notes for the level before, and a heading for the
 * next.
 */
#include "formats/text_pack.h"

#include "formats/heading.h"
#include "formats/notes.h"
#include "formats/rows.h"
#include "formats/text_board.h"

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

static Entry begin_level(TextBoard board, Lines heading, int end, const char **tiling)
{
    Entry entry = {.lines.board_end = end};
    if (board.digits)
        digit_rows_to_board(board.rows.rest, board.rows.number, &entry);
    else
        rows_to_board(board.rows.rest, board.rows.number, &entry);
    heading_take_title(&heading, &entry);
    if (gap_outline(heading, true).paragraph_count)
        entry.lines.keys_above = heading.number;
    notes_read_level(heading, &entry, tiling);
    return entry;
}

static bool read_levels(const TextBoards *boards, const Gaps *gaps, Collection *collection,
                        Error *error)
{
    Layout layout = habit_of(gaps);
    const char *pack_tiling = NULL, *tiling = NULL;
    Entry entry = {0};
    for (int i = 0; i < gaps->count; i++) {
        Lines notes = gaps->items[i], heading = {0};
        if (i < boards->count) {
            Gap gap = gap_outline(notes, i == 0);
            heading = heading_find(&gap, i < layout.boards ? layout.habit : HABIT_SOK,
                                   layout.paragraphs_above, i ? &entry : NULL);
            notes = lines_until(notes, heading.rest.data);
        }
        if (i == 0) {
            notes_read_header(notes, collection, &pack_tiling);
        } else {
            if (layout.habit == HABIT_BELOW && i <= layout.boards)
                heading_take_title_below(&notes, &entry);
            notes_read_level(notes, &entry, &tiling);
            if (!entry.author)
                entry.author = string_copy(collection->author);
            refuse_other_games(&entry, tiling, collection);
            if (!collection_add(collection, entry, error))
                return false;
        }
        tiling = pack_tiling;
        if (i < boards->count)
            entry = begin_level(boards->items[i], heading, gaps->items[i + 1].number, &tiling);
    }
    return true;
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
