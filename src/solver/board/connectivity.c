#include "solver/board/connectivity.h"

Connectivity connectivity_new(const Maze *maze)
{
    ptrdiff_t size = maze->size + 1;
    SokGrid grid = maze_grid(maze, maze->floor);
    Connectivity connectivity = {.maze = maze,
                                 .boxes = maze_new_sets(maze, 1),
                                 .regions = -1,
                                 .floor = maze_cells_of(maze, maze->floor),
                                 .edges = NEW_ARRAY(int, size *SOK_DIRECTION_COUNT),
                                 .alias = NEW_ARRAY(int, size + SOK_DIRECTION_COUNT),
                                 .blocks = blocks_unsearched(&grid, SOK_CELL_WALL)};
    sok_grid_free(&grid);
    for (int i = 0; i < size + SOK_DIRECTION_COUNT; i++)
        connectivity.alias[i] = i;

    return connectivity;
}

void connectivity_free(Connectivity *connectivity)
{
    free(connectivity->boxes);
    free(connectivity->edges);
    free(connectivity->alias);
    blocks_free(&connectivity->blocks);
    ARRAY_FREE(&connectivity->merged);
    ARRAY_FREE(&connectivity->floor);
}

static void set_edge(Connectivity *connectivity, int cell, SokDirection direction, int block)
{
    connectivity->edges[cell * SOK_DIRECTION_COUNT + (int)direction] = block;
    connectivity->edges[(cell + connectivity->maze->offsets[direction]) * SOK_DIRECTION_COUNT +
                        (int)sok_direction_opposite(direction)] = block;
}

static void put_back(Connectivity *connectivity)
{
    for (int i = 0; i < connectivity->merged.count; i++) {
        int block = connectivity->merged.items[i];
        connectivity->alias[block] = block;
    }
    connectivity->merged.count = 0;
    if (connectivity->lifted != SOK_NO_CELL)
        SOK_EACH_DIRECTION (direction)
            set_edge(connectivity, connectivity->lifted, direction, 0);
    connectivity->lifted = SOK_NO_CELL;
}

void connectivity_survey(Connectivity *connectivity, const Word *boxes)
{
    const Maze *maze = connectivity->maze;
    if (connectivity->regions >= 0 &&
        memcmp(boxes, connectivity->boxes, (size_t)maze->words * sizeof(Word)) == 0)
        return;
    put_back(connectivity);
    bits_copy(connectivity->boxes, boxes, maze->words);
    Blocks *blocks = &connectivity->blocks;
    int *order = blocks->order;
    blocks->count = 0;
    connectivity->regions = 0;
    const Ints *floor = &connectivity->floor;
    for (int i = 0; i < floor->count; i++)
        order[floor->items[i]] = BLOCKS_UNSEEN;
    EACH_BIT (box, boxes, maze->words) {
        order[box] = BLOCKS_OBSTACLE;
        memset(&connectivity->edges[(ptrdiff_t)box * SOK_DIRECTION_COUNT], 0,
               SOK_DIRECTION_COUNT * sizeof(int));
    }
    int free_cells = floor->count - bits_count(boxes, maze->words);
    for (int i = 0; blocks->count < free_cells; i++)
        if (order[floor->items[i]] == BLOCKS_UNSEEN) {
            blocks_search_region(blocks, floor->items[i]);
            connectivity->regions++;
        }
    /* An edge lies in the block of its later end. */
    for (int i = 1; i <= free_cells; i++) {
        int cell = blocks->found[i], block = blocks->block[cell];
        for (int side = 0; side < SOK_DIRECTION_COUNT; side++) {
            int other = cell + maze->offsets[side], edge = order[other] < i ? block : 0;
            connectivity->edges[cell * SOK_DIRECTION_COUNT + side] = edge;
            connectivity->edges[other * SOK_DIRECTION_COUNT + (side ^ 2)] = edge;
        }
    }
}

/* Merges the blocks on the way between two cells of one region. */
static void merge_between(Connectivity *connectivity, int a, int b, int into)
{
    const int *block = connectivity->blocks.block, *order = connectivity->blocks.order;
    while (a != b) {
        bool a_is_deeper = !block[b] || (block[a] && order[block[a]] > order[block[b]]);
        int *deeper = a_is_deeper ? &a : &b, passed = block[*deeper];
        connectivity->alias[passed] = into;
        ARRAY_PUSH(&connectivity->merged, passed);
        if (block[a] == block[b])
            return;
        *deeper = connectivity->blocks.parent[passed];
    }
}

/* A lifted box's cell closes a loop with each two of its neighbours that lie in one region, and all
 * the blocks on that loop become one. With this box in place, each edge of the passage is a block
 * of its own; once it is lifted, the whole ring is one block:
 *
 *     #####
 *     #   #
 *     # #$#
 *     #   #
 *     #####
 */
void connectivity_lift(Connectivity *connectivity, int box)
{
    const Maze *maze = connectivity->maze;
    put_back(connectivity);
    connectivity->lifted = box;
    SOK_EACH_DIRECTION (direction) {
        int cell = box + maze->offsets[direction], first = 0;
        if (connectivity->blocks.order[cell] == BLOCKS_OBSTACLE)
            continue;
        while (connectivity->blocks.order[box + maze->offsets[first]] == BLOCKS_OBSTACLE ||
               connectivity->blocks.region[box + maze->offsets[first]] !=
                   connectivity->blocks.region[cell])
            first++;
        set_edge(connectivity, box, direction, maze->size + first);
        merge_between(connectivity, box + maze->offsets[first], cell, maze->size + first);
    }
}
