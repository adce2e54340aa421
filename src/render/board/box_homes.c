#include "render/board/box_homes.h"

#include "base/alloc.h"
#include "core/moves.h"

int *box_homes_after(const SokPosition *position, const char *letters, int count, bool reverse)
{
    int size = position->grid.size;
    int *ends = NEW_ARRAY(int, size), *homes = NEW_ARRAY(int, size);
    for (int cell = 0; cell < size; cell++)
        ends[cell] = cell;
    SokPosition rewound = sok_position_copy(position);
    for (int i = count - 1; i >= 0; i--) {
        box_homes_follow(ends, &rewound, letters[i], reverse);
        sok_move_undo(&rewound, letters[i], reverse);
    }
    for (int cell = 0; cell < size; cell++)
        homes[ends[cell]] = cell;
    sok_position_free(&rewound);
    free(ends);
    return homes;
}

void box_homes_follow(int *homes, const SokPosition *after, char letter, bool reverse)
{
    if (!sok_move_is_push(letter))
        return;
    int offset = sok_grid_offset(&after->grid, sok_move_direction(letter));
    int to = after->player + (reverse ? -offset : offset), from = to - offset;
    int home = homes[from];
    homes[from] = homes[to];
    homes[to] = home;
}
