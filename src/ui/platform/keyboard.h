/* The keyboard's layout: which key is at each place. */
#pragma once

#include <SDL.h>

typedef struct {
    SDL_Keycode keys[SDL_NUM_SCANCODES];
} Keyboard;

void keyboard_read(Keyboard *keyboard);                                /* the layout in use */
SDL_Scancode keyboard_find(const Keyboard *keyboard, SDL_Keycode key); /* 0 if it has none */
SDL_Scancode keyboard_us_place(SDL_Keycode key);                       /* likewise */

/* A Russian or Greek key goes by the Latin one that is printed beside it. */
SDL_Keycode keyboard_latin_key(SDL_Scancode place, SDL_Keycode key);
