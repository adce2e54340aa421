#include "base/system.h"
#include "base/task.h"
#include "solver/solver.h"
#include "support/packs.h"
#include "support/support.h"

static void count_run(void *runs)
{
    ++*(int *)runs;
}

TEST(a_thread_that_cannot_start_runs_nothing)
{
    host_forbid_threads();
    int runs = 0;
    assert_null(system_thread_start(count_run, &runs));
    assert_int_equal(runs, 0);
}

TEST(without_threads_the_solver_does_what_one_thread_does)
{
    host_forbid_threads();
    Collection *pack = pack_at(SOURCE_DIR "/tests/solver/hard.sok");
    const SokPosition *start = &level_of(pack->entries.items[0].board)->start;
    Answer one = solve(start, false, ANY_SOLUTION, (Limits){0});
    Answer many = solve(start, false, ANY_SOLUTION, (Limits){.threads = 4});
    assert_string_equal(later(many.letters), later(one.letters));
    assert_int_equal(many.steps, one.steps);
}

static void run_task(void *runs, const atomic_bool *cancel)
{
    assert_false(*cancel);
    count_run(runs);
}

static void clear_task(void *runs)
{
    (void)runs;
}

TEST(without_threads_a_task_is_done_at_once)
{
    static const TaskType type = {run_task, clear_task};
    host_forbid_threads();
    Tasks tasks = {0};
    const int *runs = task_result(task_start(&tasks, &type, NEW(int)));
    require(runs);
    assert_int_equal(*runs, 1);
    tasks_free(&tasks);
}
