/* Choosing a file to read or, if a name is suggested, to write. */
#pragma once

#include "ui/parts/dialogs.h"

void picker_open(App *app, const char *title, const char *name_to_save, Answered *picked);
