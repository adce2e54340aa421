#include "ui/screens/chapter/demonstration.h"

#include "render/board/board.h"
#include "render/board/box_homes.h"
#include "ui/board/board_view.h"

#include <math.h>

static const double pause_before = 0.7, pause_after = 1.2, longest_walk = 5, slowest_step = 0.28;

static double seconds_for_step(const Example *example)
{
    return MIN(longest_walk / (double)strlen(example->solution), slowest_step);
}

static bool is_playing(const Demonstration *demonstration, const App *app)
{
    const Example *example = demonstration->example;
    double walk = seconds_for_step(example) * (double)strlen(example->solution);
    return !app_setting(app, SETTING_REDUCED_MOTION) && demonstration->began > 0 &&
           app->now < demonstration->began + pause_before + walk + pause_after;
}

void demonstration_play(Demonstration *demonstration, App *app)
{
    if (!is_playing(demonstration, app))
        demonstration->began = app->now;
}

/* On the edge that the box is about to cross. */
static void draw_arrow(App *app, Rect player, SokDirection direction)
{
    Rect disc = centred(player, round(player.w * 0.46), round(player.w * 0.46));
    disc.x += 1.6 * player.w * sok_direction_x(direction);
    disc.y += 1.6 * player.h * sok_direction_y(direction);
    Ui *ui = &app->ui;
    canvas_fill(ui->canvas, inset(disc, -2, -2), disc.w / 2 + 2, ui->colors[COLOR_TEXT]);
    canvas_fill(ui->canvas, disc, disc.w / 2, ui->colors[COLOR_PANEL]);
    canvas_icon(ui->canvas, action_info(ACTION_LEFT + direction)->icon, disc, disc.w * 0.9,
                ui->colors[COLOR_TEXT]);
}

void demonstration_draw(const Demonstration *demonstration, App *app, Rect area)
{
    if (app->canvas.dry)
        return;
    const Example *example = demonstration->example;
    bool playing = is_playing(demonstration, app);
    SokDirection telling = sok_move_direction(example->solution[example->telling_move]);
    int moves = example->telling_move;
    PlayerMotion stride = {.facing = telling, .pose = POSE_PUSH};
    if (playing) {
        double steps = (app->now - demonstration->began - pause_before) / seconds_for_step(example);
        steps = CLAMP(steps, 0, (double)strlen(example->solution));
        moves = (int)ceil(steps);
        stride = stride_after(example->solution, app->skin->jumps ? moves : steps);
        app_redraw(app);
    }
    SokPosition position = sok_position_from_text(example->board);
    for (int i = 0; i < moves; i++)
        sok_move_redo(&position, example->solution[i], false);
    int *homes = box_homes_after(&position, example->solution, moves, false);
    stride.homes = homes;

    Placement placement =
        board_fit(app->tiles, &position.grid, canvas_pixels(&app->canvas, area), 0);
    placement.bare = true; /* props would stand outside the card */
    board_draw_ground(app->tiles,
                      (Target){.renderer = app->window.renderer, .clock = &app->motion.clock},
                      &placement, &position.grid);
    board_draw_pieces(app->tiles, &placement, &position, stride);
    if (!playing) {
        SDL_Rect player = board_cell_rect(&placement, &position.grid, position.player);
        draw_arrow(app, canvas_logical(&app->canvas, player), telling);
    }
    free(homes);
    sok_position_free(&position);
}
