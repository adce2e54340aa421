#include "ui/parts/history.h"

bool history_travel(SokGame *game, Action action)
{
    switch (action) {
    case ACTION_UNDO:
        sok_game_undo(game);
        break;
    case ACTION_REDO:
        sok_game_redo(game);
        break;
    case ACTION_UNDO_PUSH:
        sok_game_undo_push(game);
        break;
    case ACTION_REDO_PUSH:
        sok_game_redo_push(game);
        break;
    case ACTION_FIRST:
        sok_game_seek(game, 0);
        break;
    case ACTION_LAST:
        sok_game_seek(game, INT32_MAX);
        break;
    default:
        return false;
    }

    return true;
}
