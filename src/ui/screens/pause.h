/* The menu over a level, and the tools that are one step further. */
#pragma once

#include "ui/shell/app.h"

void pause_open(App *app, const Route *route); /* borrows it */
bool pause_offers_tool(Action action);         /* under More… */
