#include "ui/screens/title/errand.h"

#include "render/board.h"

#include <math.h>

static const double seconds_to_look = 0.5, seconds_a_step = 0.26, seconds_to_cheer = 1.6;

typedef struct {
    const char *board, *moves;
} Script;

/* After the first, the other two take turns. Each starts where the last one ended. */
static const Script scripts[] = {
    {.board = "#########\n"
              "#       #\n"
              "#@$   . #\n"
              "#########\n",
     .moves = "RRRR"},
    {.board = "#########\n"
              "#       #\n"
              "# .  @$ #\n"
              "#########\n",
     .moves = "urrdLLLL"},
    {.board = "#########\n"
              "#       #\n"
              "# $@  . #\n"
              "#########\n",
     .moves = "ulldRRRR"},
};

static const Script *script_for(int number)
{
    return &scripts[number ? 2 - number % 2 : 0];
}

static double seconds_to_do(int number)
{
    return seconds_to_look + seconds_a_step * (double)strlen(script_for(number)->moves);
}

void errand_follow(Errand *errand, const Motion *motion)
{
    double now = motion_seconds(motion);
    if (now < errand->began) /* reduced motion has put the clock back */
        *errand = (Errand){0};
    bool is_over = now >= errand->began + seconds_to_do(errand->number) + seconds_to_cheer;
    bool has_time = motion->rests_at - motion->read_at > seconds_to_do(errand->number + 1);
    if (is_over && has_time)
        *errand = (Errand){.number = errand->number + 1, .began = now};
}

/* Plays the moves that have begun after so many steps, and returns how the last one looks. */
static Stride play_steps(SokPosition *position, const char *moves, double steps)
{
    Stride stride = {.facing = SOK_DOWN};
    for (int i = 0; moves[i] && i < steps; i++) {
        SokDirection direction = sok_move_direction(moves[i]);
        bool pushing = sok_position_step(position, direction) == SOK_STEP_PUSH;
        Pose walk = i % 2 ? POSE_WALK_1 : POSE_WALK_2;
        stride = (Stride){.facing = direction,
                          .pose = pushing ? POSE_PUSH : walk,
                          .lag = i + 1 - steps,
                          .pushing = pushing};
    }
    return stride;
}

void errand_draw(const Errand *errand, App *app, Rect rect)
{
    if (app->canvas.dry)
        return;
    const Script *script = script_for(errand->number);
    double now = motion_seconds(&app->motion), sets_off = errand->began + seconds_to_look,
           arrives = errand->began + seconds_to_do(errand->number);
    SokPosition position = sok_position_from_text(script->board);
    Stride stride = play_steps(&position, script->moves, (now - sets_off) / seconds_a_step);
    if (now < arrives)
        motion_next_frame(&app->motion, MAX(sets_off - now, 0));
    else
        stride = (Stride){.facing = SOK_DOWN, .pose = POSE_CHEER, .since = llround(arrives * 1000)};

    /* The box keeps one look, wherever it stands. */
    int *homes = NEW_ARRAY(int, position.grid.size);
    stride.homes = homes;

    Placement placement =
        board_fit(app->tiles, &position.grid, canvas_pixels(&app->canvas, rect), 0);
    Target target = {.renderer = app->window.renderer, .clock = &app->motion.clock};
    /* A pattern must fill the window, and its props would then stand behind the menu. */
    placement.bare = picture_exists(skin_picture(app->skin, SPRITE_BACKGROUND));
    if (placement.bare)
        placement.area = canvas_pixels(&app->canvas, app->ui.screen);
    board_draw_ground(app->tiles, target, &placement, &position.grid);
    board_draw_pieces(app->tiles, &placement, &position, stride);
    free(homes);
    sok_position_free(&position);
}
