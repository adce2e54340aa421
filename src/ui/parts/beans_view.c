#include "ui/parts/beans_view.h"

#include "arcade/beans.h"

static Round *start(const Scene *scene, bool chase, uint64_t seed)
{
    Beans *beans = NEW(Beans);
    *beans = beans_new(scene, chase, seed);
    return &beans->round;
}

static void end(Round *round)
{
    beans_free((Beans *)round);
    free(round);
}

static void steer(Round *round, SokDirection direction)
{
    beans_steer((Beans *)round, direction);
}

static void tick(Round *round)
{
    beans_tick((Beans *)round);
}

static void draw(const Round *round, Tiles *tiles, const Placement *placement, double progress)
{
    const Beans *beans = (const Beans *)round;
    const SokGrid *grid = &round->grid;
    for (int cell = 1; cell < grid->size; cell++) {
        SDL_Rect at = board_cell_rect(placement, grid, cell);
        if (beans->has_bean[cell] || (cell == round->eaten && progress < 0.7))
            tiles_draw(tiles, SPRITE_BEAN, at.x, at.y);
    }
    Runner player = beans->player;
    Pose pose = player.cell == player.previous || progress >= 1 ? POSE_STAND
                : progress < 0.5                                ? POSE_WALK_1
                                                                : POSE_WALK_2;
    SDL_Point at = arcade_between(placement, grid, player.previous, player.cell, progress);
    tiles_draw_player(tiles, player.facing, pose, false, at.x, at.y);
    for (int i = 0; i < beans->monsters.count; i++) {
        at = arcade_between(placement, grid, beans->monsters.items[i].previous,
                            beans->monsters.items[i].cell, progress);
        tiles_draw(tiles, SPRITE_MONSTER, at.x, at.y);
    }
}

const ArcadeGame beans_game = {
    .name = N_("Beans"),
    .instructions = N_("Eat every bean, and keep away from the monsters."),
    .tick_seconds = {0.5, 0.28, 0.17},
    .option = SETTING_MONSTERS_CHASE,
    .any_key_pauses = false,
    .start = start,
    .end = end,
    .steer = steer,
    .tick = tick,
    .draw = draw,
};
