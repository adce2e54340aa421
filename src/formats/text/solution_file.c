/* A .sol file need not say which level a game is for, so each game is replayed on the pack's levels
 * until it solves one. Captions and numbers around the moves are passed over:
 *
 *     Level 1: rrUU
 *     2. "luRRd"
 */
#include "formats/text/solution_file.h"

#include "formats/text/game_owner.h"

typedef struct {
    Collection *pack;
    GameOwner *levels;
    int last; /* the level that was solved last, or -1 */
    int64_t
        allowance; /* of bytes to go through in vain, so that a wrong file is given up quickly */
} Placer;

/* Most files keep the order of their pack: the next level is tried, the same again, then the rest.
 */
static bool give_to_its_level(Placer *placer, const char *moves)
{
    int count = placer->pack->entries.count;
    int64_t length = (int64_t)strlen(moves);
    for (int i = 0; i < count && (i < 2 || placer->allowance > 0); i++) {
        int index = (placer->last + count + (i < 2 ? 1 - i : i)) % count;
        Entry *entry = placer->levels[index].entry;
        if (game_owner_is_solved_by(&placer->levels[index], moves)) {
            entry_add_game(entry, "Solution", moves);
            placer->last = index;
            return true;
        }
        placer->allowance -= length + (int64_t)strlen(entry->board);
    }
    return false;
}

/* Lines that follow each other are one wrapped game, or else a game each. */
static void place_paragraph(Placer *placer, Slice first, Lines *lines, Ints *left_over)
{
    Lines each = *lines;
    char *moves = moves_join_wrapped(first, lines);
    bool placed = give_to_its_level(placer, moves), wrapped = lines->number > each.number;
    bool after_miss = false;
    for (MovesInLine found = {.moves = first}; !placed;) {
        string_take(&moves, slice_copy(found.moves));
        bool missed = !wrapped || !give_to_its_level(placer, moves);
        if (missed && !after_miss)
            ARRAY_PUSH(left_over, each.number - 1);
        after_miss = missed;
        Slice line;
        if (each.number == lines->number || !lines_next(&each, &line))
            break;
        moves_find_in_line(line, &found);
    }
    free(moves);
}

void solution_file_read(Slice text, const char *name, Collection *pack)
{
    enum { ALLOWANCE = 1 << 28 };
    int count = pack->entries.count;
    Placer placer = {
        .pack = pack, .levels = NEW_ARRAY(GameOwner, count), .last = -1, .allowance = ALLOWANCE};
    for (int i = 0; i < count; i++)
        placer.levels[i].entry = &pack->entries.items[i];
    Ints left_over = {0};
    Lines lines = {.rest = text, .number = 1};
    for (Slice line; lines_next(&lines, &line);) {
        MovesInLine found = {.moves = line};
        if (line_is_moves(line) || moves_find_in_line(line, &found))
            place_paragraph(&placer, found.moves, &lines, &left_over);
    }
    bool used = placer.last >= 0;
    if (!used && count == 1) { /* its owner is plain, and `verify` can say what is wrong with it */
        int games = pack->entries.items[0].games.count;
        solution_file_read_whole(text, &pack->entries.items[0]);
        used = pack->entries.items[0].games.count > games;
        left_over.count = 0;
    }
    if (!used)
        collection_note_unused(pack, label(_("%s, which solves no level"), name).text);
    for (int i = 0; used && i < left_over.count; i++)
        collection_note_unused(
            pack, label(_("line %d of %s, which solves no level"), left_over.items[i], name).text);
    for (int i = 0; i < count; i++)
        sok_position_free(&placer.levels[i].start);
    free(placer.levels);
    ARRAY_FREE(&left_over);
}

void solution_file_read_whole(Slice text, Entry *entry)
{
    Text moves = {0};
    for (Slice line; slice_next_line(&text, &line);) {
        line = slice_trim(line);
        if (slice_has_only(line, "lurdLURD0123456789()[]{}* \t"))
            text_add_bytes(&moves, line.data, line.length);
    }
    if (line_is_moves(text_slice(&moves)))
        entry_add_game(entry, "Solution", moves.data);
    text_free(&moves);
}
