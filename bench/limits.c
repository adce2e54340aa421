/* How far the solver overshoots its limits of time and memory, and how soon it obeys a cancel, on
 * huge boards. Each run is a process of its own, so that its peak memory can be read.
 * Usage: bench_limits [-v] [SECONDS...], where -v prints every run. */
#include "../tests/support/huge_boards.h"

#include "base/system.h"
#include "generator/generator.h"
#include "solver/coach/explanation.h"
#include "solver/coach/losing_push.h"
#include "solver/coach/verdict.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef enum { SOLVE, THREADS, PUSHES, MOVES, HINT, RATE, OPTIMIZE, TURNING, GENERATE } Job;
static const char *const job_names[] = {"solve",        "4 threads", "fewest pushes",
                                        "fewest moves", "hint",      "rating",
                                        "optimize",     "lost push", "generator"};

typedef enum { TIME, CANCEL, MEMORY, BOUND_COUNT } Bound;
static const char *const bound_names[] = {"past the time limit", "after a cancel",
                                          "past the memory limit"};
enum { TIGHT_MEGABYTES = 96 };

typedef struct {
    Job job;
    const char *board_name;
    SokPosition position;
    const char *letters;
    Bound bound;
    double seconds;
} Run;

typedef struct {
    double milliseconds, megabytes;
    double processor_milliseconds; /* which a busy machine does not inflate */
} Overshoot;

typedef struct {
    double amount;
    char where[100];
} Worst;

typedef struct {
    ARRAY(double) seconds;
    bool verbose;
    int boards, runs;
    Worst worst[BOUND_COUNT];
} Bench;

typedef struct {
    double due, rung;
    clock_t processor_time; /* when it rang */
    atomic_bool ringing, needless;
} Alarm;

static void ring_when_due(void *argument)
{
    Alarm *alarm = argument;
    while (!alarm->needless && system_seconds() < alarm->due)
        system_sleep(0.001);
    alarm->rung = system_seconds();
    alarm->processor_time = clock();
    alarm->ringing = true;
}

static void find_lost_push(const Run *run, Limits limits)
{
    SokLevel level = {.start = run->position};
    Knowledge known = {0};
    losing_push_find(&level, run->letters, false, &known, limits);
}

static void coach(const SokPosition *position, Limits limits)
{
    double deadline = limits_deadline(limits);
    Knowledge known = {0};
    if (verdict_find(&(SokLevel){.start = *position}, "", &known, limits) == WINNABILITY_LOST)
        explanation_find(position, &known, limits_time_share(limits, deadline, 1));
}

static void generate(Limits limits)
{
    LevelRequest request = {
        .difficulty = HARD, .width = HUGE_SIDE, .height = HUGE_SIDE, .boxes = GENERATOR_MOST_BOXES};
    Generator generator = {.request = request, .cancel = limits.cancel};
    Entry entry;
    while (!*limits.cancel)
        generator_next(&generator, &entry, NULL);
}

/* The process ends straight after, so the answers are not freed. */
static void do_job(const Run *run, Limits limits)
{
    const SokPosition *position = &run->position;
    limits.threads = run->job == THREADS ? 4 : 1;
    if (run->job == SOLVE || run->job == THREADS)
        solve(position, false, ANY_SOLUTION, limits);
    else if (run->job == PUSHES || run->job == MOVES)
        solve(position, false, run->job == PUSHES ? FEWEST_PUSHES : FEWEST_MOVES, limits);
    else if (run->job == HINT)
        coach(position, limits);
    else if (run->job == RATE)
        rate(position, limits);
    else if (run->job == OPTIMIZE)
        optimize(position, run->letters, FEWEST_PUSHES, limits);
    else if (run->job == TURNING)
        find_lost_push(run, limits);
    else
        generate(limits);
}

static Overshoot measure(const Run *run)
{
    Alarm alarm = {.due = system_seconds() + run->seconds};
    Limits limits = {.seconds = run->bound == CANCEL ? 0 : run->seconds,
                     .memory_mb = run->bound == MEMORY ? TIGHT_MEGABYTES : SOLVER_MEMORY_MB,
                     .cancel = run->bound == CANCEL ? &alarm.ringing : NULL};
    Thread *thread = system_thread_start(ring_when_due, &alarm);
    do_job(run, limits);
    double ended = system_seconds();
    alarm.needless = true;
    system_thread_join(thread);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double stop = run->bound == CANCEL ? MAX(alarm.due, alarm.rung) : alarm.due;
    return (Overshoot){.milliseconds = (ended - stop) * 1000,
                       .processor_milliseconds =
                           (double)(clock() - alarm.processor_time) * 1000 / CLOCKS_PER_SEC,
                       .megabytes = (double)usage.ru_maxrss / 1024 - limits.memory_mb};
}

