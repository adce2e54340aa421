/* A skin as one zip that needs no other skin: each sprite as it shows, whichever base it is from.
 */
#pragma once

#include "skin/load/skin.h"

bool skin_export(const Skin *skin, const char *path, Error *error); /* "-" is standard output */

/* The keys of skin.ini for how it is drawn, then its colours. The caller has opened [skin]. */
void skin_describe_style(const Skin *skin, Text *ini);
