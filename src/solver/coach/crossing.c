#include "solver/coach/crossing.h"

#include "base/random.h"
#include "core/moves.h"

/* Each position with the boxes of a known one takes a walk to confirm, so only so many are. */
enum { MOST_CELLS_WALKED = 4000000 };

typedef ARRAY(uint64_t) Hashes;

static uint64_t key_of(int cell)
{
    Random random = {.state = (uint64_t)cell};
    return random_next(&random);
}

static uint64_t hash_of(const SokGrid *grid)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < grid->size; cell++)
        if (sok_grid_has(grid, cell, SOK_CELL_BOX))
            hash ^= key_of(cell);
    return hash;
}

static int compare_hashes(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Of the boxes before each push, sorted. */
static Hashes hashes_along(const KnownSolutions *known)
{
    Hashes hashes = {0};
    for (int i = 0; i < known->count; i++) {
        const SokPosition *start = &known->items[i].start;
        uint64_t hash = hash_of(&start->grid);
        int player = start->player;
        for (const char *letter = known->items[i].letters; *letter; letter++) {
            int offset = sok_grid_offset(&start->grid, sok_move_direction(*letter));
            player += offset;
            if (!sok_move_is_push(*letter))
                continue;
            ARRAY_PUSH(&hashes, hash);
            hash ^= key_of(player) ^ key_of(player + offset);
        }
    }
    ARRAY_SORT(&hashes, compare_hashes);
    return hashes;
}

int crossing_last(const KnownSolutions *known, const SokLevel *level, const char *letters)
{
    SokPosition now = sok_position_copy(&level->start);
    int moves = 0, pushes = 0, walked = 0;
    for (; letters[moves]; moves++)
        pushes += sok_position_step(&now, sok_move_direction(letters[moves])) == SOK_STEP_PUSH;
    Hashes hashes = hashes_along(known);
    uint64_t hash = hash_of(&now.grid);
    bool found = sok_position_is_solved(&now, pushes), pushed = true;
    while (!found && moves >= 0 && hashes.count && walked < MOST_CELLS_WALKED) {
        if (pushed &&
            bsearch(&hash, hashes.items, (size_t)hashes.count, sizeof hash, compare_hashes)) {
            char *way = known_solutions_follow(known, &now);
            walked += now.grid.size * known->count + hashes.count;
            found = way;
            free(way);
        }
        moves -= !found;
        if (found || moves < 0)
            break;
        pushed = sok_move_is_push(letters[moves]);
        int offset = sok_grid_offset(&now.grid, sok_move_direction(letters[moves]));
        hash ^= pushed ? key_of(now.player) ^ key_of(now.player + offset) : 0;
        sok_move_undo(&now, letters[moves], false);
    }
    ARRAY_FREE(&hashes);
    sok_position_free(&now);
    return found ? moves : -1;
}
