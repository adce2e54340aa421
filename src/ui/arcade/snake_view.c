#include "ui/arcade/snake_view.h"

#include "arcade/snake.h"

static Round *start(const Scene *scene, bool small, uint64_t seed)
{
    (void)scene;
    Snake *snake = NEW(Snake);
    *snake = snake_new(small ? SNAKE_SMALL_FIELD : SNAKE_LARGE_FIELD, seed);
    return &snake->round;
}

static void end(Round *round)
{
    snake_free((Snake *)round);
    free(round);
}

/* Draws a part of the snake `back` cells behind its head. */
static void draw_part(const Snake *snake, Tiles *tiles, const Placement *placement, Figure part,
                      double back)
{
    const Ints *body = &snake->body;
    int index = MIN((int)back, body->count - 1), cell = body->items[index];
    int behind = index + 1 < body->count ? body->items[index + 1]
                 : snake->vacated        ? snake->vacated
                                         : cell;
    part = arcade_place(part, placement, &snake->round.grid, cell, behind, back - index);
    tiles_draw_figure(tiles, &part);
}

static void draw(const Round *round, Tiles *tiles, const Placement *placement, double progress)
{
    enum { RINGS_A_CELL = 3 };
    const Snake *snake = (const Snake *)round;
    int food = round->eaten && progress < 0.7 ? round->eaten : snake->food;
    if (food)
        arcade_draw_food(tiles, placement, &round->grid, SPRITE_FOOD, food);
    double lag = snake->vacated ? 1 - progress : 0;
    for (int ring = (snake->body.count - 1) * RINGS_A_CELL; ring > 0; ring--)
        draw_part(snake, tiles, placement,
                  (Figure){.sprite = SPRITE_SNAKE_BODY, .seed = (uint32_t)ring},
                  lag + (double)ring / RINGS_A_CELL);
    int turns = ((int)snake->facing - SOK_RIGHT + SOK_DIRECTION_COUNT) % SOK_DIRECTION_COUNT;
    draw_part(snake, tiles, placement, (Figure){.sprite = SPRITE_SNAKE_HEAD, .turns = turns}, lag);
    /* The snake lies flat with its head on top, so only tall walls are left to stand. */
    board_draw_figures(tiles, placement, &round->grid, &(Figures){0});
}

const ArcadeGame snake_game = {
    .name = N_("Snake"),
    .instructions = N_("Eat to grow. Do not run into a wall, or into yourself."),
    .controls = N_("Steer with the arrows, or click on the side to turn to."),
    .world = "world-meadow",
    .tick_seconds = {0.3, 0.16, 0.09},
    .option = SETTING_SMALL_FIELD,
    .any_key_pauses = true,
    .start = start,
    .end = end,
    .steer = snake_steer,
    .point = snake_steer_toward,
    .tick = snake_tick,
    .draw = draw,
};
