#include "ui/window_title.h"

#include "base/text.h"

#ifdef BOXMAN_X11
#include <SDL_syswm.h>

/* SDL drops a title that the process's locale cannot spell, and ours has dashes in it. In a UTF-8
 * locale it sets one that many X programs cannot read. */
static void tell_x11(SDL_Window *window, const char *title)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11)
        return;
    Display *display = info.info.x11.display;
    static const char *const properties[] = {"WM_NAME", "_NET_WM_NAME"};
    for (int i = 0; i < COUNT_OF(properties); i++)
        XChangeProperty(display, info.info.x11.window, XInternAtom(display, properties[i], False),
                        XInternAtom(display, "UTF8_STRING", False), 8, PropModeReplace,
                        (const unsigned char *)title, (int)strlen(title));
    XFlush(display);
}
#endif

void window_title_set(SDL_Window *window, const char *title)
{
    if (string_equals(title, SDL_GetWindowTitle(window)))
        return;
    SDL_SetWindowTitle(window, title);
#ifdef BOXMAN_X11
    tell_x11(window, title);
#endif
}
