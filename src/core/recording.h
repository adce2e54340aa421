/* The inside of a game: how a step is written into its tree and its current line. */
#pragma once

#include "core/line_tree.h"
#include "core/moves.h"

enum { NOT_ASIDE = -1 };

/* A node of the current line, and the number of moves up to and with its push. */
typedef struct {
    int node, moves;
} PathNode;

/* The current line is spelt out in `letters`, with the walks that the player really took. */
typedef struct SokGame {
    const SokLevel *level;
    bool reverse;
    int left, top, right, bottom; /* of the floor; a reverse game may jump within them */
    SokPosition position;
    LineTree tree;
    ARRAY(PathNode) path; /* from the root to the line's leaf */
    Text letters;
    Text marked; /* the same, as the tree keeps them */
    int moves, pushes;
    int aside_from;   /* where a walk left the line, or NOT_ASIDE */
    Text set_aside;   /* the line's marked moves from there on */
    int rewound_from; /* 0 unless the last thing done was a rewind */
    int unchanged;
} SokGame;

SokStep recording_step(SokGame *game, char letter, bool joined);
void recording_travel(SokGame *game, int moves); /* along the current line */
void recording_return_to_line(SokGame *game);    /* from a walk aside */

/* From the last node of the path on, by the children that were last played. */
void recording_load_rest_of_line(SokGame *game);

uint64_t recording_hash_of_box(int cell);
