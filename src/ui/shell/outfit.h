/* The keeper's outfits, which are numbered as the choices of SETTING_OUTFIT. */
#pragma once

#include "ui/shell/app.h"

enum { NO_OUTFIT };

int outfit_price(int outfit);         /* in stars */
const char *outfit_to_wear(App *app); /* NULL unless one is both chosen and earned */
