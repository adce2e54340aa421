#include "solver/guide/novelty.h"

enum { MOST_WORDS = 1 << 13 };

bool novelty_init(Novelty *novelty, const Maze *maze, Budget *budget)
{
    int rows = 1;
    while (rows < maze->size && 2 * rows * maze->words <= MOST_WORDS)
        rows *= 2;
    *novelty = (Novelty){.words = maze->words, .row_mask = rows - 1};
    size_t words = (size_t)(2 + MIN(rows, maze->size)) * (size_t)maze->words;
    return budget_allocate_zeroed(budget, &novelty->sets, words * sizeof(Word));
}

void novelty_note(Novelty *novelty, const Word *boxes_after, int from, int to)
{
    Word *sets = novelty->sets.items, *company = novelty_company(novelty, to);
    bits_add(sets, to);
    bits_add(sets + novelty->words, from);
    for (int i = 0; i < novelty->words; i++)
        company[i] |= boxes_after[i];
    EACH_BIT (box, boxes_after, novelty->words)
        bits_add(novelty_company(novelty, box), to);
}
