/* The best attempt at a lost position, played on a board of its own that has only the boxes at
 * fault. It never touches the game. A zeroed one is not showing. */
#pragma once

#include "solver/coach/explanation.h"
#include "ui/board/board_view.h"
#include "ui/screens/play/banner.h"

typedef struct {
    char *letters; /* NULL unless it is showing */
    int length, moves;
    BoardView view;   /* which follows no game */
    Ints trail;       /* the cells that boxes have left */
    bool lacks_boxes; /* that the game has */
    double began;
} Ghost;

void ghost_start(Ghost *ghost, App *app, const SokPosition *position, const Explanation *loss,
                 Camera camera);
void ghost_end(Ghost *ghost);
void ghost_tick(Ghost *ghost, App *app);
void ghost_draw(Ghost *ghost, App *app, const Explanation *loss, Rect area);
Banner ghost_banner(const Ghost *ghost);
