#include "ui/arcade/arcade_game.h"

#include <inttypes.h>
#include <math.h>

Label arcade_score_key(const Settings *settings, const ArcadeGame *game, const Scene *scene)
{
    return label("%s %" PRIx64 " %d %d", game->name, scene ? string_hash(scene->rows) : 0,
                 settings->values[SETTING_ARCADE_SPEED], settings->values[game->option]);
}

SDL_Point arcade_between(const Placement *placement, const SokGrid *grid, int from, int to,
                         double progress)
{
    SDL_Rect a = board_cell_rect(placement, grid, from), b = board_cell_rect(placement, grid, to);
    return (SDL_Point){a.x + (int)lround((b.x - a.x) * progress),
                       a.y + (int)lround((b.y - a.y) * progress)};
}
