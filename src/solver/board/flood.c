#include "solver/board/flood.h"

/* Fills one word as far as it goes by itself. The addition's carry runs along a whole row. */
static inline Word fill_word(Word reached, Word open, int stride)
{
    for (Word before = 0; reached != before;) {
        before = reached;
        reached |= ((open + reached) ^ open) & open;
        reached |= reached >> 1 & open;
        reached |= reached >> 2 & open & open >> 1;
        if (stride < WORD_BITS)
            reached |= (reached << stride | reached >> stride) & open;
    }
    return reached;
}

static inline bool grow_word(const Maze *maze, const Word *boxes, Word *reach, int i)
{
    Word open = maze->floor[i] & ~boxes[i];
    Word seeds = bits_spill_into(reach, maze->words, maze->stride, i) & open & ~reach[i];
    if (seeds)
        reach[i] = fill_word(reach[i] | seeds, open, maze->stride);
    return seeds;
}

void flood_by_words(const Maze *maze, const Word *boxes, int cell, Word *reach)
{
    int stride = maze->stride, rest = WORD_BITS - stride, last = maze->words - 1;
    bits_add(reach, cell);
    for (Word pending = (Word)1 << cell / WORD_BITS; pending;) {
        int i = __builtin_ctzll(pending);
        pending &= pending - 1;
        Word filled = fill_word(reach[i], maze->floor[i] & ~boxes[i], stride);
        reach[i] = filled;
        if (i > 0) {
            Word seeds = (filled << rest | filled << 63) & maze->floor[i - 1] & ~boxes[i - 1];
            pending |= (Word)((seeds & ~reach[i - 1]) != 0) << (i - 1);
            reach[i - 1] |= seeds;
        }
        if (i < last) {
            Word seeds = (filled >> rest | filled >> 63) & maze->floor[i + 1] & ~boxes[i + 1];
            pending |= (Word)((seeds & ~reach[i + 1]) != 0) << (i + 1);
            reach[i + 1] |= seeds;
        }
    }
}

void flood_by_frontier(const Maze *maze, const Word *boxes, int cell, Word *reach)
{
    enum { MOST_WORDS = (SOK_GRID_LIMIT + 2) * (SOK_GRID_LIMIT + 2) / WORD_BITS + 1 };
    int grown[MOST_WORDS], count = 0; /* a stack of the words whose neighbours are yet to follow */
    bool is_stacked[MOST_WORDS] = {false};
    int home = cell / WORD_BITS, rows = maze->stride / WORD_BITS;
    const int beside[] = {-rows - 1, -rows, -1, 1, rows, rows + 1};
    bits_add(reach, cell);
    reach[home] = fill_word(reach[home], maze->floor[home] & ~boxes[home], maze->stride);
    grown[count++] = home;
    while (count) {
        int word = grown[--count];
        is_stacked[word] = false;
        for (int i = 0; i < COUNT_OF(beside); i++) {
            int next = word + beside[i];
            if (next < 0 || next >= maze->words)
                continue;
            bool grew = grow_word(maze, boxes, reach, next);
            if (grew && !is_stacked[next]) {
                is_stacked[next] = true;
                grown[count++] = next;
            }
        }
    }
}

Flood *flood_portable(const Maze *maze)
{
    bool fits = maze->words <= WORD_BITS && maze->stride < WORD_BITS;
    return fits ? flood_by_words : flood_by_frontier;
}

/* On Windows GCC cannot align the stack for these registers (its bug 54412). */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#include <immintrin.h>

#define WIDE __attribute__((target("avx512f")))
enum { WIDE_WORDS = 8 };

/* The set moved toward later cells, or earlier ones, by less than a word. */
WIDE static inline __m512i later(__m512i set, int cells)
{
    __m512i before = _mm512_alignr_epi64(set, _mm512_setzero_si512(), WIDE_WORDS - 1);
    return _mm512_sllv_epi64(set, _mm512_set1_epi64(cells)) |
           _mm512_srlv_epi64(before, _mm512_set1_epi64(WORD_BITS - cells));
}

WIDE static inline __m512i earlier(__m512i set, int cells)
{
    __m512i after = _mm512_alignr_epi64(_mm512_setzero_si512(), set, 1);
    return _mm512_srlv_epi64(set, _mm512_set1_epi64(cells)) |
           _mm512_sllv_epi64(after, _mm512_set1_epi64(WORD_BITS - cells));
}

WIDE static void flood_wide(const Maze *maze, const Word *boxes, int player, Word *reach)
{
    __mmask8 used = (__mmask8)((1 << maze->words) - 1);
    int row = maze->stride;
    __m512i open =
        _mm512_maskz_loadu_epi64(used, maze->floor) & ~_mm512_maskz_loadu_epi64(used, boxes);
    __m512i two_down = open & later(open, row), two_up = open & earlier(open, row),
            two_left = open & earlier(open, 1), four_left = two_left & earlier(two_left, 2);
    __m512i reached = _mm512_maskz_set1_epi64((__mmask8)(1 << player / WORD_BITS),
                                              (long long)((Word)1 << player % WORD_BITS)),
            before;
    do {
        before = reached;
        __m512i one_step = later(reached, 1) | earlier(reached, 1) | later(reached, row) |
                           earlier(reached, row) | (_mm512_add_epi64(open, reached) ^ open);
        reached |= (one_step & open) | (later(reached, 2 * row) & two_down) |
                   (earlier(reached, 2 * row) & two_up) | (earlier(reached, 2) & two_left) |
                   (earlier(reached, 4) & four_left);
    } while (_mm512_cmpneq_epi64_mask(reached, before));
    _mm512_mask_storeu_epi64(reach, used, reached);
}

Flood *flood_fastest(const Maze *maze)
{
    if (maze->words <= WIDE_WORDS && 2 * maze->stride < WORD_BITS &&
        __builtin_cpu_supports("avx512f"))
        return flood_wide;
    return flood_portable(maze);
}
#else
Flood *flood_fastest(const Maze *maze)
{
    return flood_portable(maze);
}
#endif
