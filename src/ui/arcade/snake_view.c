#include "ui/arcade/snake_view.h"

#include "arcade/snake.h"

#include <math.h>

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

static int player_cell(const Round *round)
{
    return ((const Snake *)round)->body.items[0];
}

/* The snake as it lies between two ticks. Lengths are in cells. */
typedef struct {
    const Snake *snake;
    const Stage *stage;
    double lag; /* of the head, behind its cell */
    double length;
} Spine;

/* On the line through the middles of its cells, `back` from the head. */
static Figure on_track(const Spine *spine, double back)
{
    const Snake *snake = spine->snake;
    const Ints *body = &snake->body;
    back += spine->lag;
    int index = MIN((int)back, body->count - 1), cell = body->items[index];
    int behind = index + 1 < body->count ? body->items[index + 1]
                 : snake->vacated        ? snake->vacated
                                         : cell;
    return arcade_place((Figure){0}, &spine->stage->placement, &snake->round.grid, cell, behind,
                        back - index);
}

/* A square of that many pixels on the spine. The mean of the track nearby rounds the bends. */
static SDL_Rect on_spine(const Spine *spine, double back, int side)
{
    enum { EACH_WAY = 3, SAMPLES = 2 * EACH_WAY + 1 };
    double reach = CLAMP(MIN(back, spine->length - back), 0, 0.5), x = 0, y = 0;
    for (int i = -EACH_WAY; i <= EACH_WAY; i++) {
        Figure place = on_track(spine, back + reach * i / EACH_WAY);
        x += place.x;
        y += place.y;
    }
    int margin = (spine->stage->placement.tile - side) / 2;
    return (SDL_Rect){(int)lround(x / SAMPLES) + margin, (int)lround(y / SAMPLES) + margin, side,
                      side};
}

/* Discs from the tail to the head, so close that they make one body, less a rim of some pixels. */
static void draw_body(const Spine *spine, int rim, SDL_Color color)
{
    static const double girth = 0.74, tip = 0.24, tail_length = 1.4, discs_a_cell = 8;
    Canvas *canvas = spine->stage->canvas;
    int tile = spine->stage->placement.tile;
    bool square = tiles_skin(spine->stage->tiles)->pixel_art;
    for (double from_tip = 0; from_tip < spine->length;) {
        double tapering = 1 - MIN(from_tip / tail_length, 1);
        double width = girth - (girth - tip) * tapering * tapering;
        int side = tile - 2 * (int)lround(tile * (1 - width) / 2) - 2 * rim;
        Rect disc = canvas_logical(canvas, on_spine(spine, spine->length - from_tip, side));
        if (side > 0)
            canvas_fill(canvas, disc, square ? 0 : disc.w / 2, color);
        from_tip += width / discs_a_cell;
    }
}

static SDL_Color mean_color(const Picture *picture)
{
    enum { SIDE = 8 };
    SDL_Surface *small = picture_draw(picture, SIDE, true, true);
    int red = 0, green = 0, blue = 0, weight = 1;
    for (const Pixel *pixel = pixels_begin(small); pixel < pixels_end(small); pixel++) {
        red += pixel->r * pixel->a;
        green += pixel->g * pixel->a;
        blue += pixel->b * pixel->a;
        weight += pixel->a;
    }
    SDL_FreeSurface(small);
    return (SDL_Color){(Uint8)(red / weight), (Uint8)(green / weight), (Uint8)(blue / weight),
                       SDL_ALPHA_OPAQUE};
}

/* The skin's picture of the body gives the snake its colour, and runs down its back. */
static void draw_snake(const Spine *spine)
{
    const Stage *stage = spine->stage;
    int tile = stage->placement.tile, marking = MAX(tile / 2, 1);
    SDL_Color color = mean_color(skin_picture(tiles_skin(stage->tiles), SPRITE_SNAKE_BODY));
    draw_body(spine, 0, color_mix(color, pixels_rgb(0), 0.4));
    draw_body(spine, MAX(tile / 18, 1), color);
    SDL_RenderFlush(stage->canvas->renderer); /* the tiles may go straight to a surface */
    tiles_use(stage->tiles, stage->target, marking);
    for (int back = 1; back < spine->length - 0.5; back++) {
        SDL_Rect place = on_spine(spine, back, marking);
        tiles_draw_figure(stage->tiles, &(Figure){.sprite = SPRITE_SNAKE_BODY,
                                                  .seed = (uint32_t)back,
                                                  .x = place.x,
                                                  .y = place.y});
    }
    tiles_use(stage->tiles, stage->target, tile);
    Figure head = on_track(spine, 0);
    head.sprite = SPRITE_SNAKE_HEAD;
    head.turns =
        ((int)spine->snake->facing - SOK_RIGHT + SOK_DIRECTION_COUNT) % SOK_DIRECTION_COUNT;
    tiles_draw_figure(stage->tiles, &head);
}

static void draw(const Round *round, const Stage *stage, double progress)
{
    const Snake *snake = (const Snake *)round;
    int food = round->eaten && progress < 0.7 ? round->eaten : snake->food;
    if (food)
        arcade_draw_food(stage->tiles, &stage->placement, &round->grid, SPRITE_FOOD, food);
    double lag = snake->vacated ? 1 - progress : 0;
    draw_snake(&(Spine){.snake = snake,
                        .stage = stage,
                        .lag = lag,
                        .length = snake->body.count - 1 - (round->eaten ? lag : 0)});
    /* The snake lies flat with its head on top, so only tall walls are left to stand. */
    board_draw_figures(stage->tiles, &stage->placement, &round->grid, &(Figures){0});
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
    .player_cell = player_cell,
};
