/* The pair of searches that steer by what the other has seen, alone, and what they steer by. */
#include "solver/board/answer.h"
#include "solver/board/preprocess.h"
#include "solver/search/search.h"
#include "support/exhaustive.h"
#include "support/packs.h"
#include "support/support.h"

static void move_box(const Maze *maze, Word *boxes, int x, int y, int to_x)
{
    int row = (y + 1) * maze->stride + 1;
    assert_true(bits_has(boxes, row + x));
    bits_flip(boxes, row + x);
    bits_flip(boxes, row + to_x);
}

static Word *start_of(const Maze *maze)
{
    return later(alloc_copy(maze->targets[BACKWARD], (size_t)maze->words * sizeof(Word)));
}

static const char long_room[] = "####################\n"
                                "#                  #\n"
                                "# $  .    @   .  $ #\n"
                                "#                  #\n"
                                "####################\n";

TEST(only_what_the_other_way_sees_or_favours_is_less_strange)
{
    Maze *maze = maze_new(&level_of(long_room)->start, false);
    Budget budget = budget_new((Limits){0});
    SeenTiles *seen_tiles = seen_tiles_new(maze, &budget);
    const Word *boxes = start_of(maze);
    int unseen = seen_tiles_strangeness(seen_tiles, FORWARD, boxes);
    assert_true(unseen > 0);

    seen_tiles_note(seen_tiles, FORWARD, boxes);
    seen_tiles_favour(seen_tiles, FORWARD, boxes);
    assert_int_equal(seen_tiles_strangeness(seen_tiles, FORWARD, boxes), unseen);
    assert_int_equal(seen_tiles_strangeness(seen_tiles, BACKWARD, boxes), 0);
    seen_tiles_forget_favourites(seen_tiles, FORWARD);
    assert_int_equal(seen_tiles_strangeness(seen_tiles, BACKWARD, boxes), unseen / 2);
    seen_tiles_free(seen_tiles);
    maze_free(maze);
}

TEST(blame_makes_only_strange_tiles_stranger_until_it_is_forgiven)
{
    Maze *maze = maze_new(&level_of(long_room)->start, false);
    Budget budget = budget_new((Limits){0});
    SeenTiles *seen_tiles = seen_tiles_new(maze, &budget);
    Word *start = start_of(maze), *moved = start_of(maze);
    move_box(maze, moved, 2, 2, 3);
    seen_tiles_note(seen_tiles, BACKWARD, start);
    seen_tiles_favour(seen_tiles, BACKWARD, start);
    int blameless = seen_tiles_strangeness(seen_tiles, FORWARD, moved);

    seen_tiles_blame(seen_tiles, FORWARD, moved);
    assert_true(seen_tiles_strangeness(seen_tiles, FORWARD, moved) > blameless);
    assert_int_equal(seen_tiles_strangeness(seen_tiles, FORWARD, start), 0);
    seen_tiles_forgive(seen_tiles, FORWARD);
    assert_int_equal(seen_tiles_strangeness(seen_tiles, FORWARD, moved), blameless);
    seen_tiles_free(seen_tiles);
    maze_free(maze);
}

TEST(a_position_is_familiar_once_each_end_of_it_has_been_seen)
{
    Maze *maze = maze_new(&level_of(long_room)->start, false);
    Budget budget = budget_new((Limits){0});
    SeenTiles *seen_tiles = seen_tiles_new(maze, &budget);
    Word *left = start_of(maze), *right = start_of(maze), *both = start_of(maze);
    move_box(maze, left, 2, 2, 3);
    move_box(maze, both, 2, 2, 3);
    move_box(maze, right, 17, 2, 16);
    move_box(maze, both, 17, 2, 16);

    seen_tiles_note(seen_tiles, BACKWARD, left);
    seen_tiles_favour(seen_tiles, BACKWARD, left);
    assert_true(seen_tiles_strangeness(seen_tiles, FORWARD, both) > 0);
    seen_tiles_note(seen_tiles, BACKWARD, right);
    seen_tiles_favour(seen_tiles, BACKWARD, right);
    assert_int_equal(seen_tiles_strangeness(seen_tiles, FORWARD, both), 0);
    seen_tiles_free(seen_tiles);
    maze_free(maze);
}

