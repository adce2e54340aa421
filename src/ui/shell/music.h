/* Which music plays, and how loud. */
#pragma once

#include "ui/shell/app.h"

void music_follow(App *app); /* after a change of skin or of a setting */
void music_report(App *app); /* tells the player if it could not be played */
