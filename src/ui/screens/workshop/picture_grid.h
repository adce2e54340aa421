/* The pictures of a pack, as thumbnails that are decoded when they come into view. */
#pragma once

#include "ui/kit/list.h"
#include "ui/screens/workshop/workbench.h"

typedef struct {
    Picture picture; /* absent if it is broken */
    bool tried;
} Miniature;

typedef struct {
    Miniature *miniatures; /* one for each picture of the pack */
    Ints shown;            /* those that pass the filter */
    Ints decoded;
    List list;
    Field filter;
    bool wants_sheet; /* the next picture is to be cut up, and not used */
} PictureGrid;

void picture_grid_start(PictureGrid *grid, const ArtPack *pack);
void picture_grid_free(PictureGrid *grid);

/* Returns the name of the picture that was picked, or NULL. */
const char *picture_grid_frame(PictureGrid *grid, Workbench *bench, App *app, Rect area);
void picture_grid_tick(PictureGrid *grid, const ArtPack *pack, App *app);
