/* For later_with(). */
#pragma once

#include "render/board/tiles.h"
#include "skin/workshop/skin_plan.h"

static inline void release_skin(void *skin)
{
    skin_free(skin);
}

static inline void release_pack(void *pack)
{
    art_pack_free(pack);
}

static inline void release_plan(void *plan)
{
    skin_plan_free(plan);
}

static inline void release_tiles(void *tiles)
{
    tiles_free(tiles);
}

static inline void release_surface(void *surface)
{
    SDL_FreeSurface(surface);
}
