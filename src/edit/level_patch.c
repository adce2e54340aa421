/* A level is saved by editing its lines, not by writing it anew, so that the author's layout and
 * comments stay. Each patch_ function compares one part of the stored level with the wanted one,
 * and marks lines to drop or text to put before a line. The marks are applied together at the end:
 *
 *     ; Old name      dropped, with "; New name" before it
 *     -#####          a changed board is written in the style of these rows: their
 *     -#@$.#          indent, their floor character, their run-length coding
 *     -#####
 *     Par: 1/1        dropped if it is no longer true
 *     My own remark   never touched
 */
#include "edit/level_patch.h"

#include "edit/redrawn_level.h"
#include "formats/text/lines.h"
#include "formats/text/rows.h"
#include "formats/text/text_write.h"

typedef struct {
    Text before; /* new lines */
    bool dropped;
} LineChange;

typedef struct {
    const TextFile *file;
    const Entry *stored, *wanted;
    Caution caution;
    int first, end;
    LineChange *changes; /* for each line, and one for the end */
} LevelPatch;

static Text *before(LevelPatch *patch, int number)
{
    return &patch->changes[number - patch->first].before;
}

static void drop(LevelPatch *patch, int first, int end)
{
    for (int number = first; number < end; number++)
        patch->changes[number - patch->first].dropped = true;
}

static Slice bare_line(const LevelPatch *patch, int number)
{
    return slice_trim(row_unwrap(text_file_line(patch->file, number)));
}

static void replace_part(LevelPatch *patch, int number, Slice part, const char *text)
{
    Slice line = text_file_line(patch->file, number);
    int start = (int)(part.data - line.data);
    Slice after = slice_from(line, (size_t)start + part.length);
    text_add_format(before(patch, number), "%.*s%s%s%.*s\n", start, line.data,
                    !part.length && *text ? " " : "", text, (int)after.length, after.data);
    drop(patch, number, number + 1);
}

static void replace_value(LevelPatch *patch, int number, const char *text)
{
    Slice value;
    line_key(bare_line(patch, number), &value);
    replace_part(patch, number, value, string_or(text, ""));
}

static bool is_marked(const LevelPatch *patch)
{
    Slice above = bare_line(patch, patch->stored->line - 1);
    return above.length == strlen(BOARD_MARKER) && slice_starts_with_nocase(above, BOARD_MARKER);
}

/* A marked board runs to the next blank line, which must stay where it is. */
static Text *below_board(LevelPatch *patch)
{
    int end = MAX(patch->stored->lines.board_end, patch->stored->lines.title_below + 1);
    Text *below = before(patch, end);
    if (is_marked(patch) && !below->length)
        text_add_char(below, '\n');
    return below;
}

typedef struct {
    Slice margin; /* the indent or quoting of every row */
    char floor;
    bool coded, joined;
} RowStyle;

static RowStyle row_style(const LevelPatch *patch)
{
    RowStyle style = {.margin = text_file_line(patch->file, patch->stored->line), .floor = ' '};
    for (int number = patch->stored->line; number < patch->stored->lines.board_end; number++) {
        Slice line = text_file_line(patch->file, number), row = bare_line(patch, number);
        size_t shared = 0;
        while (shared < MIN(line.length, style.margin.length) &&
               line.data[shared] == style.margin.data[shared] && strchr(" \t>", line.data[shared]))
            shared++;
        style.margin.length = shared;
        if (!slice_has_any(row, "#"))
            continue;
        style.coded |= slice_has_any(row, "0123456789");
        style.joined |= slice_has_any(row, "|");
        if (slice_has_any(row, "-_"))
            style.floor = slice_has_any(row, "_") ? '_' : '-';
    }
    return style;
}

static void add_rows(Text *out, const Entry *entry, RowStyle style)
{
    Text rows = {0};
    write_rows(&rows, entry, style.coded);
    for (size_t i = 0; i < rows.length; i++) {
        if (style.floor != ' ' && strchr(" -", rows.data[i]))
            rows.data[i] = style.floor;
        if (rows.data[i] == '|' && !style.joined)
            rows.data[i] = '\n';
    }
    for (Slice rest = slice_of(rows.data), row; slice_next_line(&rest, &row);)
        text_add_format(out, "%.*s%.*s\n", (int)style.margin.length, style.margin.data,
                        (int)row.length, row.data);
    text_free(&rows);
}

