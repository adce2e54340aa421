/* Feature space. Positions with the same features share a cell, and the cells take turns, so that
 * no one kind of progress can starve the others. */
#pragma once

#include "solver/features.h"
#include "solver/novelty.h"
#include "solver/store.h"

enum { NO_FEATURE_CELL = -1 };

typedef struct {
    Features features;
    Queue queue; /* its positions that have untried moves */
    Novelty novelty;
    int visits, rivals; /* cells as far packed that are no worse in any other way */
    double due;
} Cell;

typedef struct {
    const Maze *maze;
    Budget *budget;
    ARRAY(Cell) all;
    double clock;
} Cells;

void cells_free(Cells *cells);

/* NO_FEATURE_CELL if it is new and memory has run out. */
int cells_find(Cells *cells, Features features);
int cells_next(Cells *cells); /* NO_FEATURE_CELL once every queue is empty */

int features_compare(Features a, Features b); /* negative if a is the better */
