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

#define AVX2 __attribute__((target("avx2")))
enum { LANES = 4, MOST_VECTORS = 5 };

/* Words `first` and on of a set, with zeros past its end. */
AVX2 static inline __m256i lanes_used(int words, int first)
{
    return _mm256_cmpgt_epi64(_mm256_set1_epi64x(words - first), _mm256_set_epi64x(3, 2, 1, 0));
}

AVX2 static inline __m256i fill_lanes(__m256i reached, __m256i open, __m256i row)
{
    __m256i two_left = open & _mm256_srli_epi64(open, 1);
    __m256i one_step = _mm256_sllv_epi64(reached, row) | _mm256_srlv_epi64(reached, row) |
                       _mm256_srli_epi64(reached, 1) | (_mm256_add_epi64(open, reached) ^ open);
    reached |= one_step & open;
    return reached | (_mm256_srli_epi64(reached, 2) & two_left);
}

/* Inlined for each count, so that the vectors stay in registers. */
AVX2 __attribute__((always_inline)) static inline void
flood_vectors(const Maze *maze, const Word *boxes, int player, Word *reach, int count)
{
    __m256i open[MOST_VECTORS], reached[MOST_VECTORS], zero = _mm256_setzero_si256();
    __m256i row = _mm256_set1_epi64x(maze->stride);
    __m256i rest = _mm256_set1_epi64x(WORD_BITS - maze->stride);
    for (ptrdiff_t i = 0; i < count; i++) {
        __m256i used = lanes_used(maze->words, (int)i * LANES);
        open[i] = _mm256_maskload_epi64((const long long *)maze->floor + i * LANES, used) &
                  ~_mm256_maskload_epi64((const long long *)boxes + i * LANES, used);
        __m256i shifts =
            _mm256_set1_epi64x(player - i * LANES * WORD_BITS) - _mm256_set_epi64x(192, 128, 64, 0);
        reached[i] = _mm256_sllv_epi64(_mm256_set1_epi64x(1), shifts);
    }
    for (__m256i grown = ~zero; !_mm256_testz_si256(grown, grown);) {
        grown = zero;
        __m256i before = _mm256_permute2x128_si256(zero, reached[0], 0x21);
        for (int i = 0; i < count; i++) {
            __m256i now = reached[i];
            __m256i after =
                _mm256_permute2x128_si256(now, i + 1 < count ? reached[i + 1] : zero, 0x21);
            __m256i above = _mm256_alignr_epi8(now, before, 8),
                    below = _mm256_alignr_epi8(after, now, 8);
            __m256i seeds = _mm256_srlv_epi64(above, rest) | _mm256_srli_epi64(above, 63) |
                            _mm256_sllv_epi64(below, rest) | _mm256_slli_epi64(below, 63);
            reached[i] =
                fill_lanes(fill_lanes(now | (seeds & open[i]), open[i], row), open[i], row);
            grown |= reached[i] ^ now;
            before = after;
        }
    }
    Word whole[MOST_VECTORS * LANES];
    for (ptrdiff_t i = 0; i < count; i++)
        _mm256_storeu_si256((__m256i *)whole + i, reached[i]);
    for (int i = 0; i < maze->words; i++)
        reach[i] = whole[i];
}

AVX2 static void flood_avx2(const Maze *maze, const Word *boxes, int player, Word *reach)
{
    if (maze->words <= LANES)
        flood_vectors(maze, boxes, player, reach, 1);
    else if (maze->words <= 2 * LANES)
        flood_vectors(maze, boxes, player, reach, 2);
    else if (maze->words <= 3 * LANES)
        flood_vectors(maze, boxes, player, reach, 3);
    else if (maze->words <= 4 * LANES)
        flood_vectors(maze, boxes, player, reach, 4);
    else
        flood_vectors(maze, boxes, player, reach, MOST_VECTORS);
}

Flood *flood_fastest(const Maze *maze)
{
    if (maze->words <= WIDE_WORDS && 2 * maze->stride < WORD_BITS &&
        __builtin_cpu_supports("avx512f"))
        return flood_wide;
    if (maze->words <= MOST_VECTORS * LANES && maze->stride < WORD_BITS &&
        __builtin_cpu_supports("avx2"))
        return flood_avx2;
    return flood_portable(maze);
}
#else
Flood *flood_fastest(const Maze *maze)
{
    return flood_portable(maze);
}
#endif
