#include "formats/text/text_write.h"

#include "core/run_length.h"
#include "formats/text/gap.h"
#include "formats/text/rows.h"

enum { MOVES_PER_LINE = 70 };

static void write_key(Text *out, const char *key, const char *value)
{
    if (!string_is_empty(value))
        text_add_format(out, "%s: %s\n", key, value);
}

/* Inside a comment nothing is taken for a board, a title or moves. */
static void write_notes(Text *out, const char *notes)
{
    if (string_is_empty(notes))
        return;
    text_add(out, "Comment:\n");
    for (Slice rest = slice_of(notes), line; slice_next_line(&rest, &line);) {
        Slice bare = slice_trim(row_unwrap(line));
        Key key = line_key(bare, NULL);
        bool would_be_lost = key == KEY_COMMENT || key == KEY_COMMENT_END || line_is_hidden(bare);
        text_add_format(out, "%s%.*s\n", would_be_lost ? "; " : "", (int)line.length, line.data);
    }
    text_add(out, "Comment-End:\n");
}

static bool has_loose_rows(const char *board)
{
    for (Slice rest = slice_of(board), row; slice_next_line(&rest, &row);)
        if (row.length && !slice_has_any(row, "#"))
            return true;
    return false;
}

void write_rows(Text *out, const Entry *entry, bool run_length)
{
    /* With blanks for floor, a Hexoban board could be read as one with a space after each cell. */
    bool dashes = run_length || (entry->error && rows_may_be_spaced(slice_of(entry->board)));
    for (Slice rest = slice_of(string_or(entry->rows, entry->board)), row;
         slice_next_line(&rest, &row);) {
        char *cells = slice_trim(row).length ? slice_copy(row) : string_copy("-");
        bool coded = run_length && !entry->rows;
        for (char *c = cells; dashes && !entry->rows && *c; c++)
            if (*c == ' ')
                *c = '-';
        if (coded)
            run_length_encode(slice_of(cells), out);
        else
            text_add(out, cells);
        text_add_char(out, coded && rest.length ? '|' : '\n');
        free(cells);
    }
}

void write_board(Text *out, const Entry *entry, bool run_length)
{
    bool marked = entry->error || has_loose_rows(entry->board);
    if (marked)
        text_add(out, BOARD_MARKER "\n");
    write_rows(out, entry, run_length);
    if (marked)
        text_add_char(out, '\n');
}

void write_game(Text *out, const SavedGame *game, bool run_length)
{
    Slice title = slice_of(string_or(game->title, "Solution"));
    bool plain =
        line_names_a_game(title) && !slice_has_any(title, ":;>`~/#") && !line_is_moves(title);
    text_add_format(out, "\n%s%s\n",
                    plain                               ? ""
                    : line_key(title, NULL) == KEY_NONE ? "; "
                                                        : "// ",
                    title.data);
    Text coded = {0};
    Slice moves = slice_of(game->moves);
    if (run_length && slice_has_only(moves, "lurdLURD")) {
        run_length_encode(moves, &coded);
        moves = slice_of(coded.data);
    }
    while (moves.length) {
        /* Break between two letters, so that every line reads as moves. */
        size_t length = MIN(moves.length, MOVES_PER_LINE);
        while (length < moves.length && !(strchr("lurdLURD", moves.data[length - 1]) &&
                                          strpbrk(moves.data + length, "lurdLURD")))
            length++;
        text_add_format(out, "%.*s\n", (int)length, moves.data);
        moves = slice_from(moves, length);
    }
    text_free(&coded);
    write_notes(out, game->notes);
}

static void write_up_to_games(Text *out, const Entry *entry, const char *pack_author,
                              bool run_length)
{
    /* Programs that know only one of the two ways to give a title find it either way. A heading is
     * left out only where it would be read as a game. */
    char *heading = string_format("; %s", string_or(entry->title, ""));
    if (line_key(slice_of(heading), NULL) != KEY_NONE)
        string_take(&heading, string_format("// %s", entry->title));
    if (!line_is_rule(slice_of(heading)) && line_may_be_title(slice_of(heading)))
        text_add_format(out, "%s\n\n", heading);
    free(heading);
    write_board(out, entry, run_length);
    write_key(out, "Title", entry->title);
    if (!string_equals(entry->author, pack_author))
        write_key(out, "Author", entry->author);
    write_notes(out, entry->notes);
    if (out->length > 1 && memcmp(out->data + out->length - 2, "\n\n", 2) == 0)
        text_truncate(out, out->length - 1);
}

void write_level(Text *out, const Entry *entry, const char *pack_author)
{
    write_up_to_games(out, entry, pack_author, false);
    for (int game = 0; game < entry->games.count; game++)
        write_game(out, &entry->games.items[game], false);
}

static void write_text_pack(const Collection *collection, bool with_games, bool run_length,
                            Text *out)
{
    write_key(out, "Collection", collection->title);
    write_key(out, "Author", collection->author);
    write_notes(out, collection->notes);
    for (int i = 0; i < collection->entries.count; i++) {
        const Entry *entry = &collection->entries.items[i];
        if (out->length)
            text_add_char(out, '\n');
        write_up_to_games(out, entry, collection->author, run_length);
        for (int game = 0; with_games && game < entry->games.count; game++)
            write_game(out, &entry->games.items[game], run_length);
    }
}

void xsb_write(const Collection *collection, bool run_length, Text *out)
{
    write_text_pack(collection, false, run_length, out);
}

void sok_file_write(const Collection *collection, bool run_length, Text *out)
{
    write_text_pack(collection, true, run_length, out);
}
