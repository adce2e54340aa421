/* The library's packs, beside the grid. */
#pragma once

#include "play/campaign/library_index.h"
#include "ui/kit/list.h"
#include "ui/screens/levels/level_filter.h"
#include "ui/shell/app.h"

typedef struct {
    ARRAY(Pack *) packs; /* those that the search leaves */
    List list;
} PackList;

/* Selects `wanted`, or else the first. The index is NULL until it is ready. */
void pack_list_fill(PackList *packs, App *app, LevelFilter filter, const LibraryIndex *indexed,
                    const Pack *wanted);

Pack *pack_list_selected(const PackList *packs); /* or NULL */

void pack_list_tick(PackList *packs, App *app);
bool pack_list_frame(PackList *packs, App *app, Rect area); /* whether the pack was confirmed */
