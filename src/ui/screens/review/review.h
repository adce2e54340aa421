/* After a win: the game beside the shortest known, and its costliest stretches to replay. */
#pragma once

#include "ui/shell/app.h"

void review_screen_open(App *app, const Route *route); /* it only says so, if the game is not won */
