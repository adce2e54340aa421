/* Nothing that a player meant as a game or a level may vanish in silence. These tests are loose, as
 * all that they lead to is a message:
 *
 *     rRRlxdRR            moves with a slip
 *     Solution: D2-F2     another notation
 *     XXXXX               the top of a board in other symbols
 */
#include "formats/text/unused.h"

#include "formats/text/lines.h"

#include <ctype.h>

/* Three different small letters in a row, or a capital and two. */
static bool has_word(Slice line)
{
    const unsigned char *c = (const unsigned char *)line.data;
    for (size_t i = 2; i < line.length; i++)
        if (isalpha(c[i - 2]) && islower(c[i - 1]) && islower(c[i]) && c[i - 2] != c[i] &&
            c[i - 1] != c[i] && c[i - 2] != c[i - 1])
            return true;
    return false;
}

/* Such as "rRRl", or "rRRlxdRR" with its slip; not "Dull" or "URL". */
static bool has_garbled_moves(Slice line)
{
    for (Slice word; line_next_word(&line, &word);) {
        int letters = 0, moves = 0;
        for (size_t i = 0; i < word.length; i++) {
            letters += isalpha((unsigned char)word.data[i]) != 0;
            moves += slice_has_any((Slice){word.data + i, 1}, "lurdLURD");
        }
        if (moves >= 7 && 8 * moves >= 7 * letters)
            return true;
        if (moves >= 4 && moves == letters && slice_has_any(slice_from(word, 1), "LURD") &&
            slice_has_any(word, "lurd"))
            return true;
    }
    return false;
}

/* Such as "[5,2]Ll". */
static bool has_odd_jump(Slice line)
{
    Slice jump, moves;
    return line.data[0] == '[' && slice_split(line, ']', &jump, &moves) && line_is_moves(moves);
}

/* Such as "=(D2-F2,D3-F3)"; not "97/230" or "unknown". */
static bool is_other_notation(Slice text)
{
    return text.length >= 5 && !isdigit((unsigned char)text.data[0]) && !has_word(text) &&
           !slice_has_only(text, "0123456789 /.,:;()-=");
}

static void watch_for_game(UnusedWatch *watch, Slice line, int number)
{
    Slice key, value;
    bool has_colon = slice_split(line, ':', &key, &value);
    value = slice_trim(value);
    bool names_game = line_names_a_game(key);
    bool captioned =
        watch->caption_line && watch->caption_line == number - 1 && !line_is_rule(line);
    bool is_game = has_garbled_moves(line) || has_odd_jump(line) ||
                   (names_game && is_other_notation(value)) ||
                   (captioned && ((watch->caption_has_colon && !has_colon) ||
                                  is_other_notation(line) || line_is_moves(line_as_title(line))));
    if (names_game && !value.length) {
        watch->caption_line = number;
        watch->caption_has_colon = has_colon;
    }
    if (!is_game)
        return;
    if (!watch->game_line || watch->game_line != number - 1)
        collection_note_unused(
            watch->collection,
            label(_("line %d, which looks like a game but cannot be read as moves"), number).text);
    watch->game_line = number;
}

/* A solid row, then rows that its symbol walls in, with pieces in them and no words:
 *
 *     XXXXX
 *     XP$oX
 */
static void watch_for_board(UnusedWatch *watch, Slice line, int number)
{
    enum { LEAST_PIECES = 3 }; /* a player, a box and a goal */
    bool walled = line.length >= 3 && line.data[0] == line.data[line.length - 1];
    if (!walled || line.data[0] != watch->wall) {
        const char solid[] = {(char)(walled ? line.data[0] : ' '), ' ', '\0'};
        watch->wall = (char)(walled && slice_has_only(line, solid) ? line.data[0] : '\0');
        watch->board_line = number;
        watch->pieces = 0;
        return;
    }
    if (watch->pieces >= LEAST_PIECES)
        return;
    if (has_word(line)) {
        watch->wall = '\0';
        return;
    }
    for (size_t i = 0; i < line.length; i++)
        watch->pieces += line.data[i] != watch->wall && !strchr(" -_", line.data[i]);
    if (watch->pieces >= LEAST_PIECES)
        collection_note_unused(
            watch->collection,
            label(_("line %d, which looks like a level"), watch->board_line).text);
}

void unused_watch_line(UnusedWatch *watch, Slice line, int number)
{
    watch_for_board(watch, line, number);
    if (line.length && !slice_starts_with_nocase(line, "Tip:"))
        watch_for_game(watch, line, number);
}
