#include "edit/redrawn_level.h"

#include "core/puzzle.h"
#include "formats/model/saved_moves.h"

enum { NO_SYMMETRY = -1 };

bool note_measures_board(Slice line)
{
    return slice_starts_with_nocase(line, "Par:") ||
           slice_starts_with_nocase(line, "Computed rating:");
}

static int symmetry_between(const Entry *original, const Entry *redrawn)
{
    if (original->error || redrawn->error)
        return NO_SYMMETRY;
    for (int symmetry = 0; symmetry < SOK_BOARD_SYMMETRIES; symmetry++) {
        char *turned = sok_board_transform(original->board, symmetry);
        bool same = string_equals(turned, redrawn->board);
        free(turned);
        if (same)
            return symmetry;
    }
    return NO_SYMMETRY;
}

static bool plays_alike(const char *notation, const SokLevel *before, const SokLevel *after)
{
    SavedMoves moves;
    if (!before || !after || !saved_moves_parse(notation, &moves, NULL))
        return false;
    SokOutcome was = saved_moves_replay(&moves, &before->start, NULL);
    SokOutcome is = saved_moves_replay(&moves, &after->start, NULL);
    saved_moves_free(&moves);
    return is.verdict != SOK_VERDICT_ILLEGAL && is.verdict == was.verdict &&
           is.pushes == was.pushes;
}

static char *notes_without_measures(const char *notes)
{
    Text kept = {0};
    for (Slice rest = slice_of(notes), line; slice_next_line(&rest, &line);)
        if (!note_measures_board(line))
            text_add_format(&kept, "%s%.*s", kept.length ? "\n" : "", (int)line.length, line.data);
    return kept.data;
}

/* A board that was only turned or mirrored keeps all its games, turned with it, and its measures.
 * After any other change a game stays only if it still plays as it did.
 *
 *     #@$.#  R      mirrored      #.$@#  L
 */
Entry entry_redrawn(const Entry *original, const char *board)
{
    if (string_equals(original->board, board))
        return entry_copy(original);
    Entry entry = entry_new(board, original->title);
    int symmetry = symmetry_between(original, &entry);
    entry.author = string_copy(original->author);
    entry.notes = symmetry == NO_SYMMETRY ? notes_without_measures(original->notes)
                                          : string_copy(original->notes);
    SokLevel *before = entry_level(original, NULL), *after = entry_level(&entry, NULL);
    for (int i = 0; i < original->games.count; i++) {
        const SavedGame *game = &original->games.items[i];
        if (symmetry == NO_SYMMETRY && !plays_alike(game->moves, before, after))
            continue;
        entry_add_game(&entry, game->title, game->moves);
        ARRAY_LAST(&entry.games).notes = string_copy(game->notes);
        if (symmetry != NO_SYMMETRY)
            sok_moves_turn(ARRAY_LAST(&entry.games).moves, symmetry);
    }
    sok_level_free(before);
    sok_level_free(after);
    return entry;
}
