#include "base/system.h"
#include "solver/solver.h"
#include "support/packs.h"
#include "support/support.h"

/* A hall of boxes, far too many for a proven optimum. */
static const SokPosition *hall(void)
{
    Text board = {0};
    text_add(&board, "####################\n#@                 #\n");
    for (int row = 0; row < 4; row++)
        text_add(&board, "# $ $ $ $ #  . . ..#\n#  #   #       #   #\n");
    text_add(&board, "####################\n");
    return &level_of(later(text_take(&board)))->start;
}

TEST(running_out_is_never_called_unsolvable)
{
    assert_int_equal(solve(hall(), false, FEWEST_MOVES, (Limits){.seconds = 0.02}).status,
                     SOLVE_TIMEOUT);
    assert_int_equal(solve(hall(), false, ANY_SOLUTION, (Limits){.steps = 2}).status,
                     SOLVE_TIMEOUT);
    assert_int_equal(solve(hall(), false, FEWEST_MOVES, (Limits){.memory_mb = 2}).status,
                     SOLVE_MEMORY);
}

static void cancel_soon(void *flag)
{
    system_sleep(0.02);
    *(atomic_bool *)flag = true;
}

TEST(another_thread_can_cancel_a_search)
{
    atomic_bool cancel = false;
    Thread *thread = system_thread_start(cancel_soon, &cancel);
    assert_int_equal(solve(hall(), false, FEWEST_MOVES, (Limits){.cancel = &cancel}).status,
                     SOLVE_TIMEOUT);
    system_thread_join(thread);
}

TEST(threads_give_the_same_verdicts)
{
    Collection *pack = pack_at(SOURCE_DIR "/tests/solver/hard.sok");
    Random random = {.state = 7};
    for (int i = 0; i < 100; i++) {
        SokLevel *level = i < pack->entries.count ? level_of(pack->entries.items[i].board)
                                                  : random_level(&random, 7, 5);
        Answer one = solve(&level->start, false, ANY_SOLUTION, (Limits){0});
        Answer many = solve(&level->start, false, ANY_SOLUTION, (Limits){.threads = 2 + i % 3});
        assert_int_equal(many.status, one.status);
        if (many.letters)
            assert_int_equal(verdict_of(&level->start, many.letters), SOK_VERDICT_SOLVED);
        free(one.letters);
        free(many.letters);
    }
}
