#include "play/solutions/review.h"

#include "base/system.h"
#include "solver/solver.h"
#include "support/exhaustive.h"
#include "support/player.h"

#define BOARD "########\n#      #\n#@$ .  #\n# $ .  #\n#      #\n########\n"
#define SHORTEST "RRlldRR"
#define WANDERING "urldRRurrlldlldRR"

static const double ample_seconds = 60; /* on these levels the search ends by itself */

static Player *win(const char *text, const char *letters)
{
    Player *player = sit_down(text);
    session_play(&player->session, letters);
    require(player->session.won);
    return player;
}

static Review review_for(Player *player, double seconds)
{
    Review review = review_start(&player->session, &player->tasks, seconds);
    while (review.task) {
        system_sleep(0.001);
        review_poll(&review);
    }
    return review;
}

static const char *described(const Detours *detours)
{
    Text all = {0};
    for (int i = 0; i < detours->count; i++) {
        const Detour *detour = &detours->items[i];
        text_add_format(&all, "%s%d-%d:%s", i ? " " : "", detour->range.first, detour->range.end,
                        detour->shortcut);
    }
    return later(text_take(&all));
}

static void assert_true_claim(const SokLevel *level, const char *own, const Detour *detour)
{
    char *spliced = later(string_format("%.*s%s%s", detour->range.first, own, detour->shortcut,
                                        own + detour->range.end));
    SokOutcome outcome = sok_moves_replay(&level->start, spliced);
    assert_int_equal(outcome.verdict, SOK_VERDICT_SOLVED);
    assert_true(detour_waste(detour) > 0);
    assert_int_equal(outcome.moves, (int)strlen(own) - detour_waste(detour));
}

TEST(a_detour_lies_between_positions_that_both_solutions_reach)
{
    Detours detours = {0};
    detours_find(&detours, &level_of(BOARD)->start, "RRurrlldlldRR", SHORTEST);
    assert_int_equal(detours.count, 1);
    assert_int_equal(detour_waste(&detours.items[0]), 6);
    assert_in_range(detours.items[0].range.first, 1, 2);
    assert_in_range(detours.items[0].range.end, 8, 9);
    detours_free(&detours);
}

TEST(the_worst_detours_are_local_and_apart_and_the_costliest_comes_first)
{
    char *another_plan = later(string_format("%0300d", 0));
    Detour all[] = {{.range = {.first = 0, .end = 600}, .shortcut = "l"},
                    {.range = {.first = 10, .end = 500}, .shortcut = another_plan},
                    {.range = {.first = 20, .end = 30}, .shortcut = "u"},
                    {.range = {.first = 25, .end = 60}, .shortcut = "r"},
                    {.range = {.first = 60, .end = 64}, .shortcut = "d"},
                    {.range = {.first = 510, .end = 570}, .shortcut = "dd"}};
    Detours worst = detours_worst(&(Detours){.items = all, .count = COUNT_OF(all)}, 600, 3);
    assert_string_equal(described(&worst), "510-570:dd 25-60:r 60-64:d");
    detours_free(&worst);
    worst = detours_worst(&(Detours){.items = all, .count = 2}, 600, 3);
    assert_int_equal(worst.count, 1);
    assert_int_equal(worst.items[0].range.first, 10);
    detours_free(&worst);
}

TEST(a_long_wander_is_not_passed_over_for_a_small_slip_within_it)
{
    Detour all[] = {{.range = {.first = 20, .end = 24}, .shortcut = "ud"},
                    {.range = {.first = 10, .end = 500}, .shortcut = "l"}};
    Detours worst = detours_worst(&(Detours){.items = all, .count = COUNT_OF(all)}, 600, 3);
    assert_string_equal(described(&worst), "10-500:l");
    detours_free(&worst);
}

/* Some moves at random, and then the solver's; NULL if those moves lose or win. */
static char *clumsy_solution(const SokLevel *level, Random *random)
{
    SokGame *game = sok_game_new(level);
    for (int i = 0; i < 12; i++)
        sok_game_step(game, (SokDirection)random_below(random, SOK_DIRECTION_COUNT));
    Answer rest = solve(sok_game_position(game), sok_game_pushes(game), ANY_SOLUTION,
                        (Limits){.steps = 2000});
    char *own = NULL;
    if (rest.letters && *rest.letters) {
        sok_game_play(game, rest.letters);
        own = later(sok_game_played(game));
    }
    free(rest.letters);
    sok_game_free(game);
    return own;
}

TEST(every_shortcut_wins_in_place_of_its_detour)
{
    Random random = {.state = 20};
    for (int checked = 0; checked < 150;) {
        const SokLevel *level = random_level(&random, 7, 3);
        char *own = clumsy_solution(level, &random), *other = clumsy_solution(level, &random);
        if (!own || !other)
            continue;
        Detours detours = {0};
        detours_find(&detours, &level->start, own, other);
        int waste = 0;
        for (int i = 0; i < detours.count; i++) {
            assert_true_claim(level, own, &detours.items[i]);
            waste += detour_waste(&detours.items[i]);
        }
        assert_true(waste >= (int)strlen(own) - (int)strlen(other));
        checked += detours.count;
        detours_free(&detours);
    }
}

TEST(a_review_finds_the_detours_and_stores_the_shortest_beside_the_players_record)
{
    Player *player = win(BOARD, WANDERING);
    const SokLevel *level = player->session.level;
    Review review = review_for(player, ample_seconds);
    assert_true(review.result.is_proved);
    assert_int_equal(strlen(review.result.shortest), exhaustive_optima(&level->start, false).moves);
    assert_in_range(review.result.worst.count, 1, REVIEW_STRETCHES);
    for (int i = 0; i < review.result.worst.count; i++)
        assert_true_claim(level, WANDERING, &review.result.worst.items[i]);
    assert_mentions(stored_solutions(player->progress, BOARD), review.result.shortest);
    Standing standing = progress_standing(player->progress, BOARD);
    assert_int_equal(standing.fewest_moves.moves, strlen(WANDERING));
    assert_false(standing.helped);
    assert_false(player->session.now.helped);
    review_free(&review);
    leave(player);
}

TEST(an_optimum_is_claimed_only_when_it_is_proved)
{
    Player *player = win(BOARD, SHORTEST);
    Review review = review_for(player, 0);
    assert_int_equal(review_waste(&review), 0);
    assert_false(review.result.is_proved);
    review_free(&review);
    review = review_for(player, ample_seconds);
    assert_true(review.result.is_proved);
    assert_int_equal(review.result.whose, SHORTEST_IS_THIS);
    assert_int_equal(review.result.worst.count, 0);
    review_free(&review);
    leave(player);
}

TEST(the_packs_solution_is_known_without_a_search)
{
    Player *player = win(BOARD "\nSolution\n" SHORTEST "\n", WANDERING);
    Review review = review_for(player, 0);
    assert_int_equal(review.result.whose, SHORTEST_IS_PACKS);
    assert_int_equal(review_waste(&review), 10);
    assert_int_equal(review.result.worst.count, 2);
    assert_string_equal(stored_solutions(player->progress, BOARD), WANDERING);
    review_free(&review);
    leave(player);
}
