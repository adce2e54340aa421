/* The arcade's menu: Snake, a card for each scene of Beans, and the choices. */
#pragma once

#include "ui/shell/app.h"

void arcade_menu_open(App *app);
