#include "solver/search/strategy.h"

#include <math.h>

static int one_of(Random *random, int a, int b, int c)
{
    return (int[]){a, b, c}[random_below(random, 3)];
}

static void draw_fess_tuning(Strategy *strategy, Random *random)
{
    FessTuning *tuning = &strategy->tuning;
    tuning->plan = random_below(random, 6) + NO_PLAN;
    tuning->weights.region = one_of(random, 16, 64, 128);
    tuning->weights.doorway = one_of(random, 0, 32, 32);
    tuning->weights.blocker = one_of(random, 0, 32, 96);
    tuning->weights.stranded = one_of(random, 4, 32, 64);
    tuning->keeps_worse = random_below(random, 2);
    tuning->plan = random_below(random, 2) ? NO_PLAN : tuning->plan;
    tuning->weights.region = one_of(random, 32, 64, 128);
    tuning->weights.distance = one_of(random, 4, 10, 25);
    tuning->nearby = one_of(random, 5, 8, 12);
    tuning->cells = (CellFeatures)one_of(random, BY_ALL, BY_ALL_BUT_DOORWAYS, BY_PROGRESS);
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

#define USUAL_WEIGHTS .region = 64, .doorway = 32, .blocker = 32
#define QUICK .assigns = true, .relaxed_share = 5, .local_share = 20

#define RESTARTS .draw = draw_fess_tuning, .first_run = 60000, .longest_run = 300000

/* A leader, perhaps a search that takes its plan from it, and a relay of chases after it. */
typedef struct {
    Strategy leader, seeded; /* the second is left out if it has no share */
} Team;

/* The seeded search of most teams. */
#define QUICK_SEEDED                                                                   \
    {                                                                                  \
        .weights = {USUAL_WEIGHTS, .stranded = 32, .distance = 4}, .nearby = 10, QUICK \
    }

/* For a search that prefers proofs to speed. */
#define THOROUGH                                                                          \
    {                                                                                     \
        .weights = {USUAL_WEIGHTS, .stranded = 4}, .relaxed_share = 10, .local_share = 10 \
    }

static const Team teams[] = {
    {.leader = {.way = FORWARD,
                .share = 10,
                .tuning = {.weights = {USUAL_WEIGHTS, .stranded = 32, .distance = 6},
                           .assigns = true,
                           .relaxed_share = 15,
                           .local_share = 15}}},
    {.leader = {.way = FORWARD,
                .share = 6,
                .tuning = {.plan = 1,
                           .weights = {USUAL_WEIGHTS, .stranded = 32, .distance = 8},
                           .nearby = 6,
                           QUICK}},
     .seeded = {.share = 2, .tuning = QUICK_SEEDED}},
    {.leader = {.way = BACKWARD,
                .share = 5,
                .tuning = {.plan = 1,
                           .weights = {USUAL_WEIGHTS, .stranded = 4, .distance = 10},
                           .nearby = 10,
                           QUICK},
                RESTARTS},
     .seeded = {.share = 3, .tuning = QUICK_SEEDED}},
    {.leader = {.way = BACKWARD, .share = 7, .tuning = THOROUGH},
     .seeded = {.share = 4, .tuning = THOROUGH}},
    {.leader = {.way = FORWARD,
                .share = 5,
                .tuning = {.plan = NO_PLAN,
                           .weights = {.region = 100, .blocker = 32, .distance = 20},
                           .keeps_worse = true,
                           .cells = BY_ALL_BUT_DOORWAYS,
                           .nearby = 10,
                           QUICK},
                RESTARTS}},
    {.leader = {.way = BACKWARD,
                .share = 6,
                .tuning = {.plan = NO_PLAN,
                           .weights = {USUAL_WEIGHTS, .distance = 8},
                           .nearby = 10,
                           QUICK}},
     .seeded = {.share = 4, .tuning = QUICK_SEEDED}},
};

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

/* Where the boxes can be arranged in few ways, many searches would only go over the same ground,
 * and plain ones get through it faster. */
typedef struct {
    double most_arrangements;
    int teams; /* the first so many */
    Relay team_relay, novelty_relay;
    int breadth_first_share;
} Blend;

static const Blend blends[] = {
    {.most_arrangements = 2e8,
     .teams = 1,
     .team_relay = {.share = 1, .steps_per_line = 16000},
     .novelty_relay = {.share = 1, .steps_per_line = 1000},
     .breadth_first_share = 40},
    {.most_arrangements = INFINITY,
     .teams = 3,
     .team_relay = {.share = 2, .steps_per_line = 4000},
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
    {.way = BACKWARD,
     .share = 16,
     .from_clues = true,
     .tuning = {.plan = NO_PLAN, .weights = {USUAL_WEIGHTS}, .relaxed_share = 15}},
    {.way = BACKWARD, .kind = SEARCH_BREADTH_FIRST, .share = 4, .from_clues = true},
};

static void add_team(Strategies *strategies, Team team, Relay relay)
{
    enum { CHASES = 4 };
    int leader = strategies->count;
    team.leader.new_line_every = relay.steps_per_line * team.leader.share;
    ARRAY_PUSH(strategies, team.leader);
    team.seeded.way = (Way)!team.leader.way;
    team.seeded.kind = SEARCH_SEEDED;
    team.seeded.leader = 1;
    if (team.seeded.share)
        ARRAY_PUSH(strategies, team.seeded);
    for (int i = 0; i < CHASES; i++) {
        bool follows = i >= 2 || (i == 0 && team.leader.tuning.plan != NO_PLAN);
        Strategy chase = {.way = (Way)(!team.leader.way ^ i % 2),
                          .kind = SEARCH_CHASING,
                          .share = relay.share,
                          .leader = i ? 1 : strategies->count - leader,
                          .rejoin =
                              follows ? (RejoinTuning){FOLLOWING} : (RejoinTuning){USUAL_REJOIN}};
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
    int first = strategies->count;
    if (maze->size > OPEN_BOARD && thread == 0)
        ARRAY_PUSH(strategies, (Strategy){.way = FORWARD, .kind = SEARCH_DIRECT, .share = 1000});
    const Blend *blend = blend_for(maze);
    /* Further threads take other teams, and leave the plain searches to the first, as they would
     * only repeat them. */
    for (int i = 0; i < blend->teams; i++)
        add_team(strategies, teams[(thread * blend->teams + i) % COUNT_OF(teams)],
                 blend->team_relay);
    for (Way way = FORWARD; way <= BACKWARD; way++) {
        Team team = {.leader = novelty_leader};
        team.leader.way = way;
        add_team(strategies, team, blend->novelty_relay);
    }
    for (Way way = FORWARD; way <= BACKWARD && thread == 0; way++)
        ARRAY_PUSH(strategies, (Strategy){.way = way,
                                          .kind = SEARCH_BREADTH_FIRST,
                                          .share = blend->breadth_first_share});

    Random random = {.state = (uint64_t)thread};
    for (int i = first; thread && i < strategies->count; i++) {
        Strategy *strategy = &strategies->items[i];
        if (strategy->draw)
            strategy->draw(strategy, &random);
        if (strategy->tuning.plan != NO_PLAN)
            strategy->tuning.plan += thread / 4;
        strategy->tuning.keeps_worse ^= thread / 2 % 2;
    }
}
