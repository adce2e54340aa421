#include "base/system.h"
#include "generator/generator.h"
#include "support/packs.h"
#include "support/support.h"

static Collection *generate(LevelRequest request, uint64_t seed, int count)
{
    Collection *pack = pack_of("#####\n#@$.#\n#####\n");
    entry_free(&pack->entries.items[--pack->entries.count]);
    Generator generator = {request, {seed}};
    for (int i = 0; i < count; i++) {
        Entry entry;
        require(generator_next(&generator, &entry, NULL) && collection_add(pack, entry, NULL));
    }
    generator_free(&generator);
    return pack;
}

TEST(levels_fit_the_request_differ_and_replay)
{
    Collection *pack = generate((LevelRequest){EASY, 8, 7, 2}, 1, 12);
    for (int i = 0; i < pack->entries.count; i++) {
        const Entry *entry = &pack->entries.items[i];
        SokCensus census = sok_board_census(entry->board);
        assert_true(census.width <= 8 && census.height <= 7);
        assert_int_equal(census.boxes, 2);
        later(entry_solution(entry, level_of(entry->board)));
        for (int j = 0; j < i; j++)
            assert_true(sok_board_fingerprint(entry->board) !=
                        sok_board_fingerprint(pack->entries.items[j].board));
    }
}

TEST(one_seed_gives_one_level_of_the_difficulty_asked)
{
    const char *board = generate((LevelRequest){MEDIUM}, 7, 1)->entries.items[0].board;
    assert_string_equal(generate((LevelRequest){MEDIUM}, 7, 1)->entries.items[0].board, board);
    assert_string_not_equal(generate((LevelRequest){MEDIUM}, 8, 1)->entries.items[0].board, board);
    Rating rating = rate(&level_of(board)->start, (Limits){0});
    later(rating.answer.letters);
    assert_int_equal(rating_difficulty(rating.score), MEDIUM);
    assert_true(rating.returns > 0);
}

TEST(past_the_deadline_the_hardest_level_so_far_will_do)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Generator generator = {.request = {HARD}, .random = {seed}, .deadline = system_seconds()};
        Entry entry;
        require(generator_next(&generator, &entry, NULL));
        const SokLevel *level = level_of(entry.board);
        assert_non_null(later(entry_solution(&entry, level)));
        Rating rating = rate(&level->start, (Limits){0});
        later(rating.answer.letters);
        assert_true(rating.answer.pushes < 32); /* which a hard level needs, given time */
        const char *note = later(entry_note(&entry, "Computed rating:"));
        assert_int_equal(strtol(note, NULL, 10), rating.score);
        entry_free(&entry);
        generator_free(&generator);
    }
}

TEST(an_impossible_request_is_refused)
{
    static const LevelRequest requests[] = {{EASY, 3, 3}, {EASY, 5, 5, 9}, {HARD, 5, 5, 1}};
    for (int i = 0; i < COUNT_OF(requests); i++) {
        Generator generator = {requests[i]};
        Entry entry;
        Error error = {0};
        assert_false(generator_next(&generator, &entry, &error));
        assert_false(string_is_empty(error.message));
        generator_free(&generator);
    }
}

/* To change these is to change what every seed and every day to come gives. */
TEST(each_difficulty_gives_the_recorded_level)
{
    static const struct {
        uint64_t board_hash;
        int score;
    } records[DIFFICULTY_COUNT] = {
        {0xbb8a69f16c286e1eU, 28}, {0x2e6efa484da053a6U, 60}, {0x7747716e57f0c20dU, 88}};
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const char *board = generate((LevelRequest){difficulty}, 5, 1)->entries.items[0].board;
        Rating rating = rate(&level_of(board)->start, (Limits){0});
        later(rating.answer.letters);
        assert_true(string_hash(board) == records[difficulty].board_hash);
        assert_int_equal(rating.score, records[difficulty].score);
    }
}

TEST(levels_that_pulls_cannot_solve_are_left_to_the_solver)
{
    const SokPosition *lost = &level_of("#####\n#$@.#\n#####\n")->start;
    assert_null(rate_by_pulls(lost, (Limits){0}).answer.letters);
    assert_int_equal(rate(lost, (Limits){0}).answer.status, SOLVE_UNSOLVABLE);

    const char *starts_solved = "#######\n#     #\n# @*  #\n#     #\n#######\n";
    Rating rating = rate(&level_of(starts_solved)->start, (Limits){0});
    later(rating.answer.letters);
    assert_int_equal(rating.answer.pushes, 2);
    assert_int_equal(rating_difficulty(rating.score), EASY);
}
