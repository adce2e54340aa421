/* Choosing a file to read or to write. */
#pragma once

#include "ui/parts/dialogs.h"

void picker_open(App *app, const char *title, bool takes_folder, Answered *picked);
void picker_save(App *app, const char *title, const char *name, Answered *picked);
