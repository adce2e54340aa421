/* The dialog for a skin's name, author, licence and scaling. */
#pragma once

#include "ui/screens/workshop/workbench.h"

void details_open(App *app, Workbench *bench);
