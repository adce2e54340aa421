/* Which music plays: the skin's, or else the game's own piece if that is switched on. */
#pragma once

#include "ui/shell/app.h"

void music_follow(App *app); /* after a change of skin or of a setting */
void music_report(App *app); /* tells the player if it could not be played */
