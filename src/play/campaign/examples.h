/* For each chapter, a tiny board that cannot be won without its idea, and a solution to show. */
#pragma once

typedef struct {
    const char *board, *solution;
    int telling_move; /* the index of the push that shows the idea best */
} Example;

const Example *example_of_chapter(int chapter);
