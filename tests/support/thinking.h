/* Presses a key, and turns the loop until no task is left running. */
#pragma once

#include "base/system.h"
#include "support/driver.h"

static inline void press_and_let_think(App *app, const char *key)
{
    driver_press(app, key);
    while (app->tasks.list.count > (app->daily_order != NULL)) { /* that one is kept */
        system_sleep(0.001);
        loop_turn(app, false);
    }
}
