/* From SDL's events to the one kind of Input that screens see. */
#pragma once

#include "ui/shell/app.h"

void events_handle(App *app, const SDL_Event *event);
