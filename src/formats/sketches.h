/* The boards of a text whose symbols are not known: runs of lines that one symbol walls in. */
#pragma once

#include "base/text.h"

enum { SKETCH_MOST_SYMBOLS = 9, SKETCHES_KEPT = 40 };

typedef struct {
    char *rows; /* with 'a' for the first of the symbols, 'b' for the second, and so on */
    int counts[SKETCH_MOST_SYMBOLS];
} Sketch;

typedef struct {
    uint32_t symbols[SKETCH_MOST_SYMBOLS]; /* the wall is first */
    bool outside[SKETCH_MOST_SYMBOLS];     /* it is met outside the walls */
    int symbol_count;
    ARRAY(Sketch) boards; /* the first few */
} Sketches;

typedef ARRAY(Sketches) SketchList;

SketchList sketches_find(Slice text); /* once for each symbol that may be the wall */
void sketches_free(SketchList *list);
