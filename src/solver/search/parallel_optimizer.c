#include "solver/search/parallel_optimizer.h"

#include "base/system.h"
#include "core/moves.h"
#include "solver/search/vicinity_search.h"

enum {
    PUSHES_IN_PART = 48,
    MOST_MOVES = 100000, /* every part replays the whole solution, which cannot be interrupted */
};

typedef struct {
    int first, end;
    Pushes pushes;
} SolutionPart;

typedef struct {
    const Stretch *whole;
    int widths;
    ARRAY(SolutionPart) parts;
    atomic_int next; /* the first part that no thread has taken */
} CutSolution;

typedef struct {
    CutSolution *job;
    Budget budget;
    Thread *thread;
} OptimizerThread;

/* Each part has its pushes as they are, until a thread finds better. */
static void cut(CutSolution *job, int round)
{
    const Stretch *whole = job->whole;
    int size = MIN(PUSHES_IN_PART, whole->pushes.count / 2 + 1), head_start = round % 2 * size / 2;
    SolutionPart part = {.first = whole->how.first};
    for (int move = part.first, pushes = 0; pushes < whole->pushes.count; move++) {
        if (!sok_move_is_push(whole->best.letters[move]))
            continue;
        ARRAY_PUSH(&part.pushes, whole->pushes.items[pushes]);
        pushes++;
        if ((pushes + head_start) % size == 0 && pushes < whole->pushes.count) {
            part.end = move + 1;
            ARRAY_PUSH(&job->parts, part);
            part = (SolutionPart){.first = part.end};
        }
    }
    part.end = whole->best.moves - whole->moves_after;
    ARRAY_PUSH(&job->parts, part);
}

static void shorten_part(const CutSolution *job, SolutionPart *part, Budget *budget)
{
    const Stretch *whole = job->whole;
    OptimizeRequest how = {.aim = whole->how.aim, .first = part->first, .end = part->end};
    Stretch stretch;
    if (stretch_open(&stretch, whole->start, whole->best.letters, how, budget)) {
        VicinitySearch *search = vicinity_search_new(&stretch, budget);
        for (int width = 0; width < job->widths && !budget->expired;)
            width += !vicinity_search_improve(search, width);
        vicinity_search_free(search);
        ARRAY_FREE(&part->pushes);
        part->pushes = stretch.pushes;
        stretch.pushes = (Pushes){0};
    }
    free(stretch_close(&stretch, budget).letters);
}

static void work(void *argument)
{
    OptimizerThread *worker = argument;
    CutSolution *job = worker->job;
    budget_look_at_clock(&worker->budget);
    while (!worker->budget.expired) {
        int index = atomic_fetch_add(&job->next, 1);
        if (index >= job->parts.count)
            break;
        shorten_part(job, &job->parts.items[index], &worker->budget);
    }
}

/* A thread that the system cannot give leaves its parts to the others. */
static void share_out(CutSolution *job, int threads, Budget *budget)
{
    size_t tables = budget_table_bytes(job->whole->level.grid.size);
    int affordable = (int)(budget->bytes_left / 4 / tables);
    int count = MIN(MIN(threads, job->parts.count), affordable);
    OptimizerThread workers[SOLVER_THREAD_LIMIT];
    for (int i = 0; i < count; i++) {
        workers[i] = (OptimizerThread){.job = job, .budget = *budget};
        workers[i].budget.bytes_left = budget->bytes_left / (size_t)count - tables;
        workers[i].budget.steps = 0;
        workers[i].budget.step_limit = (budget->step_limit - budget->steps) / count;
        if (i > 0)
            workers[i].thread = system_thread_start(work, &workers[i]);
    }
    if (count > 0)
        work(&workers[0]);
    for (int i = 0; i < count; i++) {
        system_thread_join(workers[i].thread);
        budget->steps += workers[i].budget.steps;
    }
    budget_look_at_clock(budget);
}

bool parallel_improve(Stretch *stretch, ParallelRound round, Budget *budget)
{
    if (budget->expired || stretch->best.moves > MOST_MOVES)
        return false;
    CutSolution job = {.whole = stretch, .widths = round.widths};
    cut(&job, round.number);
    share_out(&job, round.threads, budget);
    Pushes joined = {0};
    for (int i = 0; i < job.parts.count; i++) {
        Pushes *pushes = &job.parts.items[i].pushes;
        for (int push = 0; push < pushes->count; push++)
            ARRAY_PUSH(&joined, pushes->items[push]);
        ARRAY_FREE(pushes);
    }
    ARRAY_FREE(&job.parts);
    return stretch_offer(stretch, joined, budget);
}
