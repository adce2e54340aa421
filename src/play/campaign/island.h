/* The island that the keeper puts in order. The nth level that is solved in a chapter makes that
 * chapter's nth change to it.
 *
 * assets/map.svg holds every state at once, and comments at the start of a line say which it is in:
 *
 *     <!--in 2 0 4--><path .../>    drawn while chapter 2 has from 0 to 4 levels solved
 *     <!--at 2 5 1170 700-->        where on the map its fifth change is
 *
 * The secret place counts -1 while it is hidden, and the number after it counts 1 at dusk.
 * Lines with that number keep their colours at dusk, and all others are moonlit. */
#pragma once

#include "play/campaign/road.h"
#include "play/campaign/tally.h"

typedef struct {
    int solved[ALL_CHAPTERS];
    bool dusk;
    MapPoint middle; /* of what is in view */
    double span;     /* its width, in map units */
} IslandScene;

IslandScene island_scene(const CampaignTally *tally);        /* all of it, by day */
IslandScene island_close_up(IslandScene scene, int chapter); /* on that chapter's place */
/* On a change and the building that it belongs to, for a picture 1.4 times as wide as tall. */
IslandScene island_frame_change(IslandScene scene, int chapter, MapPoint change);

/* These read the text of assets/map.svg. */
MapPoint island_change_at(Slice map, int chapter, int nth); /* from 1; else the chapter's stop */
char *island_shapes(Slice map, const IslandScene *scene);   /* the caller frees them */

/* The SVG of those shapes, for a picture of that size. The caller frees it. */
char *island_svg(const char *shapes, const IslandScene *scene, int width, int height);
