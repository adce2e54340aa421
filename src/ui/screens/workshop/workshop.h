/* The workshop, where a picture, or a folder or zip of pictures, is made into a skin. */
#pragma once

#include "ui/shell/app.h"

void workshop_open(App *app, const Route *route);
