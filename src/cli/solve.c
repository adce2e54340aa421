#include "base/system.h"
#include "cli/commands.h"
#include "cli/complain.h"
#include "cli/json.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "solver/solver.h"

enum { USUAL_SECONDS = 10, BAR_WIDTH = 30, MOST_MEGABYTES = 1 << 20 };
static const char *const status_names[] = {"solved", "unsolvable", "timeout", "memory"};

/* Fills as the level's time runs out, on a terminal only, and only if a thread can be had for it.
 */
typedef struct {
    int level;
    double began, seconds;
    atomic_bool done;
    Thread *thread;
} TimeBar;

static void draw_bar(void *argument)
{
    TimeBar *bar = argument;
    for (int ticks = 1; !bar->done; ticks++) {
        system_sleep(0.002);
        if (ticks % 50)
            continue;
        double spent = system_seconds() - bar->began;
        int filled = (int)(BAR_WIDTH * MIN(spent / bar->seconds, 1));
        fprintf(stderr, "\rlevel %d [%-*.*s] %.1f s", bar->level, BAR_WIDTH, filled,
                "==============================", spent);
    }
    fputs("\r\033[K", stderr);
}

/* A NULL answer is an invalid level. Takes the answer's letters. */
static Status report(const Call *call, TimeBar *bar, Answer *answer)
{
    double seconds = system_seconds() - bar->began;
    bar->done = true;
    system_thread_join(bar->thread);
    const char *status = answer ? status_names[answer->status] : "invalid";
    char *letters = answer ? answer->letters : NULL;
    if (call->options[OPTION_JSON]) {
        cJSON *object = json_for_level(bar->level - 1);
        json_add_text(object, "status", status);
        json_add_text(object, "solution", letters);
        json_add_count(object, "moves", letters, letters ? answer->moves : 0);
        json_add_count(object, "pushes", letters, letters ? answer->pushes : 0);
        json_add_seconds(object, seconds);
        json_print(object);
    } else if (letters) {
        printf("level %d: solved, %d moves, %d pushes, %.3f s\n%s\n", bar->level, answer->moves,
               answer->pushes, seconds, letters);
    } else {
        printf("level %d: %s, %.3f s\n", bar->level, status, seconds);
    }
    fflush(stdout);
    Status result = letters ? STATUS_DONE : STATUS_NO;
    free(letters);
    return result;
}

/* With `optimizing` the letters are a solution to shorten, and without it the moves to go on from.
 */
static Status solve_level(const Call *call, const SokLevel *level, int index, char *letters,
                          bool optimizing, Aim aim, Limits limits)
{
    SokPosition position = {0};
    bool valid = level && (optimizing ? sok_moves_replay(&level->start, letters).verdict ==
                                            SOK_VERDICT_SOLVED
                                      : position_after_moves(level, letters, &position));
    if (optimizing && level && !valid)
        complain(STATUS_NO, "--moves does not solve level %d", index + 1);
    TimeBar bar = {.level = index + 1, .began = system_seconds(), .seconds = limits.seconds};
    if (system_is_terminal(stderr))
        bar.thread = system_thread_start(draw_bar, &bar);
    if (!valid)
        return report(call, &bar, NULL);
    Answer answer = optimizing
                        ? optimize(&level->start, letters, aim, limits)
                        : solve_neatly(&position, letters && strpbrk(letters, "LURD"), aim, limits);
    sok_position_free(&position);
    return report(call, &bar, &answer);
}

static Status run(const Call *call, bool optimizing)
{
    Limits limits = {.seconds = USUAL_SECONDS, .threads = 1};
    int measure = optimizing ? 0 : -1;
    char *letters = NULL;
    Range range = {0};
    bool understood = option_seconds(call, &limits.seconds) &&
                      option_int(call, OPTION_MEMORY_LIMIT, 1, MOST_MEGABYTES, &limits.memory_mb) &&
                      option_int(call, OPTION_THREADS, 1, SOLVER_THREAD_LIMIT, &limits.threads) &&
                      option_choice(call, OPTION_FOR, "moves|pushes|box-lines", &measure) &&
                      option_choice(call, OPTION_OPTIMAL, "moves|pushes", &measure) &&
                      option_moves(call, &letters);
    Collection *collection = understood ? load_levels(call, &range) : NULL;
    Status status = collection ? STATUS_DONE : STATUS_WRONG;
    if (collection && letters && !call->options[OPTION_LEVEL])
        range.last = range.first;
    limits.cancel = system_catch_interrupt();
    system_release_large_blocks();
    for (int i = range.first; collection && i <= range.last; i++) {
        SokLevel *level = level_or_complain(call, collection, i);
        Status result =
            solve_level(call, level, i, letters, optimizing, (Aim)(FEWEST_MOVES + measure), limits);
        status = MAX(status, result);
        sok_level_free(level);
        if (*limits.cancel && i < range.last)
            status = complain(STATUS_NO, "interrupted at level %d", i + 1);
        if (*limits.cancel)
            break;
    }
    collection_free(collection);
    free(letters);
    return status;
}

Status command_solve(const Call *call)
{
    return run(call, false);
}

Status command_optimize(const Call *call)
{
    return call->options[OPTION_MOVES] ? run(call, true)
                                       : complain(STATUS_WRONG, "optimize needs --moves LURD");
}
