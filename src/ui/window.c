#include "ui/window.h"

#include "base/files.h"
#include "render/picture.h"
#include "ui/x11_title.h"

#include <math.h>

static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Boxman");
    int muted = system_mute_errors(); /* each driver that fails says so in its own way */
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    system_unmute_errors(muted);
    /* With no display SDL falls back to drivers that show nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = string_equals(driver, "offscreen") || string_equals(driver, "dummy");
    if (started && (!unseen || getenv("SDL_VIDEODRIVER")))
        return true;
    SDL_Quit();
    return error_set(
        error,
        _("there is no display to open a window on; the commands in boxman --help work without one"));
}

static bool create(Window *window, int width, int height, Uint32 flags, bool gpu)
{
    if (!gpu) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* or SDL loads OpenGL all the same */
    }
    window->handle = SDL_CreateWindow("Boxman", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      width, height, flags);
    if (window->handle)
        window->renderer =
            SDL_CreateRenderer(window->handle, -1, gpu ? SDL_RENDERER_ACCELERATED : 0);
    if (window->handle && !window->renderer)
        SDL_DestroyWindow(window->handle);
    return window->renderer;
}

static void set_icon(Window *window)
{
    char *path = path_shipped("boxman.svg");
    Text bytes = {0};
    Picture picture;
    if (file_read(path, &bytes, NULL) && picture_decode(slice_of(bytes.data), &picture, NULL)) {
        SDL_Surface *icon = picture_draw(&picture, 64, true, false);
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
        picture_free(&picture);
    }
    text_free(&bytes);
    free(path);
}

bool window_open(Window *window, int width, int height, bool full_screen, Error *error)
{

    *window = (Window){0};
    if (!start_video(error))
        return false;
    SDL_Rect display;
    if (SDL_GetDisplayUsableBounds(0, &display) == 0) {
        width = CLAMP(width, WINDOW_LEAST_WIDTH, display.w);
        height = CLAMP(height, WINDOW_LEAST_HEIGHT, display.h);
    }
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!(system_has_gpu() && create(window, width, height, flags, true)) &&
        !create(window, width, height, flags, false)) {
        error_set(error, _("the window cannot be opened (%s)"), SDL_GetError());
        SDL_Quit();
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    SDL_StopTextInput(); /* an input method would swallow W, A, S and D */
    set_icon(window);
    return true;
}

void window_close(Window *window)
{
    free(window->title);
    SDL_DestroyRenderer(window->renderer);
    SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

void window_set_title(Window *window, const char *title)
{
    if (string_equals(title, window->title))
        return;
    string_set(&window->title, title);
    if (!x11_title_set(window->handle, title))
        SDL_SetWindowTitle(window->handle, title);
}

double window_scale(const Window *window, int percent)
{
    enum { ROOMY_WIDTH = 1000, ROOMY_HEIGHT = 700, STEPS = 8 };
    int width = 1, height = 1;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    double natural = MAX(MIN((double)width / ROOMY_WIDTH, (double)height / ROOMY_HEIGHT),
                         window_density(window));
    double largest = MIN((double)width / WINDOW_LEAST_WIDTH, (double)height / WINDOW_LEAST_HEIGHT);
    /* In steps, so that dragging the window's edge does not remake the text for every pixel. */
    return MAX(floor(MIN(natural * percent / 100, largest) * STEPS), STEPS / 2.0) / STEPS;
}

double window_density(const Window *window)
{
    int pixels = 1, units = 1;
    SDL_GetRendererOutputSize(window->renderer, &pixels, &(int){0});
    SDL_GetWindowSize(window->handle, &units, NULL);
    return (double)pixels / MAX(units, 1);
}