static void patch_board(LevelPatch *patch)
{
    const Entry *stored = patch->stored;
    if (string_equals(stored->board, patch->wanted->board))
        return;
    Text *out = before(patch, stored->line);
    bool marks = patch->caution >= CAUTION_MARK_BOARD && !is_marked(patch);
    if (marks)
        text_add(out, BOARD_MARKER "\n");
    add_rows(out, patch->wanted, row_style(patch));
    int end = stored->lines.board_end;
    if (marks && (before(patch, end)->length || end == patch->end || bare_line(patch, end).length))
        text_add_char(out, '\n');
    drop(patch, stored->line, end);
}

/* A rule under it goes too, or it would become a note of the level before. */
static void drop_heading(LevelPatch *patch)
{
    const EntryLines *lines = &patch->stored->lines;
    drop(patch, lines->heading, lines->heading_end);
    for (int number = lines->heading_end; lines->heading && number < patch->stored->line; number++)
        if (line_is_rule(bare_line(patch, number)))
            drop(patch, number, number + 1);
}

static void patch_title_below(LevelPatch *patch, const char *title)
{
    int number = patch->stored->lines.title_below;
    Slice line = bare_line(patch, number);
    if (*title && patch->caution < CAUTION_MARK_BOARD)
        replace_part(patch, number, line_as_title(line), title);
    else
        replace_part(patch, number, line, label("Title:%s%s", *title ? " " : "", title).text);
}

static void patch_title(LevelPatch *patch)
{
    const char *title = string_or(patch->wanted->title, "");
    const EntryLines *lines = &patch->stored->lines;
    if (string_equals(patch->stored->title, title))
        return;
    if (lines->title_key)
        replace_value(patch, lines->title_key, title);
    if (lines->title_below) {
        patch_title_below(patch, title);
        return;
    }
    if (!*title && lines->keys_above && lines->keys_above != lines->title_key)
        replace_value(patch, lines->keys_above, title);
    Slice heading = line_as_title(bare_line(patch, lines->heading));
    bool heading_is_title = lines->heading && slices_equal(heading, slice_of(patch->stored->title));
    bool overruled = lines->heading && lines->title_key && !heading_is_title && *title;
    if (patch->caution == CAUTION_SPELL_TITLES && !lines->keys_above && !overruled) {
        drop_heading(patch);
        Text *above = before(patch, patch->stored->line - is_marked(patch));
        text_add_format(above, "\nTitle:%s%s\n", *title ? " " : "", title);
    } else if (!*title) {
        drop_heading(patch);
    } else if (heading_is_title) {
        replace_part(patch, lines->heading, heading, title);
    } else if (!lines->title_key) {
        text_add_format(below_board(patch), "Title: %s\n", title);
    }
}

static void patch_author(LevelPatch *patch)
{
    const char *author = patch->wanted->author;
    int key = patch->stored->lines.author_key;
    if (string_equals(patch->stored->author, author))
        return;
    if (key)
        replace_value(patch, key, author);
    else if (author)
        text_add_format(below_board(patch), "Author: %s\n", author);
}

static bool notes_have(const char *notes, Slice wanted)
{
    for (Slice rest = slice_of(notes), line; slice_next_line(&rest, &line);)
        if (slices_equal(line, wanted))
            return true;
    return false;
}

static bool entry_has_note(const Entry *entry, Slice note)
{
    for (int i = 0; i < entry->games.count; i++)
        if (notes_have(entry->games.items[i].notes, note))
            return true;
    return notes_have(entry->notes, note);
}

static bool is_editors_note(Slice line)
{
    return note_measures_board(line) || slice_starts_with_nocase(line, "Tip:");
}

