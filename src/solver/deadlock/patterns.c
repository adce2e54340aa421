#include "solver/deadlock/patterns.h"

/* Beyond this, looking them up costs more than they save. */
enum { MOST_PATTERNS = 20000 };

Patterns patterns_new(const Maze *maze, Budget *budget)
{
    return (Patterns){.maze = maze, .budget = budget, .by_cell = NEW_ARRAY(Ints, maze->size)};
}

void patterns_free(Patterns *patterns)
{
    for (int cell = 0; cell < patterns->maze->size; cell++)
        ARRAY_FREE(&patterns->by_cell[cell]);
    free(patterns->by_cell);
    budget_release(patterns->budget, &patterns->sets);
}

Word *patterns_at(const Patterns *patterns, int index)
{
    return (Word *)patterns->sets.items + (ptrdiff_t)index * 2 * patterns->maze->words;
}

void patterns_add(Patterns *patterns, const Word *boxes, const Word *reach)
{
    int words = patterns->maze->words;
    size_t bytes = (size_t)(patterns->count + 1) * 2 * (size_t)words * sizeof(Word);
    size_t index_bytes = 2 * sizeof(int) * (size_t)bits_count(boxes, words);
    if (patterns->count == MOST_PATTERNS ||
        !budget_reserve(patterns->budget, &patterns->sets, bytes) ||
        !budget_charge(patterns->budget, index_bytes))
        return;
    bits_copy(patterns_at(patterns, patterns->count), boxes, words);
    bits_copy(patterns_at(patterns, patterns->count) + words, reach, words);
    EACH_BIT (cell, boxes, words)
        ARRAY_PUSH(&patterns->by_cell[cell], patterns->count);
    patterns->count++;
}

void patterns_add_all(Patterns *patterns, const Patterns *others, int first)
{
    for (int i = first; i < others->count; i++)
        patterns_add(patterns, patterns_at(others, i),
                     patterns_at(others, i) + patterns->maze->words);
}

static inline bool matches(const Patterns *patterns, int index, const Word *boxes, int player)
{
    int words = patterns->maze->words;
    const Word *sets = patterns_at(patterns, index);
    return bits_within(sets, boxes, words) && bits_has(sets + words, player);
}

bool patterns_match_at(const Patterns *patterns, const Word *boxes, int player, int moved)
{
    const Ints *by_cell = &patterns->by_cell[moved];
    budget_spend(patterns->budget, (int64_t)by_cell->count * patterns->maze->words);
    for (int i = 0; i < by_cell->count; i++)
        if (matches(patterns, by_cell->items[i], boxes, player))
            return true;
    return false;
}

bool patterns_match_since(const Patterns *patterns, const Word *boxes, int player, int first)
{
    budget_spend(patterns->budget, (int64_t)(patterns->count - first) * patterns->maze->words);
    for (int i = first; i < patterns->count; i++)
        if (matches(patterns, i, boxes, player))
            return true;
    return false;
}
