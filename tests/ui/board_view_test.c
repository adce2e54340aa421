#include "support/driver.h"
#include "ui/board/board_view.h"

#define ROOM "#######\n#@$.$.#\n#######\n"

typedef struct {
    App *app;
    SokGame *game;
    BoardView view;
} Scene;

/* The player has just pushed a box onto a goal. */
static Scene deliver(bool reduced_motion, bool jumps)
{
    Scene scene = {
        .app = driver_start((Launch){.skin = SKIN_DEFAULT, .file = put_file("room.sok", ROOM)}),
        .game = sok_game_new(level_of(ROOM))};
    scene.app->settings.values[SETTING_REDUCED_MOTION] = reduced_motion;
    scene.app->skin->jumps = jumps;
    loop_draw(scene.app);
    scene.app->canvas.dry = false;
    board_view_start(&scene.view, scene.game);
    sok_game_step(scene.game, SOK_RIGHT);
    return scene;
}

/* Whether the board asks for more frames, once the player has finished his step. */
static bool celebrates(Scene *scene)
{
    App *app = scene->app;
    do {
        app->now += 0.01;
        board_view_follow(&scene->view, app, scene->game, 0);
    } while (!scene->view.at_rest);
    board_view_draw_ground(&scene->view, app, (Rect){.w = 280, .h = 120});
    app->stale = false;
    board_view_draw_pieces(&scene->view, app);
    return app->stale;
}

static void scene_free(Scene *scene)
{
    board_view_free(&scene->view);
    sok_game_free(scene->game);
    app_free(scene->app);
}

TEST(a_delivery_is_celebrated_for_a_moment_whether_pieces_slide_or_jump)
{
    for (int jumps = 0; jumps < 2; jumps++) {
        Scene scene = deliver(false, jumps);
        assert_true(celebrates(&scene));
        scene.app->now += 1;
        assert_false(celebrates(&scene));
        scene_free(&scene);
    }
}

TEST(an_undo_ends_the_celebration)
{
    Scene scene = deliver(false, false);
    assert_true(celebrates(&scene));
    sok_game_undo(scene.game);
    assert_false(celebrates(&scene));
    scene_free(&scene);
}

TEST(nothing_is_celebrated_with_reduced_motion)
{
    Scene scene = deliver(true, false);
    assert_false(celebrates(&scene));
    scene_free(&scene);
}
