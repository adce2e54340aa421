/* A pack's levels as cards, and the footer that tells of the selected one. */
#pragma once

#include "profile/progress/recent.h"
#include "ui/kit/list.h"
#include "ui/screens/levels/level_filter.h"
#include "ui/shell/app.h"

/* What the player has done on a level. */
typedef struct {
    Standing standing;
    int moves_under_way;
} CardProgress;

typedef struct {
    Pack *pack; /* or NULL */
    int pack_revision;
    Ints shown;
    List list;
    RecentPuzzles recent;
    ARRAY(CardProgress) in_view; /* read on each tick, so that drawing asks no database */
    int first_in_view;
    Standing selected_standing;
    Text number; /* as it is being typed */
} LevelGrid;

/* Selects the level at index, or the first shown after it. */
void level_grid_show(LevelGrid *grid, App *app, Pack *pack, int index, LevelFilter filter);
void level_grid_free(LevelGrid *grid);
int level_grid_selected(const LevelGrid *grid); /* its index in the pack */

void level_grid_tick(LevelGrid *grid, App *app);
void level_grid_take_number(LevelGrid *grid, App *app);
void level_grid_frame(LevelGrid *grid, App *app, Rect area, LevelFilter filter);
void level_grid_footer(const LevelGrid *grid, App *app, Rect footer);
