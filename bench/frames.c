/* What a frame costs in the real window at 1920 × 1080. The argument is a huge pack. */
#include "samples.h"

#include "base/files.h"
#include "skin/load/skin_finder.h"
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

/* Frames side by side, each with a disc in another place. Outside it a piece is transparent. */
static void write_strip(const char *name, SDL_Rect frame, int frames, bool opaque)
{
    SDL_Surface *strip = pixels_new(frame.w * frames, frame.h);
    for (int y = 0; y < strip->h; y++) {
        for (int x = 0; x < strip->w; x++) {
            int across = x % frame.w - frame.w / 2, down = y - frame.h / 2 - x / frame.w;
            bool inside = 4 * (across * across + down * down) < frame.w * frame.w;
            *pixel_at(strip, x, y) = (Pixel){.r = (Uint8)(x / 8),
                                             .g = (Uint8)(y / 4),
                                             .b = inside ? 200 : 60,
                                             .a = inside || opaque ? 255 : 0};
        }
    }
    picture_save_png(strip, label("lively/%s.png", name).text, NULL);
    SDL_FreeSurface(strip);
}

/* Everything moves, the ground has variants, the pieces are tall, and there is a backdrop. */
static void write_lively_skin(void)
{
    enum { FRAMES = 8 };
    static const char *const ground[] = {"floor", "floor-2", "floor-3", "wall", "wall-2", "goal"};
    static const char *const standing[] = {"box", "box-on-goal", "player", "prop", "prop-2"};
    folder_make("lively", NULL);
    Text ini = {0};
    text_add(&ini, "[animation]\n");
    for (int i = 0; i < COUNT_OF(ground); i++)
        text_add(&ini, label("%s = %d 12\n", ground[i], FRAMES).text);
    for (int i = 0; i < COUNT_OF(standing); i++)
        text_add(&ini, label("%s = %d 12\n", standing[i], FRAMES).text);
    file_write("lively/skin.ini", slice_of(text_string(&ini)), NULL);
    text_free(&ini);
    for (int i = 0; i < COUNT_OF(ground); i++)
        write_strip(ground[i], (SDL_Rect){.w = 64, .h = 64}, FRAMES, true);
    for (int i = 0; i < COUNT_OF(standing); i++)
        write_strip(standing[i], (SDL_Rect){.w = 64, .h = 96}, FRAMES, false);
    write_strip("backdrop", (SDL_Rect){.w = 1920, .h = 1080}, 1, true);
}

static void time_lively_skin(App *app)
{
    write_lively_skin();
    Samples samples = {0};
    for (int i = 0; i < 10; i++)
        TIMED(&samples, current_skin_use(app, "./lively"), loop_draw(app));
    report("a change to an animated skin with a backdrop", &samples, "ms");
    for (int i = 0; i < 200; i++) {
        app->motion.clock.milliseconds += 50;
        TIMED(&samples, loop_draw(app));
    }
    report("a frame of it, 50 x 50", &samples, "ms");
    for (int i = 0; i < 50; i++)
        TIMED(&samples, resize(app, 1920 - 24 * i, 1080 - 12 * i));
    report("a resize of it", &samples, "ms");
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
    resize(app, 1920, 1080);
    time_lively_skin(app);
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
