/* Feature space. Positions with the same features share a cell, and the cells take turns, so that
 * no one kind of progress can starve the others. */
#pragma once

#include "solver/board/node_store.h"
#include "solver/board/queue.h"
#include "solver/guide/features.h"
#include "solver/guide/novelty.h"

enum { NO_FEATURE_CELL = -1 };

typedef struct {
    Features features;
    Queue queue; /* its positions that have untried moves */
    Novelty novelty;
    int visits, rivals; /* cells as far packed that are no worse in any other way */
    double due;
} FeatureCell;

typedef struct {
    const Maze *maze;
    Budget *budget;
    ARRAY(FeatureCell) all;
    double clock;
} FeatureSpace;

void feature_space_free(FeatureSpace *space);

/* NO_FEATURE_CELL if it is new and memory has run out. */
int feature_space_find(FeatureSpace *space, Features features);
int feature_space_next(FeatureSpace *space); /* NO_FEATURE_CELL once every queue is empty */