TEST(the_change_foreseen_for_a_flip_is_the_change_that_it_makes)
{
    Random random = {.state = 31};
    int changes = 0;
    for (int round = 0; round < 100; round++) {
        Maze *maze = maze_new(&random_level(&random, 12, 6)->start, true);
        Budget budget = budget_new((Limits){0});
        SeenTiles *seen_tiles = seen_tiles_new(maze, &budget);
        Word *boxes = start_of(maze);
        seen_tiles_note(seen_tiles, BACKWARD, boxes);
        seen_tiles_favour(seen_tiles, BACKWARD, maze->targets[FORWARD]);
        for (int i = 0; i < 20; i++) {
            int cell = random_below(&random, maze->size);
            int before = seen_tiles_strangeness(seen_tiles, FORWARD, boxes);
            int foreseen = seen_tiles_if_flipped(seen_tiles, FORWARD, cell);
            assert_int_equal(seen_tiles_flip(seen_tiles, FORWARD, cell), foreseen);
            assert_int_equal(seen_tiles_if_flipped(seen_tiles, FORWARD, cell), -foreseen);
            bits_flip(boxes, cell);
            assert_int_equal(seen_tiles_strangeness(seen_tiles, FORWARD, boxes), before + foreseen);
            changes += foreseen != 0;
        }
        seen_tiles_free(seen_tiles);
        maze_free(maze);
    }
    assert_in_range(changes, 50, INT32_MAX);
}

/* The two take turns until one wins, or neither can go on. Returns how the last turn ended. */
static TreeState run_pair(const SokPosition *start, size_t bytes)
{
    enum { TURN = 200 };
    const NoveltyTuning tuning = {
        .longest = 40, .nearby = 8, .region = 30, .strangeness = 4, .repeat = 11};
    Maze *maze = maze_new(start, false);
    Budget budget = budget_new((Limits){0});
    budget.bytes_left = bytes;
    SearchContext context = search_context_new(maze, &budget);
    Searcher pair[2];
    for (Way way = FORWARD; way <= BACKWARD; way++)
        pair[way] =
            search_new(&context, (Strategy){.way = way, .kind = SEARCH_NOVELTY, .novelty = tuning});
    TreeState state = maze->hopeless ? TREE_SPENT : TREE_GROWING, other = state;
    for (int turn = 0; state != TREE_MET && (state == TREE_GROWING || other == TREE_GROWING);
         turn++) {
        other = state;
        state = search_run(&pair[turn % 2], TURN);
        assert_int_not_equal(state, TREE_EXHAUSTED);
    }
    if (state == TREE_MET) {
        Answer answer = answer_from_pushes(start, &context.solution, &budget);
        assert_int_equal(verdict_of(start, later(answer.letters)), SOK_VERDICT_SOLVED);
    }
    ARRAY_FREE(&context.solution);
    for (Way way = FORWARD; way <= BACKWARD; way++)
        search_close(&pair[way]);
    search_context_free(&context);
    maze_free(maze);
    return state;
}

enum { AMPLE_BYTES = 1 << 28 };

TEST(a_pair_wins_just_the_small_levels_that_exhaustive_search_does)
{
    Random random = {.state = 32};
    int won = 0;
    for (int round = 0; round < 600; round++) {
        const SokPosition *start = &random_level(&random, 6, 3)->start;
        bool can_be_won = exhaustive_optima(start, false).moves >= 0;
        assert_int_equal(run_pair(start, AMPLE_BYTES) == TREE_MET, can_be_won);
        won += can_be_won;
    }
    assert_in_range(won, 60, 540);
}

TEST(a_pair_solves_cramped_levels)
{
    const Collection *pack = pack_at(SOURCE_DIR "/tests/solver/cramped.sok");
    for (int i = 0; i < pack->entries.count; i++)
        assert_int_equal(run_pair(&level_of(pack->entries.items[i].board)->start, AMPLE_BYTES),
                         TREE_MET);
}

TEST(a_pair_gives_up_if_there_is_no_room_for_its_seen_tiles)
{
    assert_int_equal(run_pair(&level_of(long_room)->start, 1 << 20), TREE_FULL);
}
