#include "ui/platform/window.h"

#include "base/files.h"
#include "image/picture_decode.h"
#include "ui/platform/x11.h"

#include <math.h>

static const char desktop_file_name[] = "org.boxman.Boxman";

static void set_hints(void)
{
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Boxman");
    /* Sizes are then in points, as on Wayland and macOS, and follow each monitor's scale. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1"); /* or Windows hides an input method's candidates */
    /* The desktop finds our icon and name by this. SDL 2 reads it only from the environment. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", desktop_file_name, false);
    /* Or sdl2-compat hides the display's scale. As a hint, SDL_Init() would overwrite it. */
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", false);
}

/* No other thread may have started. SDL forks, sets the locale, and has Xlib read a large file with
 * getc(), which takes twice as long once the C library has to lock for threads. */
static bool start_video(Error *error)
{
    set_hints();
    /* Each driver that fails says so in its own way. */
    int muted = system_mute_errors();
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    system_unmute_errors(muted);
    /* With no display SDL falls back to drivers that show nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = string_equals(driver, "offscreen") || string_equals(driver, "dummy");
    if (started && (!unseen || system_variable("SDL_VIDEODRIVER")))
        return true;
    return error_set(
        error,
        _("there is no display to open a window on; the commands in boxman --help work without one"));
}

static bool create(Window *window, SDL_Rect place, Uint32 flags, bool accelerated, Error *error)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, accelerated ? NULL : "software");
    /* Without this the software renderer loads OpenGL all the same. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, accelerated ? NULL : "0");
    window->handle = SDL_CreateWindow("Boxman", place.x, place.y, place.w, place.h, flags);
    if (!window->handle)
        return error_set(error, _("the window cannot be opened (%s)"), SDL_GetError());
    window->renderer =
        SDL_CreateRenderer(window->handle, -1, accelerated ? SDL_RENDERER_ACCELERATED : 0);
    if (window->renderer)
        return true;
    SDL_DestroyWindow(window->handle);
    /* sdl2-compat overwrites SDL's own reason. */
    return error_set(error,
                     _("nothing can draw in a window on %s: install OpenGL (libegl1 and libgles2)"),
                     SDL_GetCurrentVideoDriver());
}

/* The software renderer cannot see the display's refresh: SDL would only sleep, with keys waiting.
 */
static void follow_refresh(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    if (info.flags & SDL_RENDERER_ACCELERATED &&
        SDL_GetHintBoolean(SDL_HINT_RENDER_VSYNC, SDL_TRUE))
        SDL_RenderSetVSync(renderer, 1);
}

/* As much of the desktop's scale as lets the least window fit on the display, with its frame. */
static double fitting_scale(SDL_Rect display)
{
    static const double share_inside_frame = 0.9;
    double room =
        MIN((double)display.w / WINDOW_LEAST_WIDTH, (double)display.h / WINDOW_LEAST_HEIGHT);
    double wanted = x11_desktop_scale();
    return MAX(MIN(wanted, room * share_inside_frame), 1);
}

static SDL_Rect scaled_size(int width, int height, double scale)
{
    return (SDL_Rect){.w = (int)ceil(width * scale), .h = (int)ceil(height * scale)};
}

/* SDL would centre it on the whole display, taskbar included. If even the least size is too large,
 * the title bar stays in reach. */
static SDL_Rect centred_in(SDL_Rect room, SDL_Rect size, SDL_Rect least)
{
    int width = MAX(MIN(size.w, room.w), least.w), height = MAX(MIN(size.h, room.h), least.h);
    return (SDL_Rect){room.x + MAX(room.w - width, 0) / 2, room.y + MAX(room.h - height, 0) / 2,
                      width, height};
}

/* The desktop tells the size of the frame only once the window is there. */
static void make_room_for_frame(SDL_Window *handle, SDL_Rect usable, SDL_Rect place, SDL_Rect least)
{
    int top, left, bottom, right;
    if (SDL_GetWindowBordersSize(handle, &top, &left, &bottom, &right) != 0)
        return;
    SDL_Rect room = {usable.x + left, usable.y + top, usable.w - left - right,
                     usable.h - top - bottom};
    SDL_Rect inside = {0};
    SDL_IntersectRect(&place, &room, &inside);
    if (SDL_RectEquals(&inside, &place))
        return;
    place = centred_in(room, place, least);
    SDL_SetWindowSize(handle, place.w, place.h);
    SDL_SetWindowPosition(handle, place.x, place.y);
}

void window_set_icon(Window *window)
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
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0 || SDL_RectEmpty(&usable))
        SDL_GetDisplayBounds(0, &usable);
    window->desktop_scale = fitting_scale(usable);
    SDL_Rect least = scaled_size(WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT, window->desktop_scale);
    /* A size below the least was not chosen at this scale. */
    bool unscaled = width < least.w || height < least.h;
    SDL_Rect size = scaled_size(width, height, unscaled ? window->desktop_scale : 1);
    SDL_Rect place = centred_in(usable, size, least);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);

    /* Without a GPU, OpenGL is slow to start and to draw; but on Wayland there is nothing else. */
    bool gpu = system_has_gpu();
    bool created = create(window, place, flags, gpu, NULL);
    if (!created)
        created = create(window, place, flags, !gpu, error);
    if (!created)
        return false;
    if (!full_screen)
        make_room_for_frame(window->handle, usable, place, least);
    follow_refresh(window->renderer);
    SDL_SetWindowMinimumSize(window->handle, least.w, least.h);
    SDL_StopTextInput(); /* an input method would swallow W, A, S and D */
    return true;
}

void window_close(Window *window)
{
    free(window->title);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
        SDL_DestroyWindow(window->handle);
    }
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
    enum { ROOMY_WIDTH = 1000, ROOMY_HEIGHT = 700, LEAST_UNITS_HIGH = 400, STEPS = 8 };
    int width = 1, height = 1;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    /* In quarters, so that it is 1 at 1280 × 800, which then has room for 200%. */
    double roomy = floor(MIN((double)width / ROOMY_WIDTH, (double)height / ROOMY_HEIGHT) * 4) / 4;
    double natural = MAX(roomy, window_density(window) * window->desktop_scale);
    double largest = MIN((double)width / WINDOW_LEAST_WIDTH, (double)height / LEAST_UNITS_HIGH);
    double wanted = MAX(natural * percent / 100, ceil(window->least_scale * STEPS) / STEPS);
    /* In steps, so that dragging the window's edge does not remake the text for every pixel. */
    return MAX(floor(MIN(wanted, largest) * STEPS), STEPS / 2.0) / STEPS;
}

void window_fit_fingers(Window *window)
{
    static const double target_inches = 9 / 25.4;
    float dpi = 0;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window->handle), &dpi, NULL, NULL);
    window->least_scale = MAX(dpi, 96) * target_inches / FINGER_TARGET;
}

double window_density(const Window *window)
{
    int pixels = 1, units = 1;
    SDL_GetRendererOutputSize(window->renderer, &pixels, &(int){0});
    SDL_GetWindowSize(window->handle, &units, NULL);
    return (double)pixels / MAX(units, 1);
}
