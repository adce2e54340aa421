/* Any text is read as moves or refused, and is safe to restore as a saved game. */
#include "core/moves.h"
#include "base/text.h"
#include "core/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *notation = slice_copy((Slice){(const char *)data, size});
    SokLevel *level = sok_level_new("#######\n#     #\n# @$$ #\n#  .. #\n#######\n", NULL);
    int current = 0;
    char *letters = sok_moves_parse(notation, &current, NULL);
    if (letters && ((size_t)current > strlen(letters) ||
                    (size_t)sok_moves_replay(&level->start, letters).moves > strlen(letters)))
        abort();
    SokGame *game = sok_game_new(level);
    sok_game_restore(game, notation);
    sok_game_redo(game);
    while (sok_game_undo(game)) {
    }
    if (sok_game_moves(game) || sok_game_position(game)->player != level->start.player)
        abort();
    sok_game_free(game);
    free(letters);
    sok_level_free(level);
    free(notation);
    return 0;
}
