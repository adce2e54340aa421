#include "arcade/snake.h"

enum { START_ROW = 4, START_TAIL = 2, START_HEAD = 4 };

static bool covers(const Snake *snake, int cell, int length)
{
    for (int i = 0; i < length; i++)
        if (snake->body.items[i] == cell)
            return true;
    return false;
}

/* Picks among the free cells, so that the last one is found as quickly as the first. */
static void place_food(Snake *snake)
{
    const SokGrid *grid = &snake->round.grid;
    Ints spare = {0};
    for (int cell = 0; cell < grid->size; cell++)
        if (sok_grid_has(grid, cell, SOK_CELL_FLOOR) && !covers(snake, cell, snake->body.count))
            ARRAY_PUSH(&spare, cell);
    snake->food =
        spare.count ? spare.items[random_below(&snake->round.random, spare.count)] : SOK_NO_CELL;
    ARRAY_FREE(&spare);
}

Snake snake_new(int side, uint64_t seed)
{
    Snake snake = {.round = {.grid = sok_grid_new(side, side), .random = {.state = seed}},
                   .facing = SOK_RIGHT};
    SokGrid *grid = &snake.round.grid;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            bool edge = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            sok_grid_set(grid, sok_grid_cell(grid, x, y), edge ? SOK_CELL_WALL : SOK_CELL_FLOOR,
                         true);
        }
    for (int x = START_HEAD; x >= START_TAIL; x--)
        ARRAY_PUSH(&snake.body, sok_grid_cell(grid, x, START_ROW));
    place_food(&snake);
    return snake;
}

void snake_free(Snake *snake)
{
    sok_grid_free(&snake->round.grid);
    ARRAY_FREE(&snake->body);
}

static SokDirection last_turn(const Snake *snake)
{
    return snake->turn_count ? snake->turns[snake->turn_count - 1] : snake->facing;
}

/* Turns wait in a queue, one for each tick, and each is judged against the one before it. So a
 * quick "up, left" makes a U-turn, and never sends the head back into the neck.
 *
 *       Ho
 *     oooo
 */
void snake_steer(Round *round, SokDirection direction)
{
    Snake *snake = (Snake *)round;
    if (round->phase == PHASE_WAITING)
        round->phase = PHASE_GOING;
    SokDirection last = last_turn(snake);
    if (direction != last && direction != sok_direction_opposite(last) &&
        snake->turn_count < SNAKE_QUEUED_TURNS)
        snake->turns[snake->turn_count++] = direction;
}

void snake_steer_toward(Round *round, int cell)
{
    Snake *snake = (Snake *)round;
    const SokGrid *grid = &round->grid;
    int head = snake->body.items[0];
    int across = sok_grid_x(grid, cell) - sok_grid_x(grid, head);
    int down = sok_grid_y(grid, cell) - sok_grid_y(grid, head);
    SokDirection turn = last_turn(snake);
    if (sok_direction_x(turn) && down)
        turn = down > 0 ? SOK_DOWN : SOK_UP;
    else if (sok_direction_y(turn) && across)
        turn = across > 0 ? SOK_RIGHT : SOK_LEFT;
    snake_steer(round, turn);
}

/* The tail's cell is safe to enter, because the tail leaves it in the same tick.
 *
 *     oo
 *     Ht      the head may go right
 */
void snake_tick(Round *round)
{
    Snake *snake = (Snake *)round;
    Ints *body = &snake->body;
    if (round->phase != PHASE_GOING)
        return;
    if (snake->turn_count) {
        snake->facing = snake->turns[0];
        snake->turn_count--;
        memmove(snake->turns, snake->turns + 1, (size_t)snake->turn_count * sizeof *snake->turns);
    }
    int head = body->items[0] + sok_grid_offset(&round->grid, snake->facing);
    round->eaten = SOK_NO_CELL;
    snake->vacated = SOK_NO_CELL;
    if (sok_grid_has(&round->grid, head, SOK_CELL_SOLID) || covers(snake, head, body->count - 1)) {
        round->phase = PHASE_LOST;
        return;
    }
    snake->vacated = ARRAY_LAST(body);
    if (head == snake->food)
        ARRAY_PUSH(body, SOK_NO_CELL);
    memmove(body->items + 1, body->items, (size_t)(body->count - 1) * sizeof *body->items);
    body->items[0] = head;
    if (head != snake->food)
        return;
    round->eaten = head;
    round->score++;
    place_food(snake);
    if (snake->food == SOK_NO_CELL)
        round->phase = PHASE_WON;
}
