/* What needs no window: mouse routes, the stuck check, the timeline, the coach, the generator. */
#include "samples.h"
#include "system_set.h"

#include "base/files.h"
#include "core/game.h"
#include "core/moves.h"
#include "core/routes.h"
#include "core/stuck.h"
#include "formats/read.h"
#include "play/campaign/endless.h"
#include "solver/coach/verdict.h"
#include "solver/solver.h"

enum { ENDLESS_LEVELS = 100 };

static void time_routes(int side, const char *what)
{
    char *board = strewn_hall(side);
    SokLevel *level = sok_level_new(board, NULL);
    const SokGrid *grid = &level->start.grid;
    Samples samples = {0};
    for (int i = 0; i < 21; i++)
        TIMED(&samples, {
            SokRoutes *routes = sok_routes_new(&level->start, sok_grid_cell(grid, 3, 2));
            int far = grid->size - 1;
            while (!sok_routes_reach(routes, far))
                far--;
            free(sok_routes_path(routes, far));
            sok_routes_free(routes);
        });
    report(what, &samples, "ms");
    sok_level_free(level);
    free(board);
}

static void time_stuck_check(const Collection *set)
{
    Samples samples = {0};
    SokCells culprits = {0};
    for (int i = 0; i < set->entries.count; i++) {
        SokLevel *level = entry_level(&set->entries.items[i], NULL);
        char *letters = entry_solution(&set->entries.items[i], level);
        bool *live = sok_stuck_live_cells(&level->start.grid);
        for (const char *letter = letters; letter && *letter; letter++)
            if (sok_position_step(&level->start, sok_move_direction(*letter)) == SOK_STEP_PUSH)
                TIMED(&samples, sok_stuck_check(&level->start, live, &culprits));
        free(live);
        free(letters);
        sok_level_free(level);
    }
    ARRAY_FREE(&culprits);
    report("stuck check, each push of the XSokoban solutions", &samples, "ms");
}

static void time_seeking(void)
{
    enum { MOVES = 100000 };
    SokLevel *level = sok_level_new("######\n#@ $.#\n######\n", NULL);
    SokGame *game = sok_game_new(level);
    for (int i = 0; i < MOVES; i++)
        sok_game_step(game, i % 2 ? SOK_LEFT : SOK_RIGHT);
    Samples samples = {0};
    for (int i = 0; i < 21; i++)
        TIMED(&samples, sok_game_seek(game, i % 2 * MOVES));
    report("jump from end to end of 100,000 moves", &samples, "ms");
    sok_game_free(game);
    sok_level_free(level);
}

static void time_hints(void)
{
    char *folder = path_shipped("levels");
    Collection *shipped = collection_load(folder, NULL);
    Samples samples = {0};
    for (int i = 0; shipped && i < shipped->entries.count; i++) {
        SokLevel *level = entry_level(&shipped->entries.items[i], NULL);
        Knowledge knowledge = {0};
        if (level)
            TIMED(&samples, verdict_find(level, "", &knowledge, (Limits){0}));
        knowledge_free(&knowledge);
        sok_level_free(level);
    }
    report("hint on each shipped level, stored solution unused", &samples, "ms");
    collection_free(shipped);
    free(folder);
}

typedef struct {
    SokLevel *level;
    atomic_bool cancel;
    bool was_cancelled;
} Cancelled;

static void solve_until_cancelled(void *argument)
{
    Cancelled *job = argument;
    Answer answer =
        solve(&job->level->start, false, ANY_SOLUTION, (Limits){.cancel = &job->cancel});
    job->was_cancelled = answer.status == SOLVE_TIMEOUT;
    free(answer.letters);
}

static void time_cancelling(const Collection *set)
{
    Samples samples = {0};
    for (int i = 0; i < set->entries.count; i++) {
        Cancelled job = {.level = entry_level(&set->entries.items[i], NULL)};
        Thread *thread = system_thread_start(solve_until_cancelled, &job);
        system_sleep(0.01 * (1 + i));
        job.cancel = true;
        TIMED(&samples, system_thread_join(thread));
        samples.count -= !job.was_cancelled;
        sok_level_free(job.level);
    }
    report("cancelling the solver on Sasquatch", &samples, "ms");
}

static void wait_for(const Task *order)
{
    while (!task_result(order))
        system_sleep(0.0002);
}

typedef void OrderLevel(Tasks *tasks, Series series, Task **order);

static void time_endless(Difficulty difficulty, OrderLevel *order_level, const char *manner)
{
    Samples times = {0}, pushes = {0}, changes = {0};
    int as_asked = 0;
    for (int i = 0; i < ENDLESS_LEVELS; i++) {
        Tasks tasks = {0};
        Task *order = NULL;
        TIMED(&times, {
            order_level(&tasks, (Series)difficulty, &order);
            wait_for(order);
        });
        SokLevel *level = entry_level(endless_order_level(order), NULL);
        Rating rating = rate(&level->start, (Limits){0});
        as_asked += rating_difficulty(rating.score) == difficulty;
        ARRAY_PUSH(&pushes, rating.answer.pushes);
        ARRAY_PUSH(&changes, rating.changes);
        free(rating.answer.letters);
        sok_level_free(level);
        tasks_free(&tasks);
    }
    printf("%s levels, %s: %d of %d rate as asked\n", difficulty_name(difficulty), manner, as_asked,
           ENDLESS_LEVELS);
    report("  time to make one", &times, "ms");
    report("  pushes of a push-optimal solution", &pushes, "  ");
    report("  its changes of box", &changes, "  ");
}

static void time_daily_puzzles(void)
{
    Samples times = {0};
    for (Date day = {.year = 2027, .month = 1, .day = 1}; day.year == 2027;
         day = date_plus_days(day, 1)) {
        Tasks tasks = {0};
        TIMED(&times, wait_for(endless_order_daily(&tasks, day)));
        tasks_free(&tasks);
    }
    report("making each daily puzzle of 2027", &times, "ms");
}

static void rate_set(const char *name, const Collection *set)
{
    Samples scores = {0};
    int counts[DIFFICULTY_COUNT] = {0};
    for (int i = 0; i < set->entries.count; i++) {
        SokLevel *level = entry_level(&set->entries.items[i], NULL);
        Rating rating = rate(&level->start, (Limits){.steps = 300000});
        if (rating.answer.letters) {
            ARRAY_PUSH(&scores, rating.score);
            counts[rating_difficulty(rating.score)]++;
        }
        free(rating.answer.letters);
        sok_level_free(level);
    }
    printf("%s: %d easy, %d medium, %d hard, %d unsolved in 300,000 steps\n", name, counts[EASY],
           counts[MEDIUM], counts[HARD], set->entries.count - scores.count);
    report("  computed rating", &scores, "  ");
}

int main(void)
{
    Collection *xsokoban = system_set("xsokoban"), *microban = system_set("microban01"),
               *sasquatch = system_set("sasquatch01");
    time_routes(50, "a box's reach and its longest path, 50 x 50");
    time_routes(255, "a box's reach and its longest path, 255 x 255");
    time_stuck_check(xsokoban);
    time_seeking();
    time_hints();
    time_cancelling(sasquatch);
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++)
        time_endless(difficulty, endless_order, "made ahead");
    time_endless(HARD, endless_hurry, "waited for");
    time_daily_puzzles();
    rate_set("Microban", microban);
    rate_set("Sasquatch", sasquatch);
    collection_free(xsokoban);
    collection_free(microban);
    collection_free(sasquatch);
}
