#include "play/solutions/detours.h"

#include "base/random.h"

enum { NONE = -1, ALWAYS_LOCAL = 60 /* moves */ };

/* The most of a solution that a shortcut may make up. */
static const double local_share = 1.0 / 3, greatest_share = 5.0 / 6;

typedef struct {
    uint64_t hash;
    int moves;
} Visit;

/* A position that both solutions reach, after so many moves of each. */
typedef struct {
    int own, other;
} Meeting;

typedef ARRAY(Meeting) Meetings;

static int length_of(const Detour *detour)
{
    return detour->range.end - detour->range.first;
}

int detour_waste(const Detour *detour)
{
    return length_of(detour) - (int)strlen(detour->shortcut);
}

/* Zobrist keys: a position's hash is the exclusive or of those of its pieces. */
static uint64_t key_of(int cell, bool is_player)
{
    return random_next(&(Random){.state = 2 * (uint64_t)cell + is_player});
}

/* The position before each move. */
static Visit *visits_of(const SokPosition *start, const char *letters, int length)
{
    Visit *visits = NEW_ARRAY(Visit, length);
    uint64_t boxes = 0;
    int player = start->player;
    for (int i = 0; i < length; i++) {
        visits[i] = (Visit){.hash = boxes ^ key_of(player, true), .moves = i};
        int offset = sok_grid_offset(&start->grid, sok_move_direction(letters[i]));
        player += offset;
        if (sok_move_is_push(letters[i]))
            boxes ^= key_of(player, false) ^ key_of(player + offset, false);
    }
    return visits;
}

static int compare_visits(const void *left, const void *right)
{
    const Visit *a = left, *b = right;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

/* All but the start, in the order of `own`. */
static Meetings all_meetings(const SokPosition *start, const char *own, const char *other)
{
    int own_length = (int)strlen(own), other_length = (int)strlen(other);
    Visit *mine = visits_of(start, own, own_length),
          *theirs = visits_of(start, other, other_length);
    qsort(theirs, (size_t)other_length, sizeof(Visit), compare_visits);
    Meetings meetings = {0};
    for (int i = 1; i < own_length; i++) {
        const Visit *same =
            bsearch(&mine[i], theirs, (size_t)other_length, sizeof(Visit), compare_visits);
        if (same && same->moves > 0)
            ARRAY_PUSH(&meetings, (Meeting){.own = i, .other = same->moves});
    }
    free(mine);
    free(theirs);
    return meetings;
}

/* The most meetings that both solutions come to in the same order, the last one first. It is the
 * longest increasing subsequence: ends[n] is the best last meeting of a chain of n + 1. */
static Meetings longest_chain(const Meetings *meetings)
{
    int *ends = NEW_ARRAY(int, meetings->count + 1), *before = NEW_ARRAY(int, meetings->count + 1);
    int longest = 0;
    for (int i = 0; i < meetings->count; i++) {
        int low = 0, high = longest;
        while (low < high) {
            int middle = (low + high) / 2;
            if (meetings->items[ends[middle]].other < meetings->items[i].other)
                low = middle + 1;
            else
                high = middle;
        }
        before[i] = low ? ends[low - 1] : NONE;
        ends[low] = i;
        longest = MAX(longest, low + 1);
    }
    Meetings chain = {0};
    for (int i = longest ? ends[longest - 1] : NONE; i != NONE; i = before[i])
        ARRAY_PUSH(&chain, meetings->items[i]);
    free(ends);
    free(before);
    return chain;
}

void detours_find(Detours *detours, const SokPosition *start, const char *own, const char *other)
{
    Meetings meetings = all_meetings(start, own, other), chain = longest_chain(&meetings);
    ARRAY_PUSH(&chain, (Meeting){.own = 0, .other = 0});
    /* One win is as good as another, wherever the player stands. */
    Meeting to = {.own = (int)strlen(own), .other = (int)strlen(other)};
    for (int i = 0; i < chain.count; i++) {
        Meeting from = chain.items[i];
        Slice shortcut = {.data = other + from.other, .length = (size_t)(to.other - from.other)};
        if (to.own - from.own > to.other - from.other)
            ARRAY_PUSH(detours, (Detour){.range = {.first = from.own, .end = to.own},
                                         .shortcut = slice_copy(shortcut)});
        to = from;
    }
    ARRAY_FREE(&meetings);
    ARRAY_FREE(&chain);
}

static bool overlaps_any(const Detour *detour, const Detours *others)
{
    for (int i = 0; i < others->count; i++) {
        MoveRange other = others->items[i].range;
        if (detour->range.first < other.end && other.first < detour->range.end)
            return true;
    }
    return false;
}

static int compare_by_cost(const void *left, const void *right)
{
    const Detour *a = left, *b = right;
    if (detour_waste(a) != detour_waste(b))
        return detour_waste(b) - detour_waste(a);
    if (length_of(a) != length_of(b))
        return length_of(a) - length_of(b);
    return a->range.first - b->range.first;
}

/* It goes by the shortcut, so that a long wander which achieves little is still local. */
static bool is_within(const Detour *detour, int length, double share)
{
    int shortcut = (int)strlen(detour->shortcut), shortened = length - detour_waste(detour);
    return shortcut <= MIN(MAX(ALWAYS_LOCAL, shortened * share), shortened * greatest_share);
}

static void take_costliest(Detours *taken, const Detours *detours, int length, double share,
                           int most)
{
    while (taken->count < most) {
        const Detour *worst = NULL;
        for (int i = 0; i < detours->count; i++) {
            const Detour *detour = &detours->items[i];
            bool fits = is_within(detour, length, share) && !overlaps_any(detour, taken);
            if (fits && (!worst || compare_by_cost(detour, worst) < 0))
                worst = detour;
        }
        if (!worst)
            return;
        ARRAY_PUSH(taken,
                   (Detour){.range = worst->range, .shortcut = string_copy(worst->shortcut)});
    }
}

Detours detours_worst(const Detours *detours, int length, int most)
{
    Detours worst = {0};
    take_costliest(&worst, detours, length, local_share, most);
    take_costliest(&worst, detours, length, greatest_share, most);
    ARRAY_SORT(&worst, compare_by_cost);
    return worst;
}

void detours_free(Detours *detours)
{
    for (int i = 0; i < detours->count; i++)
        free(detours->items[i].shortcut);
    ARRAY_FREE(detours);
}
