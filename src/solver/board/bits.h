/* Sets of cells, a bit each, numbered as in the level's Grid. */
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Word;
enum { WORD_BITS = 64 };

static inline bool bits_has(const Word *bits, int cell)
{
    return bits[cell >> 6] >> (cell & 63) & 1;
}

static inline void bits_flip(Word *bits, int cell)
{
    bits[cell >> 6] ^= (Word)1 << (cell & 63);
}

static inline void bits_add(Word *bits, int cell)
{
    bits[cell >> 6] |= (Word)1 << (cell & 63);
}

static inline void bits_remove(Word *bits, int cell)
{
    bits[cell >> 6] &= ~((Word)1 << (cell & 63));
}

/* One word of the set that holds this cell alone. */
static inline Word bits_only(int cell, int word)
{
    return (Word)(cell >> 6 == word) << (cell & 63);
}

static inline void bits_copy(Word *to, const Word *from, int words)
{
    memcpy(to, from, (size_t)words * sizeof *to);
}

static inline void bits_move(Word *bits, int from, int to)
{
    bits_flip(bits, from);
    bits_flip(bits, to);
}

static inline void bits_copy_moved(Word *copy, const Word *bits, int words, int from, int to)
{
    bits_copy(copy, bits, words);
    bits_move(copy, from, to);
}

static inline void bits_subtract(Word *rest, const Word *bits, const Word *taken, int words)
{
    for (int i = 0; i < words; i++)
        rest[i] = bits[i] & ~taken[i];
}

static inline void bits_clear(Word *bits, int words)
{
    memset(bits, 0, (size_t)words * sizeof *bits);
}

static inline void bits_fill(Word *bits, int words)
{
    memset(bits, 0xFF, (size_t)words * sizeof *bits);
}

static inline bool bits_within(const Word *part, const Word *whole, int words)
{
    for (int i = 0; i < words; i++)
        if (part[i] & ~whole[i])
            return false;
    return true;
}

/* The compiler's own is a function call, unless it may assume a newer processor. */
static inline int word_count(Word word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (int)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* The logarithm of one more than the count, rounded down: 0, 1, 1, 2, 2, 2, 2, 3 and so on. */
static inline int doublings_in(int count)
{
    return WORD_BITS - 1 - __builtin_clzll((Word)count + 1);
}

static inline int bits_shared(const Word *a, const Word *b, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += word_count(a[i] & b[i]);
    return count;
}

static inline int bits_count(const Word *bits, int words)
{
    return bits_shared(bits, bits, words);
}

static inline Word bits_word_or_zero(const Word *bits, int words, int index)
{
    return (unsigned)index < (unsigned)words ? bits[index] : 0;
}

/* The cells of one word that lie above or below one of the set, or beside one of another word. */
static inline Word bits_spill_into(const Word *bits, int words, int stride, int i)
{
    int rows = stride / WORD_BITS, rest = stride % WORD_BITS;
    Word beside =
        bits_word_or_zero(bits, words, i - 1) >> 63 | bits_word_or_zero(bits, words, i + 1) << 63;
    Word above = bits_word_or_zero(bits, words, i - rows) << rest |
                 bits_word_or_zero(bits, words, i - rows - 1) >> 1 >> (63 - rest);
    Word below = bits_word_or_zero(bits, words, i + rows) >> rest |
                 bits_word_or_zero(bits, words, i + rows + 1) << 1 << (63 - rest);
    return beside | above | below;
}

/* The first cell from `cell` on, or -1. */
static inline int bits_next(const Word *bits, int words, int cell)
{
    Word mask = ~(Word)0 << (cell & 63);
    for (int i = cell >> 6; i < words; i++, mask = ~(Word)0)
        if (bits[i] & mask)
            return i * WORD_BITS + __builtin_ctzll(bits[i] & mask);
    return -1;
}

#define EACH_BIT(cell, bits, words)                         \
    for (int cell = bits_next(bits, words, 0); (cell) >= 0; \
         (cell) = bits_next(bits, words, (cell) + 1))
