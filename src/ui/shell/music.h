/* Which music plays: the skin's or else, if it is switched on, the world's or the game's own. */
#pragma once

#include "ui/shell/app.h"

void music_use_sounds(App *app); /* those of the skin, with the push of its world */
void music_follow(App *app);     /* after a change of skin or of a setting */
void music_report(App *app);     /* tells the player if it could not be played */