static Overshoot measure_apart(const Run *run)
{
    int channel[2];
    if (pipe(channel) != 0)
        abort();
    Overshoot overshoot;
    if (fork() == 0) {
        overshoot = measure(run);
        _exit(write(channel[1], &overshoot, sizeof overshoot) < 0);
    }
    close(channel[1]);
    if (read(channel[0], &overshoot, sizeof overshoot) != sizeof overshoot) {
        fprintf(stderr, "%s on %s crashed\n", job_names[run->job], run->board_name);
        exit(1);
    }
    close(channel[0]);
    wait(NULL);
    return overshoot;
}

static void note(Worst *worst, double amount, const Run *run)
{
    if (worst->where[0] && amount <= worst->amount)
        return;
    worst->amount = amount;
    snprintf(worst->where, sizeof worst->where, "%s, %s, %g s", job_names[run->job],
             run->board_name, run->seconds);
}

static void try_run(Bench *bench, const Run *run)
{
    Overshoot overshoot = measure_apart(run);
    note(&bench->worst[run->bound == CANCEL ? CANCEL : TIME], overshoot.milliseconds, run);
    note(&bench->worst[MEMORY], overshoot.megabytes, run);
    bench->runs++;
    if (bench->verbose)
        printf("%-14s %-16s %-22s %5g s %+8.0f ms %6.0f ms of CPU %+6.0f MB\n", job_names[run->job],
               run->board_name, bound_names[run->bound], run->seconds, overshoot.milliseconds,
               overshoot.processor_milliseconds, overshoot.megabytes);
    fflush(stdout);
}

/* The bounds take turns, which keeps the whole short. Two jobs have no time limit to the whole. */
static void try_each_limit(Bench *bench, Run run)
{
    for (int i = 0; i < bench->seconds.count; i++) {
        run.seconds = bench->seconds.items[i];
        run.bound =
            run.job >= TURNING ? CANCEL : (Bound)((bench->boards + (int)run.job + i) % BOUND_COUNT);
        try_run(bench, &run);
    }
}

static void try_solution(Bench *bench, const char *name, HugeShape *shape, char *letters)
{
    Run run = {.board_name = name, .position = huge_position(shape, HUGE_SIDE), .letters = letters};
    sok_moves_replay(&run.position, letters); /* puts its pushes in capitals */
    for (run.job = OPTIMIZE; run.job <= TURNING; run.job++)
        try_each_limit(bench, run);
    sok_position_free(&run.position);
    free(letters);
    bench->boards++;
}

int main(int count, char **arguments)
{
    static const double usual_seconds[] = {0.01, 0.05, 0.2, 1};
    Bench bench = {0};
    for (int i = 1; i < count; i++) {
        if (strcmp(arguments[i], "-v") == 0)
            bench.verbose = true;
        else
            ARRAY_PUSH(&bench.seconds, strtod(arguments[i], NULL));
    }
    if (!bench.seconds.count)
        for (int i = 0; i < COUNT_OF(usual_seconds); i++)
            ARRAY_PUSH(&bench.seconds, usual_seconds[i]);
    system_release_large_blocks();

    for (int i = 0; i < COUNT_OF(huge_shapes); i++) {
        Run run = {.board_name = huge_shapes[i].name,
                   .position = huge_position(huge_shapes[i].shape, huge_shapes[i].side)};
        for (run.job = SOLVE; run.job <= RATE; run.job++)
            try_each_limit(&bench, run);
        bench.boards++;
        sok_position_free(&run.position);
    }
    try_solution(&bench, "corridors", huge_corridors, huge_corridors_solution());
    try_solution(&bench, "1,000 moves", huge_pockets, huge_dawdling_solution(100));
    try_solution(&bench, "1 million moves", huge_stairs, huge_dawdling_solution(100000));
    try_solution(&bench, "10 million moves", huge_stairs, huge_dawdling_solution(999999));
    try_each_limit(&bench, (Run){.job = GENERATE, .board_name = "12 boxes"});

    for (Bound bound = TIME; bound < BOUND_COUNT; bound++)
        printf("solver on huge boards, %-22s worst %+7.0f %s (%s)\n", bound_names[bound],
               bench.worst[bound].amount, bound == MEMORY ? "MB" : "ms", bench.worst[bound].where);
    printf("%d runs\n", bench.runs);
    ARRAY_FREE(&bench.seconds);
    return 0;
}
