#include "ui/screens/title/keeper_demo.h"

#include "render/board/board.h"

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

void keeper_demo_follow(KeeperDemo *keeper_demo, const Motion *motion)
{
    double now = motion_seconds(motion);
    if (now < keeper_demo->began) /* reduced motion has put the clock back */
        *keeper_demo = (KeeperDemo){0};
    bool is_over =
        now >= keeper_demo->began + seconds_to_do(keeper_demo->number) + seconds_to_cheer;
    bool has_time = motion->rests_at - motion->read_at > seconds_to_do(keeper_demo->number + 1);
    if (is_over && has_time)
        *keeper_demo = (KeeperDemo){.number = keeper_demo->number + 1, .began = now};
}

/* Plays the moves that have begun after so many steps, and returns how the last one looks. */
static PlayerMotion play_steps(SokPosition *position, const char *moves, double steps)
{
    PlayerMotion stride = {.facing = SOK_DOWN};
    for (int i = 0; moves[i] && i < steps; i++) {
        SokDirection direction = sok_move_direction(moves[i]);
        bool pushing = sok_position_step(position, direction) == SOK_STEP_PUSH;
        Pose walk = i % 2 ? POSE_WALK_1 : POSE_WALK_2;
        stride = (PlayerMotion){.facing = direction,
                                .pose = pushing ? POSE_PUSH : walk,
                                .lag = i + 1 - steps,
                                .pushing = pushing};
    }
    return stride;
}

void keeper_demo_draw(const KeeperDemo *keeper_demo, App *app, Rect rect)
{
    if (app->canvas.dry)
        return;
    const Script *script = script_for(keeper_demo->number);
    double now = motion_seconds(&app->motion), sets_off = keeper_demo->began + seconds_to_look,
           arrives = keeper_demo->began + seconds_to_do(keeper_demo->number);
    SokPosition position = sok_position_from_text(script->board);
    PlayerMotion stride = play_steps(&position, script->moves, (now - sets_off) / seconds_a_step);
    if (now < arrives)
        motion_next_frame(&app->motion, MAX(sets_off - now, 0));
    else
        stride = (PlayerMotion){
            .facing = SOK_DOWN, .pose = POSE_CHEER, .since = llround(arrives * 1000)};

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
