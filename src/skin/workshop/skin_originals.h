/* A skin from the workshop holds copies of the modder's files, and follows the originals. A hidden
 * file in it records where they lie, and the stamps that each original and its copy last had. A
 * copy with another stamp has been painted on, and is never replaced; for the same reason, a record
 * that came from another computer does nothing. */
#pragma once

#include "skin/workshop/art_pack.h"

/* `folder` has just been filled from the pack. A zip is not followed. */
void skin_originals_record(const char *folder, const ArtPack *pack);
bool skin_originals_are_recorded(const char *folder);

/* Copies in each changed original of a file that the skin reads. */
void skin_originals_follow(const Skin *skin);
