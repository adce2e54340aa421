#include "support/support.h"

typedef struct {
    void *block;
    void (*release)(void *block);
} Owned;

static ARRAY(struct CMUnitTest) tests;
static ARRAY(Owned) owned;

void *later_with(void *block, void (*release)(void *block))
{
    require(block);
    ARRAY_PUSH(&owned, (Owned){.block = block, .release = release});
    return block;
}

static void release_level(void *level)
{
    sok_level_free(level);
}

static void release_game(void *game)
{
    sok_game_free(game);
}

static int enter_home(void **state)
{
    *state = host_enter_home();
    return *state == NULL;
}

static int leave_home(void **state)
{
    while (owned.count) {
        Owned item = owned.items[--owned.count];
        item.release(item.block);
    }
    int failed = !host_leave_home(*state);
    free(*state);
    return failed;
}

void test_enter(const char *name, CMUnitTestFunction test)
{
    ARRAY_PUSH(&tests, (struct CMUnitTest){name, test, enter_home, leave_home});
}

int main(int argc, char **argv)
{
    host_set_variable("LANGUAGE", "en");
    host_set_variable("SDL_VIDEODRIVER", "dummy");
    host_set_variable("SDL_AUDIODRIVER", "dummy");
    host_set_variable("BOXMAN_SYSTEM_LEVELS", "none");
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(path_name(argv[0]), tests.items, (size_t)tests.count, NULL,
                                   NULL) != 0;
}

void test_fail(const char *condition, const char *file, int line)
{
    _assert_true(false, condition, file, line);
    abort();
}

void skip_because(const char *reason)
{
    print_message("Skipped: %s\n", reason);
    skip();
    abort();
}

void assert_mentions(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" does not mention \"%s\"", string_or(text, ""), part);
}

void assert_drawing(const SokPosition *position, const char *board)
{
    assert_string_equal(later(sok_position_to_text(position)), board);
}

void *later(void *block)
{
    return later_with(block, free);
}

SokLevel *level_of(const char *board)
{
    return later_with(sok_level_new(board, NULL), release_level);
}

SokGame *game_of(const char *board)
{
    return later_with(sok_game_new(level_of(board)), release_game);
}

static char *random_rows(Random *random, int most_side, int most_boxes)
{
    int width = 3 + random_below(random, most_side - 2),
        height = 3 + random_below(random, most_side - 2);
    SokPosition position = {.grid = sok_grid_new(width + 2, height + 2)};
    bool open = random_below(random, 8) == 0, solved = random_below(random, 12) == 0;
    for (int y = 0; y < height + 2; y++)
        for (int x = 0; x < width + 2; x++) {
            bool edge = x == 0 || y == 0 || x > width || y > height;
            sok_grid_set(&position.grid, sok_grid_cell(&position.grid, x, y), SOK_CELL_WALL,
                         edge ? !open || random_below(random, 3) : !random_below(random, 7));
        }
    /* Boxes keep off the outer ring more often than not, or nearly every level would be lost. */
    for (int left = 2 * (1 + random_below(random, most_boxes)); left >= 0; left--) {
        int flag = left == 0 ? 0 : left % 2 ? SOK_CELL_BOX : SOK_CELL_GOAL;
        int inset = flag == SOK_CELL_BOX && random_below(random, 5);
        int x = 1 + inset + random_below(random, width - 2 * inset);
        int cell =
            sok_grid_cell(&position.grid, x, 1 + inset + random_below(random, height - 2 * inset));
        sok_grid_set(&position.grid, cell, SOK_CELL_WALL | (flag ? 0 : SOK_CELL_BOX), false);
        if (!solved || flag == SOK_CELL_BOX)
            sok_grid_set(&position.grid, cell, solved ? SOK_CELL_BOX | SOK_CELL_GOAL : flag, true);
        position.player = cell;
    }
    char *rows = sok_position_to_text(&position);
    sok_position_free(&position);
    return rows;
}

SokLevel *random_level(Random *random, int most_side, int most_boxes)
{
    SokLevel *level = NULL;
    while (!level)
        level = sok_level_new(
            later(sok_board_crop(later(random_rows(random, most_side, most_boxes)))), NULL);
    return later_with(level, release_level);
}

const char *put_file(const char *path, const char *text)
{
    require(folder_make(later(path_parent(path)), NULL) && file_write(path, slice_of(text), NULL));
    return path;
}

const char *file_text(const char *path)
{
    Text text = {0};
    require(file_read(path, &text, NULL));
    return later(text_take(&text));
}

void play(SokGame *game, const char *letters)
{
    for (; *letters; letters++)
        sok_game_step(game, sok_move_direction(*letters));
}

SokVerdict verdict_of(const SokPosition *position, const char *letters)
{
    return sok_moves_replay(position, later(string_copy(letters))).verdict;
}
