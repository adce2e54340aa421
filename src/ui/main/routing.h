/* Opening the screens that other screens ask for. */
#pragma once

#include "ui/shell/app.h"

bool routing_offer(App *app, Action action); /* to the top screen; whether it took it */
void routing_follow_queue(App *app);
