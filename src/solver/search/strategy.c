#include "solver/search/strategy.h"

#include <math.h>

static int one_of(Random *random, int a, int b, int c)
{
    return (int[]){a, b, c}[random_below(random, 3)];
}

static void draw_novelty_tuning(Strategy *strategy, Random *random)
{
    NoveltyTuning *tuning = &strategy->novelty;
    tuning->longest = one_of(random, 6, 12, 40);
    tuning->nearby = one_of(random, 8, 14, 22);
    tuning->region = one_of(random, 16, 30, 56);
    tuning->strangeness = one_of(random, 2, 4, 6);
    tuning->repeat = one_of(random, 7, 11, 18);
    tuning->noise.state = random_next(random);
}

static void draw_rejoin_tuning(Strategy *strategy, Random *random)
{
    RejoinTuning *tuning = &strategy->rejoin;
    tuning->stray = one_of(random, 15, 30, 60);
    tuning->region = one_of(random, 12, 30, 60);
    tuning->repeat = one_of(random, 6, 14, 30);
    tuning->nearby = one_of(random, 4, 8, 14);
    tuning->longest = one_of(random, 2, 4, 8);
}

/* The second run is the last, and tries every move in the end. */
static void free_every_box(Strategy *strategy, Random *random)
{
    (void)random;
    strategy->fess_nearby = 0;
    strategy->draw = NULL;
}

static const Strategy fess_leader = {.way = FORWARD,
                                     .kind = SEARCH_FESS,
                                     .share = 10,
                                     .fess_nearby = 6,
                                     .draw = free_every_box,
                                     .first_run = 500000};

static const Strategy novelty_leader = {
    .kind = SEARCH_NOVELTY,
    .share = 30,
    .novelty = {.longest = 12, .nearby = 14, .region = 30, .strangeness = 4, .repeat = 11},
    .draw = draw_novelty_tuning,
    .first_run = 20000,
    .longest_run = 160000};

typedef struct {
    int share;          /* of each chase */
    int steps_per_line; /* for each of the leader's shares */
} Relay;

/* Where the boxes can be arranged in few ways, chases would only go over the same ground, and plain
 * searches get through it faster. */
typedef struct {
    double most_arrangements;
    Relay fess_relay, novelty_relay;
    int breadth_first_share;
} Blend;

static const Blend blends[] = {
    {.most_arrangements = 2e8,
     .fess_relay = {.share = 1, .steps_per_line = 16000},
     .novelty_relay = {.share = 1, .steps_per_line = 1000},
     .breadth_first_share = 40},
    {.most_arrangements = INFINITY,
     .fess_relay = {.share = 2, .steps_per_line = 4000},
     .novelty_relay = {.share = 7, .steps_per_line = 1000},
     .breadth_first_share = 1},
};

static const Blend *blend_for(const Maze *maze)
{
    int cells = bits_shared(maze->live[FORWARD], maze->floor, maze->words);
    double arrangements = 1;
    for (int i = 0; i < maze->boxes; i++)
        arrangements *= (double)(cells - i) / (i + 1);
    const Blend *blend = blends;
    while (arrangements > blend->most_arrangements)
        blend++;
    return blend;
}

#define USUAL_REJOIN .longest = 8, .nearby = 6, .stray = 60, .repeat = 6
#define FOLLOWING USUAL_REJOIN, .follows = true, .region = 12

/* A way back to a known solution is mostly found soon or not at all, and no one tuning suits every
 * position, so many short runs beat one long one. */
#define SHORT_RUNS .draw = draw_rejoin_tuning, .first_run = 3000, .longest_run = 100000

static const Strategy clued_mix[] = {
    {.way = FORWARD, .kind = SEARCH_LOSING_GROUPS, .share = 96},
    {.way = FORWARD, .kind = SEARCH_REJOINING, .share = 70, .rejoin = {USUAL_REJOIN}, SHORT_RUNS},
    {.way = FORWARD, .kind = SEARCH_REJOINING, .share = 70, .rejoin = {FOLLOWING}, SHORT_RUNS},
    {.way = BACKWARD, .kind = SEARCH_CHASING, .share = 40, .leader = 1, .rejoin = {USUAL_REJOIN}},
    {.way = BACKWARD, .kind = SEARCH_CHASING, .share = 40, .leader = 3, .rejoin = {USUAL_REJOIN}},
    {.way = FORWARD, .kind = SEARCH_CHASING, .share = 30, .leader = 1, .rejoin = {FOLLOWING}},
    {.way = BACKWARD, .kind = SEARCH_CHASING, .share = 30, .leader = 1, .rejoin = {FOLLOWING}},
    {.way = BACKWARD, .kind = SEARCH_BREADTH_FIRST, .share = 4, .from_clues = true},
};

/* A leader, and a relay of chases after it. */
static void add_team(Strategies *strategies, Strategy leader, Relay relay)
{
    enum { CHASES = 4 };
    leader.new_line_every = relay.steps_per_line * leader.share;
    ARRAY_PUSH(strategies, leader);
    for (int i = 0; i < CHASES; i++) {
        Strategy chase = {.way = (Way)(!leader.way ^ i % 2),
                          .kind = SEARCH_CHASING,
                          .share = relay.share,
                          .leader = 1,
                          .rejoin =
                              i == 1 ? (RejoinTuning){USUAL_REJOIN} : (RejoinTuning){FOLLOWING}};
        ARRAY_PUSH(strategies, chase);
    }
}

void strategies_add_clued(Strategies *strategies, bool any_winnable)
{
    for (int i = 0; i < (any_winnable ? COUNT_OF(clued_mix) : 1); i++)
        ARRAY_PUSH(strategies, clued_mix[i]);
}

void strategies_add_mix(Strategies *strategies, const Maze *maze, int thread)
{
    enum { OPEN_BOARD = 2500 /* cells */ };
    const Blend *blend = blend_for(maze);
    if (thread == 0 && maze->size > OPEN_BOARD)
        ARRAY_PUSH(strategies, (Strategy){.way = FORWARD, .kind = SEARCH_DIRECT, .share = 1000});
    if (thread == 0)
        add_team(strategies, fess_leader, blend->fess_relay);
    Random random = {.state = (uint64_t)thread << 32};
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        Strategy leader = novelty_leader;
        leader.way = way;
        if (thread)
            leader.draw(&leader, &random);
        add_team(strategies, leader, blend->novelty_relay);
    }
    for (Way way = FORWARD; way <= BACKWARD && thread == 0; way++)
        ARRAY_PUSH(strategies, (Strategy){.way = way,
                                          .kind = SEARCH_BREADTH_FIRST,
                                          .share = blend->breadth_first_share});
}
