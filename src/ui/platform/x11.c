#include "ui/platform/x11.h"

#include "base/text.h"

#ifdef BOXMAN_X11
#include <SDL_syswm.h>

bool x11_title_set(SDL_Window *window, const char *title)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11)
        return false;
    Display *display = info.info.x11.display;
    static const char *const properties[] = {"WM_NAME", "_NET_WM_NAME"};
    for (size_t i = 0; i < SDL_arraysize(properties); i++)
        XChangeProperty(display, info.info.x11.window, XInternAtom(display, properties[i], False),
                        XInternAtom(display, "UTF8_STRING", False), 8, PropModeReplace,
                        (const unsigned char *)title, (int)strlen(title));
    XFlush(display);
    return true;
}

double x11_desktop_scale(void)
{
    enum { UNSCALED_DPI = 96 };
    if (!string_equals(SDL_GetCurrentVideoDriver(), "x11"))
        return 1;
    Display *display = XOpenDisplay(NULL); /* SDL shares its own only once there is a window */
    if (!display)
        return 1;
    double dpi = SDL_atof(string_or(XGetDefault(display, "Xft", "dpi"), "0"));
    XCloseDisplay(display);
    return dpi > UNSCALED_DPI ? dpi / UNSCALED_DPI : 1;
}
#else
bool x11_title_set(SDL_Window *window, const char *title)
{
    (void)window, (void)title;
    return false;
}

double x11_desktop_scale(void)
{
    return 1;
}
#endif
