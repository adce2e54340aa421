/* Jumping in, saving and opening a tree of 1,000 branches and a million moves. */
#include "samples.h"

#include "base/random.h"
#include "profile/progress/variations.h"

enum { BRANCHES = 1000, TRUNK = 500000, BRANCH = 500 };

static const char board[] = "############\n#          #\n#          #\n#  $    $  #\n#    @     #\n"
                            "#  $    $  #\n#          #\n#....      #\n############\n";

/* It takes back any push to the edge, so that the boxes stay free to be pushed. */
static void wander(SokGame *game, Random *random, int moves)
{
    const SokPosition *position = sok_game_position(game);
    const SokGrid *grid = &position->grid;
    for (int end = sok_game_moves(game) + moves; sok_game_moves(game) < end;) {
        SokDirection direction = (SokDirection)random_below(random, SOK_DIRECTION_COUNT);
        int offset = sok_grid_offset(grid, direction), next = position->player + offset;
        bool pushes_to_edge = sok_grid_has(grid, next, SOK_CELL_BOX) &&
                              sok_grid_has(grid, next + 2 * offset, SOK_CELL_SOLID | SOK_CELL_BOX);
        if (!pushes_to_edge)
            sok_game_step(game, direction);
    }
}

static void time_saves(SokGame *game, Variations *variations, Random *random, const char *what)
{
    Samples samples = {0};
    variations_save(variations, (Saving){.board = board});
    for (int i = 0; i < 300; i++) {
        wander(game, random, 1);
        TIMED(&samples, variations_save(variations, (Saving){.board = board}));
    }
    report(what, &samples, "ms");
}

int main(void)
{
    Progress *progress = progress_open("tree.db", PATIENCE_OF_A_WINDOW, &(StoreState){0}, NULL);
    SokLevel *level = sok_level_new(board, NULL);
    SokPuzzle puzzle = sok_puzzle_of(board);
    SokGame *game = sok_game_new(level);
    Variations *variations = variations_open(progress, &puzzle, game, &(bool){false});
    Random random = {1};
    time_saves(game, variations, &random, "saving a move, in a new game");

    wander(game, &random, TRUNK);
    while (sok_game_line_count(game) <= BRANCHES) {
        sok_game_go_to_line(game, 0);
        sok_game_seek(game, random_below(&random, TRUNK));
        wander(game, &random, BRANCH);
    }
    Samples samples = {0};
    for (int i = 0; i < 200; i++)
        TIMED(&samples, sok_game_go_to_line(game, random_below(&random, BRANCHES)),
              sok_game_seek(game, random_below(&random, sok_game_length(game))));
    report("a jump to any move of any line", &samples, "ms");
    sok_game_go_to_line(game, 0);
    time_saves(game, variations, &random, "saving a move, 500,000 deep in the tree");
    variations_save(variations, (Saving){.board = board, .leaving = true});
    variations_free(variations);
    sok_game_free(game);

    game = sok_game_new(level);
    TIMED(&samples, variations = variations_open(progress, &puzzle, game, &(bool){false}));
    report("opening that tree", &samples, "ms");
    printf("it has %d lines\n", sok_game_line_count(game));
    variations_free(variations);
    sok_game_free(game);
    sok_level_free(level);
    free(puzzle.board);
    progress_close(progress);
}
