#include "core/measures.h"

/* No board is needed: a box is the last one pushed if it stands where that one was left. */
SokMeasures sok_moves_measure(const char *letters, bool reverse)
{
    SokMeasures measures = {{0}};
    int *count = measures.of;
    int x = 0, y = 0, box_x = 0, box_y = 0, reach = reverse ? -1 : 1;
    for (const char *letter = letters; *letter; letter++) {
        bool first = letter == letters;
        SokDirection direction = sok_move_direction(*letter);
        int dx = sok_direction_x(direction), dy = sok_direction_y(direction);
        count[SOK_MEASURE_MOVES]++;
        count[SOK_MEASURE_PLAYER_LINES] += first || sok_move_direction(letter[-1]) != direction;
        if (sok_move_is_push(*letter)) {
            bool same_box =
                count[SOK_MEASURE_PUSHES] && x + reach * dx == box_x && y + reach * dy == box_y;
            count[SOK_MEASURE_PUSHES]++;
            count[SOK_MEASURE_BOX_LINES] += first || letter[-1] != *letter;
            count[SOK_MEASURE_BOX_CHANGES] += !same_box;
            count[SOK_MEASURE_PUSHING_SESSIONS] += first || !sok_move_is_push(letter[-1]);
            box_x = x + (reach + 1) * dx;
            box_y = y + (reach + 1) * dy;
        }
        x += dx;
        y += dy;
    }
    return measures;
}
