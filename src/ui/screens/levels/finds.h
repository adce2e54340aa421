/* A list of levels from any packs, each of which can be played. */
#pragma once

#include "ui/kit/list.h"
#include "ui/shell/app.h"

typedef struct {
    Pack *pack;
    int index;
    char *board, *name, *detail;
} Find;

typedef struct {
    ARRAY(Find) rows;
    List list;
} Finds;

enum { MOST_FINDS = 60 };

void finds_add(Finds *finds, Pack *pack, int index, int moves_under_way); /* loads the pack */
void finds_clear(Finds *finds);
void finds_frame(Finds *finds, App *app, Rect area, const char *if_empty);

Label favourite_key(uint64_t puzzle); /* of the pack's mark that makes the level a favourite */
