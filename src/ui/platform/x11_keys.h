/* SDL takes a key that is typed twice within 2 ms, as a macro types it, for one that is held. X11's
 * own events tell the two apart, however late they are read. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    unsigned held; /* X11's code for the last key pressed, until it is released */
    bool struck;   /* the last press was made by the player, not by the system's repeat */
} X11Keys;

void x11_keys_notice(X11Keys *keys, const SDL_SysWMmsg *message);