static void patch_measures(LevelPatch *patch)
{
    const Entry *stored = patch->stored, *wanted = patch->wanted;
    bool changed = !string_equals(stored->board, wanted->board) ||
                   !string_equals(stored->notes, wanted->notes);
    for (int number = patch->first; changed && number < patch->end; number++) {
        Slice line = bare_line(patch, number), note = line;
        bool opens_comment = line_key(line, &note) == KEY_COMMENT;
        if (!is_editors_note(opens_comment ? note : line) || entry_has_note(wanted, note))
            continue;
        if (opens_comment)
            replace_value(patch, number, "");
        else if (number != stored->lines.heading)
            drop(patch, number, number + 1);
    }
    for (Slice rest = slice_of(wanted->notes), line; slice_next_line(&rest, &line);)
        if (is_editors_note(line) && !notes_have(stored->notes, line))
            text_add_format(below_board(patch), "%.*s\n", (int)line.length, line.data);
}

static bool is_move(char c)
{
    return strchr("lurdLURD", c) != NULL;
}

static bool differ_only_in_letters(const SavedGame *a, const SavedGame *b)
{
    if (!string_equals(string_or(a->title, "Solution"), string_or(b->title, "Solution")) ||
        strlen(a->moves) != strlen(b->moves))
        return false;
    for (size_t i = 0; a->moves[i]; i++)
        if (a->moves[i] != b->moves[i] && !(is_move(a->moves[i]) && is_move(b->moves[i])))
            return false;
    return true;
}

/* Works from the last letter back, because a caption may share the first line. */
static void replace_letters(LevelPatch *patch, const SavedGame *game, const char *moves)
{
    size_t left = strlen(moves);
    for (int number = game->end_line - 1; number >= game->line; number--) {
        Slice bare = bare_line(patch, number);
        size_t count = MIN(left, bare.length);
        left -= count;
        char *letters = slice_copy((Slice){moves + left, count});
        replace_part(patch, number, slice_from(bare, bare.length - count), letters);
        free(letters);
    }
}

/* A solution may stand among the lines of the level next to its own, which are left alone. */
static bool is_within(const LevelPatch *patch, const SavedGame *game)
{
    return game->first_line >= patch->first && game->end_line <= patch->end;
}

static void drop_game(LevelPatch *patch, const SavedGame *game)
{
    if (!is_within(patch, game))
        return;
    bool own_paragraph = game->first_line > patch->first &&
                         text_file_is_blank(patch->file, game->first_line - 1) &&
                         text_file_is_blank(patch->file, game->end_line);
    drop(patch, game->first_line - own_paragraph, game->end_line);
}

static void patch_games(LevelPatch *patch)
{
    const Entry *stored = patch->stored, *wanted = patch->wanted;
    int placed = 0;
    for (int i = 0; i < stored->games.count; i++) {
        const SavedGame *game = &stored->games.items[i];
        if (placed == wanted->games.count) {
            drop_game(patch, game);
            continue;
        }
        const SavedGame *next = &wanted->games.items[placed];
        bool can_change = !game->marked && is_within(patch, game);
        if (!differ_only_in_letters(game, next) ||
            (!can_change && !string_equals(game->moves, next->moves))) {
            drop_game(patch, game);
            continue;
        }
        if (!string_equals(game->moves, next->moves))
            replace_letters(patch, game, next->moves);
        placed++;
    }
    for (; placed < wanted->games.count; placed++) {
        SavedGame game = wanted->games.items[placed];
        game.notes = NULL; /* they stayed in the file when the game left it */
        write_game(before(patch, patch->end), &game, false);
    }
}

void level_patch(Splice *splice, int first, int end, const Entry *stored, const Entry *wanted,
                 Caution caution)
{
    LevelPatch patch = {.file = splice->file,
                        .stored = stored,
                        .wanted = wanted,
                        .caution = caution,
                        .first = first,
                        .end = end,
                        .changes = NEW_ARRAY(LineChange, end - first + 1)};
    patch_title(&patch);
    patch_author(&patch);
    patch_measures(&patch);
    patch_board(&patch);
    patch_games(&patch);
    for (int number = first; number <= end; number++) {
        LineChange *change = &patch.changes[number - first];
        splice_add(splice, change->before.data);
        text_free(&change->before);
        if (number < end && !change->dropped)
            splice_keep(splice, number, number + 1);
    }
    free(patch.changes);
}
