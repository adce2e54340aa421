#include "solver/supply.h"

static bool find_delivery(Supply *supply, int box, Word *taken, Word *visited)
{
    Word own = supply->serves[box] & supply->wanted, unclaimed = own & ~*taken;
    int delivery = unclaimed ? WORD_BITS - 1 - __builtin_clzll(unclaimed) : -1;
    while (delivery < 0 && own & ~*visited) {
        int other = __builtin_ctzll(own & ~*visited);
        bits_add(visited, other);
        if (find_delivery(supply, supply->supplier[other], taken, visited))
            delivery = other;
    }
    if (delivery < 0)
        return false;
    bits_add(taken, delivery);
    supply->supplier[delivery] = box;
    return true;
}

void supply_match(Supply *supply, const Maze *maze, const Plan *plan, const Word *loose, int lifted)
{
    int count = bits_shared(loose, loose, maze->words);
    supply->serves = plan->serves;
    supply->wanted = (((Word)1 << count) - 1) << (maze->boxes - count);
    supply->unmatched = count;
    Word taken = 0, visited = 0;
    EACH_BIT (box, loose, maze->words) {
        if (box == lifted || !find_delivery(supply, box, &taken, &visited))
            continue;
        supply->unmatched--;
        visited = 0;
    }
    /* A delivery is spare too if its box could make a spare one instead. */
    supply->spare = supply->wanted & ~taken;
    for (Word before = 0; before != supply->spare;) {
        before = supply->spare;
        for (Word left = taken & ~before; left; left &= left - 1)
            if (supply->serves[supply->supplier[__builtin_ctzll(left)]] & supply->spare)
                supply->spare |= left & -left;
    }
}
