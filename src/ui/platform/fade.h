/* A cross-fade: the last frame that was shown lies over the frames that follow, ever fainter. Only
 * the picture lags, so nothing waits for it. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct Fade Fade;

Fade *fade_new(SDL_Renderer *renderer);
void fade_free(Fade *fade); /* accepts NULL */

void fade_start(Fade *fade); /* with the next frame */

/* These go round all the drawing of a frame. The first returns how much is left of the old picture,
 * from 1 to 0; until that is 0, another frame is wanted. */
double fade_begin_frame(Fade *fade, double now, bool allowed);
void fade_end_frame(Fade *fade);
