#include "ui/screens/title/keeper_demo.h"

#include "render/board/board.h"
#include "ui/board/board_view.h"

#include <math.h>

static const double seconds_to_look = 0.5, seconds_a_step = 0.26, seconds_to_cheer = 1.6;

typedef struct {
    const char *board, *moves;
} DemoScript;

/* After the first, the other two take turns. Each starts where the last one ended. */
static const DemoScript scripts[] = {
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

static const DemoScript *script_for(int number)
{
    return &scripts[number ? 2 - number % 2 : 0];
}

static double seconds_to_do(int number)
{
    return seconds_to_look + seconds_a_step * (double)strlen(script_for(number)->moves);
}

void keeper_demo_follow(KeeperDemo *demo, const Motion *motion)
{
    double now = motion_seconds(motion);
    if (now < demo->began) /* reduced motion has put the clock back */
        *demo = (KeeperDemo){0};
    bool is_over = now >= demo->began + seconds_to_do(demo->number) + seconds_to_cheer;
    bool has_time = motion->rests_at - motion->read_at > seconds_to_do(demo->number + 1);
    if (is_over && has_time)
        *demo = (KeeperDemo){.number = demo->number + 1, .began = now};
}

void keeper_demo_draw(const KeeperDemo *demo, App *app, Rect rect)
{
    if (app->canvas.dry)
        return;
    const DemoScript *script = script_for(demo->number);
    double now = motion_seconds(&app->motion), sets_off = demo->began + seconds_to_look,
           arrives = demo->began + seconds_to_do(demo->number);
    SokPosition position = sok_position_from_text(script->board);
    double steps = (now - sets_off) / seconds_a_step;
    for (int i = 0; script->moves[i] && i < steps; i++)
        sok_move_redo(&position, script->moves[i], false);
    PlayerMotion stride =
        stride_after(script->moves, now < arrives ? steps : (double)strlen(script->moves));
    if (now < arrives)
        motion_next_frame(&app->motion, MAX(sets_off - now, 0));
    else
        stride.since = llround(arrives * 1000);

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
