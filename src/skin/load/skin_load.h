/* A skin is read in layers, from the warehouse up through each skin that it is based on, so that
 * whatever it lacks is still there. */
#pragma once

#include "skin/load/skin.h"

/* NULL only if there is no such skin or it cannot be opened; the default always loads. A broken
 * sprite is a problem, and is taken from `last_good` if that is not NULL. */
Skin *skin_load(const char *id, const Skin *last_good, Error *error);

/* A picture, folder or zip, as it would be if `ini` were the text of its skin.ini. */
Skin *skin_load_draft(const char *source, const char *ini, Error *error);

/* Also goes through its subfolders, and remarks on the files that are not used. */
Skin *skin_load_with_remarks(const char *id, Error *error);
