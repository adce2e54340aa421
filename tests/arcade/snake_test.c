#include "arcade/snake.h"
#include "core/position.h"
#include "support/support.h"

static void steer_and_tick(Snake *snake, const char *letters)
{
    for (; *letters; letters++) {
        snake_steer(&snake->round, sok_move_direction(*letters));
        snake_tick(&snake->round);
    }
}

/* Grown to a length, and with the food out of the way. */
static Snake snake_of_length(int length)
{
    Snake snake = snake_new(SNAKE_SMALL_FIELD, 1);
    while (snake.body.count < length) {
        snake.food = snake.body.items[0] + 1;
        steer_and_tick(&snake, "r");
    }
    snake.food = sok_grid_cell(&snake.round.grid, 13, 13);
    return snake;
}

TEST(it_waits_three_long_in_row_four_and_dies_at_the_wall)
{
    Snake snake = snake_of_length(3);
    snake_tick(&snake.round);
    assert_int_equal(snake.round.phase, PHASE_WAITING);
    assert_int_equal(snake.body.items[0], sok_grid_cell(&snake.round.grid, 4, 4));
    assert_int_equal(snake.body.items[2], sok_grid_cell(&snake.round.grid, 2, 4));
    steer_and_tick(&snake, "uuu");
    assert_int_equal(snake.round.phase, PHASE_GOING);
    steer_and_tick(&snake, "u");
    assert_int_equal(snake.round.phase, PHASE_LOST);
    snake_free(&snake);
}

TEST(the_cell_that_the_tail_leaves_is_safe_and_the_body_is_not)
{
    for (int length = 4; length <= 5; length++) {
        Snake snake = snake_of_length(length);
        steer_and_tick(&snake, "dlu");
        assert_int_equal(snake.round.phase, length == 4 ? PHASE_GOING : PHASE_LOST);
        snake_free(&snake);
    }
}

TEST(it_cannot_reverse_but_takes_two_quick_turns_in_order)
{
    Snake snake = snake_of_length(3);
    steer_and_tick(&snake, "rl");
    snake_steer(&snake.round, SOK_DOWN);
    snake_steer(&snake.round, SOK_LEFT);
    snake_tick(&snake.round);
    snake_tick(&snake.round);
    assert_int_equal(snake.body.items[0], sok_grid_cell(&snake.round.grid, 5, 5));
    snake_free(&snake);
}

TEST(a_tour_of_the_field_fills_it_and_wins)
{
    static const char *const tour[] = {"dlll", "drru", "dull", "rrru"};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Snake snake = snake_new(6, seed);
        const SokGrid *grid = &snake.round.grid;
        for (int tick = 0; tick < 400 && snake.round.phase <= PHASE_GOING; tick++) {
            assert_false(sok_grid_has(grid, snake.food, SOK_CELL_SOLID));
            for (int i = 0; i < snake.body.count; i++)
                assert_int_not_equal(snake.body.items[i], snake.food);
            int head = snake.body.items[0];
            steer_and_tick(
                &snake, (char[]){tour[sok_grid_y(grid, head) - 1][sok_grid_x(grid, head) - 1], 0});
        }
        assert_int_equal(snake.round.phase, PHASE_WON);
        assert_int_equal(snake.round.score, 13);
        snake_free(&snake);
    }
}

TEST(a_click_turns_it_to_that_side_and_never_back)
{
    Snake snake = snake_of_length(3);
    const SokGrid *grid = &snake.round.grid;
    snake_steer_toward(&snake.round, sok_grid_cell(grid, 1, 4));
    snake_tick(&snake.round);
    assert_int_equal(snake.facing, SOK_RIGHT);
    snake_steer_toward(&snake.round, sok_grid_cell(grid, 1, 6));
    snake_tick(&snake.round);
    assert_int_equal(snake.facing, SOK_DOWN);
    snake_steer_toward(&snake.round, sok_grid_cell(grid, 1, 6));
    snake_tick(&snake.round);
    assert_int_equal(snake.facing, SOK_LEFT);
    snake_free(&snake);
}
