/* What never changes during a search: the floor, the goals, the start, and tables about them. */
#pragma once

#include "core/position.h"
#include "solver/board/bits.h"

enum { FAR = 0x3FFF };

typedef struct {
    int cell;
    SokDirection direction;
} Push; /* the box's cell before it */
typedef ARRAY(Push) Pushes;

/* A search goes forward by pushes to the goals, or backward by pulls to where the boxes start. */
typedef enum { FORWARD, BACKWARD } Way;

typedef struct {
    int16_t x, y;
} Coordinates;

typedef struct Maze Maze;
typedef void Flood(const Maze *maze, const Word *boxes, int player, Word *reach);

struct Maze {
    int size, words, stride, boxes, player;
    int offsets[SOK_DIRECTION_COUNT];
    Word *floor;
    Word *targets[2], *live[2]; /* by Way; from a live cell a lone box can reach a target */
    int *distance[2];           /* in pushes, to the nearest target */
    uint64_t *keys;             /* per cell: for hashing the boxes */
    Coordinates *spots;         /* per cell: to save a division */
    bool hopeless;              /* plain to see, as with a box out of the player's reach */
    bool needs_push;            /* it starts solved, which does not count */
    Flood *flood, *grow;        /* for a region that may be large; and for adding to one */
};

Word *maze_new_sets(const Maze *maze, int count);
void maze_fill_sets(const Maze *maze, Word **sets, int count); /* in one block: free the first */
void maze_share_sets(const Maze *maze, Word **const *fields);  /* the same, up to a NULL */
SokGrid maze_grid(const Maze *maze, const Word *floor); /* for core's searches; all else is wall */
Word *maze_set_of(const Maze *maze, const Ints *cells); /* those of them that are floor */
Ints maze_cells_of(const Maze *maze, const Word *set);
uint64_t maze_hash(const Maze *maze, const Word *boxes);

int maze_count_sealed(const Maze *maze, const Word *boxes, const Word *reach); /* free cells */
void pushes_reverse(Pushes *pushes);

static inline bool maze_is_free(const Maze *maze, const Word *boxes, int cell)
{
    return bits_has(maze->floor, cell) && !bits_has(boxes, cell);
}

static inline bool maze_is_beside(const Maze *maze, const Word *set, int cell)
{
    return bits_has(set, cell - 1) || bits_has(set, cell + 1) ||
           bits_has(set, cell - maze->stride) || bits_has(set, cell + maze->stride);
}

/* Whether the box has free floor on two opposite sides. */
static inline bool maze_has_room_to_push(const Maze *maze, const Word *boxes, int box)
{
    int row = maze->stride;
    return (maze_is_free(maze, boxes, box - 1) && maze_is_free(maze, boxes, box + 1)) ||
           (maze_is_free(maze, boxes, box - row) && maze_is_free(maze, boxes, box + row));
}

/* The floor that the player reaches among the boxes. Returns its first cell, which names it. */
static inline int maze_reach(const Maze *maze, const Word *boxes, int player, Word *reach)
{
    bits_clear(reach, maze->words);
    maze->flood(maze, boxes, player, reach);
    return bits_next(reach, maze->words, 0);
}

/* The same once a box that he could walk to has been taken off the board. */
static inline int maze_reach_without(const Maze *maze, const Word *boxes, int box, Word *reach)
{
    maze->grow(maze, boxes, box, reach);
    return bits_next(reach, maze->words, 0);
}

/* The same once he has moved a box. It is quicker for knowing what he reached before. */
int maze_reach_after(const Maze *maze, const Word *boxes, const Word *before, int from, int to,
                     int player, Word *reach);

/* Adds to `found` the cells of `among` that lie beside one of the set. */
void maze_add_beside(const Maze *maze, const Word *set, const Word *among, Word *found);
