#include "solver/search/nearby_boxes.h"

int nearby_distance(const Maze *maze, int box, const int *cells, int count)
{
    Coordinates spot = maze->spots[box];
    int least = NEARBY_FARTHEST;
    for (int i = 0; i < count; i++) {
        Coordinates other = maze->spots[cells[i]];
        least = MIN(least, abs(spot.x - other.x) + abs(spot.y - other.y));
    }
    return least;
}

void nearby_keep(const Maze *maze, Word *boxes, const int *cells, int count, int wanted)
{
    int at_distance[NEARBY_FARTHEST + 1] = {0}, radius = 0;
    EACH_BIT (box, boxes, maze->words)
        at_distance[nearby_distance(maze, box, cells, count)]++;
    for (int kept = at_distance[0]; kept < wanted && radius < NEARBY_FARTHEST;) {
        radius++;
        kept += at_distance[radius];
    }
    EACH_BIT (box, boxes, maze->words)
        if (nearby_distance(maze, box, cells, count) > radius)
            bits_flip(boxes, box);
}
