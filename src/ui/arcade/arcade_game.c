#include "ui/arcade/arcade_game.h"

#include <inttypes.h>
#include <math.h>

Label arcade_score_key(const Settings *settings, const ArcadeGame *game, const Scene *scene)
{
    return label("%s %" PRIx64 " %d %d", game->name, scene ? string_hash(scene->rows) : 0,
                 settings->values[SETTING_ARCADE_SPEED], settings->values[game->option]);
}

Figure arcade_place(Figure figure, const Placement *placement, const SokGrid *grid, int from,
                    int to, double progress)
{
    SDL_Rect a = board_cell_rect(placement, grid, from), b = board_cell_rect(placement, grid, to);
    figure.x = a.x + (int)lround((b.x - a.x) * progress);
    figure.y = a.y + (int)lround((b.y - a.y) * progress);
    return figure;
}

void arcade_draw_food(Tiles *tiles, const Placement *placement, const SokGrid *grid, Sprite sprite,
                      int cell)
{
    SDL_Rect at = board_cell_rect(placement, grid, cell);
    Figure food = {.sprite = sprite, .seed = sprite_variant_seed(cell, 0), .x = at.x, .y = at.y};
    tiles_draw_figure(tiles, &food);
}
