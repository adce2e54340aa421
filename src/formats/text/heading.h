/* The lines above a board that belong to it, and the title among them. */
#pragma once

#include "formats/model/collection.h"
#include "formats/text/metadata_placement.h"

/* The end of the gap, which may be none of it. `previous` is NULL before the first board. */
Lines heading_find(const Gap *gap, MetadataPlace metadata, int paragraphs_above,
                   const Entry *previous);

/* Both move `lines` past the title, if they open with one. The entry has its board already. */
void heading_take_title(Lines *lines, Entry *entry);
void heading_take_title_below(Lines *lines, Entry *entry);
