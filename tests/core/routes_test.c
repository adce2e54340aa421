#include "core/routes.h"
#include "core/walk.h"
#include "support/exhaustive.h"
#include "support/support.h"

TEST(a_walk_is_shortest_and_moves_no_box)
{
    const Position *start = &level_of("#######\n#@$ .# \n#    ##\n#######\n")->start;
    assert_string_equal(later(walk_to(start, grid_cell(&start->grid, 3, 1))), "drru");
    assert_null(walk_to(start, grid_cell(&start->grid, 6, 1)));
}

TEST(a_box_doubles_back_where_it_must)
{
    const Position *start = &level_of("########\n####   #\n#.@$   #\n########\n")->start;
    Routes *routes = routes_new(start, grid_cell(&start->grid, 3, 2));
    assert_string_equal(later(routes_path(routes, grid_cell(&start->grid, 1, 2))), "RRurrdLLLL");
    routes_free(routes);
}

static int check_box(const Level *level, int box)
{
    const Grid *grid = &level->start.grid;
    Routes *routes = routes_new(&level->start, box);
    int reached = 0;
    for (int cell = 0; cell < grid->size; cell++) {
        if (cell == box || !grid_has(grid, cell, CELL_FLOOR))
            continue;
        Optima best = exhaustive_route(&level->start, box, cell);
        assert_int_equal(routes_reach(routes, cell), best.pushes > 0);
        if (best.pushes <= 0)
            continue;
        Game *game = game_of(level->board);
        play(game, later(routes_path(routes, cell)));
        if (game_is_solved(game))
            continue; /* a win may come before the end of the path */
        assert_true(grid_has(&game_position(game)->grid, cell, CELL_BOX));
        assert_int_equal(game_pushes(game), best.pushes);
        assert_int_equal(game_moves(game), best.moves);
        reached++;
    }
    routes_free(routes);
    return reached;
}

TEST(routes_match_exhaustive_search)
{
    Random random = {2};
    int reached = 0;
    for (int round = 0; round < 60; round++) {
        Level *level = random_level(&random, 7, 3);
        for (int cell = 0; cell < level->start.grid.size; cell++)
            if (grid_has(&level->start.grid, cell, CELL_BOX))
                reached += check_box(level, cell);
    }
    assert_true(reached > 300);
}
