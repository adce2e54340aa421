/* Any text is read as moves or refused, and is safe to restore as a saved game. */
#include "core/moves.h"
#include "core/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *notation = slice_copy((Slice){(const char *)data, size});
    Level *level = level_new("#######\n#     #\n# @$$ #\n#  .. #\n#######\n", NULL);
    int current = 0;
    char *letters = moves_parse(notation, &current, NULL);
    if (letters && ((size_t)current > strlen(letters) ||
                    (size_t)moves_replay(&level->start, letters).moves > strlen(letters)))
        abort();
    Game *game = game_new(level);
    game_restore(game, notation);
    game_redo(game);
    while (game_undo(game)) {
    }
    if (game_moves(game) || game_position(game)->player != level->start.player)
        abort();
    game_free(game);
    free(letters);
    level_free(level);
    free(notation);
    return 0;
}
