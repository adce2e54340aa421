/* What the searches have seen of each small tile of the board. Every position of a backward search
 * can be won, so a tile that none of them has shown is likely to be a trap, or at least work to do;
 * and the same goes the other way. Tiles count singly, so a position can be all familiar though
 * nothing like the whole of it has been seen. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

typedef struct SeenTiles SeenTiles;

SeenTiles *seen_tiles_new(const Maze *maze, Budget *budget); /* NULL if memory runs out */
void seen_tiles_free(SeenTiles *seen_tiles);

/* In all that follows, `way` is that of the search whose position it is. */
void seen_tiles_note(SeenTiles *seen_tiles, Way way, const Word *boxes);

/* The favourites are the tiles of a search's best lines, which the other end should make for. */
void seen_tiles_favour(SeenTiles *seen_tiles, Way way, const Word *boxes);
void seen_tiles_forget_favourites(SeenTiles *seen_tiles, Way way);

/* A search that stalls keeps offering best positions with the same strange tiles. Each blame makes
 * those stranger, until it gives them up. A search that starts again is forgiven. */
void seen_tiles_blame(SeenTiles *seen_tiles, Way way, const Word *boxes);
void seen_tiles_forgive(SeenTiles *seen_tiles, Way way);

/* A tile adds its weight once if the other way has not seen it, and once if it does not favour it.
 */
int seen_tiles_strangeness(SeenTiles *seen_tiles, Way way, const Word *boxes);

/* Straight after that: lifts a box of the position or puts one down, or only asks about doing so.
 * Each returns the change in strangeness. */
int seen_tiles_flip(SeenTiles *seen_tiles, Way way, int cell);
int seen_tiles_if_flipped(const SeenTiles *seen_tiles, Way way, int cell);
