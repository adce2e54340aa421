/* SDL takes about as long to open a window as we do to decode a world. So the world that the first
 * screen is likely to want is loaded meanwhile, on another thread. Only a shipped one will do: it
 * needs nothing of SDL but surfaces, and the window's thread makes none until it has the skin. */
#pragma once

#include "skin/load/skin.h"

typedef struct EarlyWorld EarlyWorld;

EarlyWorld *early_world_start(const char *world); /* borrows the name */

/* Waits for it, frees it and sets the pointer to NULL. Returns the skin if there is one and it is
 * of the `wanted` world, which may be NULL for none. */
Skin *early_world_take(EarlyWorld **early, const char *wanted);
