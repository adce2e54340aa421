#include "solver/deadlock/pattern_feed.h"

enum { FEED_WORDS = 1 << 15 };

void pattern_feed_open(PatternFeed *feed, const Maze *maze, Budget *budget)
{
    if (budget_grow(budget, &feed->sets, FEED_WORDS * sizeof(Word)))
        feed->capacity = FEED_WORDS / 2 / maze->words;
}

void pattern_feed_close(PatternFeed *feed, Budget *budget)
{
    budget_release(budget, &feed->sets);
}

static Word *sets_at(const PatternFeed *feed, const Maze *maze, int index)
{
    return (Word *)feed->sets.items + (ptrdiff_t)index * 2 * maze->words;
}

void pattern_feed_post(PatternFeed *feed, const Patterns *patterns)
{
    const Maze *maze = patterns->maze;
    int count = MIN(patterns->count, feed->capacity);
    for (int i = feed->count; i < count; i++)
        bits_copy(sets_at(feed, maze, i), patterns_at(patterns, i), 2 * maze->words);
    feed->count = count;
}

int pattern_feed_read(const PatternFeed *feed, int first, Patterns *patterns)
{
    int count = feed->count;
    for (int i = first; i < count; i++) {
        const Word *boxes = sets_at(feed, patterns->maze, i);
        patterns_add(patterns, boxes, boxes + patterns->maze->words);
    }
    return count;
}
