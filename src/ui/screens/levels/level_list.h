/* A list of levels from any packs, each of which can be played. */
#pragma once

#include "ui/kit/list.h"
#include "ui/shell/app.h"

typedef struct {
    Pack *pack;
    int index;
    char *board, *name, *detail;
} ListedLevel;

typedef struct {
    ARRAY(ListedLevel) rows;
    List list;
} LevelList;

enum { MOST_LISTED = 60 };

void level_list_add(LevelList *levels, Pack *pack, int index,
                    int moves_under_way); /* loads the pack */
void level_list_clear(LevelList *levels);
void level_list_frame(LevelList *levels, App *app, Rect area, const char *if_empty);

Label favourite_key(uint64_t puzzle); /* of the pack's mark that makes the level a favourite */
