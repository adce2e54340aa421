/* What a frame costs in the real window at 1920 × 1080. The argument is a huge pack. */
#include "samples.h"

#include "base/files.h"
#include "render/skin_shelf.h"
#include "ui/main/launch.h"
#include "ui/main/loop.h"
#include "ui/shell/current_skin.h"

static void resize(App *app, int width, int height)
{
    SDL_SetWindowSize(app->window.handle, width, height);
    app_redraw(app);
    loop_turn(app, false);
}

static App *start(const char *file)
{
    Error error;
    App *app = app_new(&(Launch){.file = file}, &error);
    if (!app) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    SDL_SetWindowPosition(app->window.handle, 0, 0);
    resize(app, 1920, 1080);
    return app;
}

static void frame_after(App *app, Input input)
{
    loop_input(app, input);
    loop_turn(app, false);
}

int main(int argc, char **argv)
{
    char *hall = strewn_hall(50);
    file_write("hall.sok", slice_of(hall), NULL);
    free(hall);
    App *app = start("hall.sok");
    Samples samples = {0};
    for (int i = 0; i < 200; i++)
        TIMED(&samples, frame_after(app, (Input){.action = i % 2 ? ACTION_UP : ACTION_DOWN}));
    report("a step and its frame, 50 x 50", &samples, "ms");

    Strings skins = skin_list();
    for (int i = 0; i < 5 * skins.count; i++)
        TIMED(&samples, current_skin_use(app, skins.items[(i + 1) % skins.count]), loop_draw(app));
    report("a change of skin and its frame", &samples, "ms");
    strings_free(&skins);

    for (int i = 0; i < 100; i++)
        TIMED(&samples, resize(app, 1920 - 12 * i, 1080 - 6 * i));
    report("a resize and its frame", &samples, "ms");
    app_free(app);
    if (argc < 2)
        return 0;

    TIMED(&samples, app = start(argv[1]), frame_after(app, (Input){.action = ACTION_CHOOSE_LEVEL}));
    report("from launch to level select on the huge pack", &samples, "ms");
    app->ui.mouse_x = app->ui.mouse_y = 500;
    for (int i = 0; i < 300; i++)
        TIMED(&samples, frame_after(app, (Input){.wheel = -1}));
    report("scrolling it a notch each frame", &samples, "ms");
    app_free(app);
}
