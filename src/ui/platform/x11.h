/* What SDL leaves undone on X11. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* SDL drops a title that the process's locale cannot spell, and ours has dashes in it. In a UTF-8
 * locale it sets one that many X programs cannot read. False if the window is not X11's. */
bool x11_title_set(SDL_Window *window, const char *title);

/* X11 scales nothing: the desktop asks each program to, through Xft.dpi. 1 where it does not. */
double x11_desktop_scale(void);
