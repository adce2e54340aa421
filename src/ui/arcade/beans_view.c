#include "ui/arcade/beans_view.h"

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

static Figure player_figure(const Beans *beans, const Skin *skin, const Placement *placement,
                            double progress)
{
    Walker player = beans->player;
    Pose pose = progress < 0.5 ? POSE_WALK_1 : POSE_WALK_2;
    if (player.cell == player.previous || progress >= 1)
        pose = beans->round.phase == PHASE_WON ? POSE_CHEER : POSE_STAND;
    Figure figure = figure_of_player(skin, player.facing, pose, false);
    return arcade_place(figure, placement, &beans->round.grid, player.previous, player.cell,
                        progress);
}

static int player_cell(const Round *round)
{
    return ((const Beans *)round)->player.cell;
}

static void draw(const Round *round, const Stage *stage, double progress)
{
    Tiles *tiles = stage->tiles;
    const Placement *placement = &stage->placement;
    const Beans *beans = (const Beans *)round;
    const SokGrid *grid = &round->grid;
    for (int cell = 1; cell < grid->size; cell++)
        if (beans->has_bean[cell] || (cell == round->eaten && progress < 0.7))
            arcade_draw_food(tiles, placement, grid, SPRITE_BEAN, cell);
    Figures figures = {0};
    ARRAY_PUSH(&figures, player_figure(beans, tiles_skin(tiles), placement, progress));
    for (int i = 0; i < beans->monsters.count; i++) {
        Walker monster = beans->monsters.items[i];
        Figure figure = {.sprite = SPRITE_MONSTER, .seed = (uint32_t)i};
        ARRAY_PUSH(&figures,
                   arcade_place(figure, placement, grid, monster.previous, monster.cell, progress));
    }
    board_draw_figures(tiles, placement, grid, &figures);
    ARRAY_FREE(&figures);
}

const ArcadeGame beans_game = {
    .name = N_("Beans"),
    .instructions = N_("Eat every bean, and keep away from the monsters."),
    .controls = N_("Steer with the arrows, or click where to run."),
    .world = "world-cellar",
    .tick_seconds = {0.5, 0.28, 0.17},
    .option = SETTING_MONSTERS_CHASE,
    .any_key_pauses = false,
    .follows_drags = true,
    .start = start,
    .end = end,
    .steer = beans_steer,
    .point = beans_send,
    .tick = beans_tick,
    .draw = draw,
    .player_cell = player_cell,
};
