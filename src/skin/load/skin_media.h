/* A skin's sounds, music and font. */
#pragma once

#include "skin/load/skin_files.h"

/* Puts them in the skin. One that cannot be decoded is a problem, and the base's stays. */
void skin_media_read(SkinFiles *files, bool at_any_depth);
