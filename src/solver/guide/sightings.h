/* What the searches have seen of each small part of the board. Every position of a backward search
 * can be won, so a part that none of them has shown is likely to be a trap, or at least work to do;
 * and the same goes the other way. Parts count singly, so a position can be all familiar though
 * nothing like the whole of it has been seen. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

typedef struct Sightings Sightings;

Sightings *sightings_new(const Maze *maze, Budget *budget); /* NULL if memory runs out */
void sightings_free(Sightings *sightings);

/* In all that follows, `way` is that of the search whose position it is. */
void sightings_note(Sightings *sightings, Way way, const Word *boxes);

/* The favourites are the parts of a search's best lines, which the other end should make for. */
void sightings_favour(Sightings *sightings, Way way, const Word *boxes);
void sightings_forget_favourites(Sightings *sightings, Way way);

/* One for each part that the other way has not seen, and one for each that it does not favour. */
int sightings_strangeness(Sightings *sightings, Way way, const Word *boxes);

/* Straight after that: lifts a box of the position or puts one down, or only asks about doing so.
 * Each returns the change in strangeness. */
int sightings_flip(Sightings *sightings, Way way, int cell);
int sightings_if_flipped(const Sightings *sightings, Way way, int cell);
