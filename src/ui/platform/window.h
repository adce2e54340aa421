/* The window and its renderer: the GPU where there is one, and SDL's software path otherwise. */
#pragma once

#include "base/error.h"

#include <SDL.h>

enum { WINDOW_LEAST_WIDTH = 640, WINDOW_LEAST_HEIGHT = 480 };
enum { FINGER_TARGET = 38 }; /* logical units, which window_fit_fingers() makes 9 mm */

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    char *title;
    double desktop_scale; /* what the desktop leaves to us, on top of the density */
    double least_scale;   /* 0 until a finger has been seen */
} Window;

bool window_open(Window *window, int width, int height, bool full_screen, Error *error);
void window_close(Window *window); /* even one that could not be opened */
void window_set_icon(Window *window);
void window_set_title(Window *window, const char *title);

/* Pixels for each logical unit. It grows with the window, and always leaves 640 × 400 units. */
double window_scale(const Window *window, int percent);
void window_fit_fingers(Window *window);
double window_density(const Window *window); /* pixels for each unit of mouse movement */
