/* Working out a legend from what a file allows. */
#pragma once

#include "formats/legend/legend.h"
#include "formats/legend/read_options.h"

typedef struct {
    Legend legend;   /* every symbol of the boards but the space, in their order in Unicode */
    Legend doubtful; /* the symbols that another playable legend reads otherwise */
} Guess;

/* False if no legend makes its boards playable, or they have only the usual symbols. */
bool legend_guess(Slice text, ReadOptions read_options, Guess *guess);

/* A sentence that proposes it, ready to paste into a shell. Returns false. */
bool legend_propose(const Guess *guess, Error *error);
