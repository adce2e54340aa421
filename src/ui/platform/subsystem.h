/* Starting and stopping SDL's subsystems from more than one thread. SDL counts their users without
 * a lock, and audio and gamepads both use the events. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

bool subsystem_start(Uint32 subsystem); /* does nothing if it is running */
void subsystem_stop(Uint32 subsystem);
