/* How new a move is. Most moves only shuffle the same few changes in another order; one that puts a
 * box somewhere new, or in new company, is far more likely to lead on. */
#pragma once

#include "solver/board/budget.h"
#include "solver/board/maze.h"

typedef enum { NEW_CELL, NEW_PAIR, NOTHING_NEW } NoveltyLevel;

typedef struct {
    int words, row_mask; /* on a large level, cells share rows */
    MemoryBlock sets;    /* the cells moved to, those moved from, then for each row its company */
} Novelty;

bool novelty_init(Novelty *novelty, const Maze *maze, Budget *budget); /* false if out of memory */
void novelty_note(Novelty *novelty, const Word *boxes_after, int from, int to);

static inline Word *novelty_company(const Novelty *novelty, int cell)
{
    return (Word *)novelty->sets.items +
           (ptrdiff_t)(2 + (cell & novelty->row_mask)) * novelty->words;
}

static inline NoveltyLevel novelty_of(const Novelty *novelty, const Word *boxes, int from, int to)
{
    const Word *sets = novelty->sets.items, *company = novelty_company(novelty, to);
    if (!bits_has(sets, to) || !bits_has(sets + novelty->words, from))
        return NEW_CELL;
    for (int i = 0; i < novelty->words; i++)
        if (boxes[i] & ~company[i] & ~bits_only(from, i))
            return NEW_PAIR;
    return NOTHING_NEW;
}
