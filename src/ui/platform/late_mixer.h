/* SDL_mixer, loaded when it is first called: see base/late_library.h. */
#pragma once

#include <SDL_mixer.h>
