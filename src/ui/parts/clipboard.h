/* Levels to and from other programs. Both tell the player how it went. */
#pragma once

#include "formats/format.h"
#include "ui/shell/app.h"

void clipboard_put_text(App *app, const char *text, const char *news);
void clipboard_put(App *app, Entry entry, Format format, const char *news); /* takes entry */
Collection *clipboard_levels(App *app);                                     /* or NULL */
