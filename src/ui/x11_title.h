/* On X11, SDL drops a title that the process's locale cannot spell, and ours has dashes in it. In a
 * UTF-8 locale it sets one that many X programs cannot read. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

bool x11_title_set(SDL_Window *window, const char *title); /* false if the window is not X11's */
