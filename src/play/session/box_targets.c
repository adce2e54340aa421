#include "play/session/box_targets.h"

#include "play/campaign/chapters.h"

bool boxes_go_straight(const Session *session)
{
    return session->pack && chapter_of(session->pack->id) != NO_CHAPTER &&
           !session->standing.solved;
}

static int pushes_to(SokRoutes *routes, int cell)
{
    char *letters = sok_routes_path(routes, cell);
    int pushes = 0;
    for (const char *c = string_or(letters, ""); *c; c++)
        pushes += sok_move_is_push(*c);
    free(letters);
    return pushes;
}

bool *box_targets(const Session *session, SokRoutes *routes, int box)
{
    const SokGrid *grid = &sok_game_position(session->now.game)->grid;
    bool *targets = NEW_ARRAY(bool, grid->size);
    if (!boxes_go_straight(session)) {
        for (int cell = 0; cell < grid->size; cell++)
            targets[cell] = sok_routes_reach(routes, cell);
        return targets;
    }
    /* A route is straight if it takes no more pushes than its end is cells away. */
    SOK_EACH_DIRECTION (direction) {
        int offset = sok_grid_offset(grid, direction);
        for (int away = 1; pushes_to(routes, box + away * offset) == away; away++)
            targets[box + away * offset] = true;
    }
    return targets;
}
