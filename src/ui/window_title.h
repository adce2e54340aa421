/* The window's title, in any script. */
#pragma once

#include <SDL.h>

void window_title_set(SDL_Window *window, const char *title);
