/* A preview of a file in unknown symbols, where the player says what each stands for. */
#pragma once

#include "ui/shell/app.h"

/* False if the file needs no legend, or none can be proposed. With `keeps`, it then goes into the
 * library; otherwise it is played where it lies. */
bool legend_open(App *app, const char *path, bool keeps);
