/* Ratings, and so the levels that a seed generates, depend on the solver's steps. These figures
 * change only when the search is meant to. */
#include "base/text.h"
#include "solver/solver.h"
#include "support/packs.h"
#include "support/support.h"

enum { SHORTENING_STEPS = 5000 };

typedef struct {
    const char *pack;
    int level;
    Answer any, fewest, shortened;
} Record;

static const Record records[] = {
    {.pack = "cramped.sok",
     .level = 15,
     .any = {.steps = 567, .moves = 112, .pushes = 26},
     .fewest = {.steps = 694, .moves = 106, .pushes = 22},
     .shortened = {.moves = 76, .pushes = 24}},
    {.pack = "cramped.sok",
     .level = 16,
     .any = {.steps = 141, .moves = 116, .pushes = 34},
     .fewest = {.steps = 6922, .moves = 89, .pushes = 24},
     .shortened = {.moves = 76, .pushes = 26}},
    {.pack = "cramped.sok",
     .level = 17,
     .any = {.steps = 5247, .moves = 117, .pushes = 33},
     .fewest = {.steps = 5039, .moves = 87, .pushes = 25},
     .shortened = {.moves = 69, .pushes = 25}},
    {.pack = "cramped.sok",
     .level = 10,
     .any = {.steps = 120, .moves = 112, .pushes = 49},
     .fewest = {.steps = 1849, .moves = 108, .pushes = 49},
     .shortened = {.moves = 104, .pushes = 49}},
    {.pack = "hard.sok",
     .level = 2,
     .any = {.steps = 1960, .moves = 199, .pushes = 48},
     .fewest = {.steps = 1970, .moves = 233, .pushes = 34},
     .shortened = {.moves = 147, .pushes = 36}},
    {.pack = "hard.sok",
     .level = 7,
     .any = {.steps = 13074, .moves = 370, .pushes = 90},
     .fewest = {.steps = 60969, .moves = 316, .pushes = 60},
     .shortened = {.moves = 234, .pushes = 68}},
    {.pack = "hard.sok",
     .level = 11,
     .any = {.steps = 21530, .moves = 316, .pushes = 58},
     .fewest = {.steps = 63473, .moves = 226, .pushes = 44},
     .shortened = {.moves = 170, .pushes = 44}},
};

static void assert_same_length(Answer answer, Answer recorded)
{
    assert_int_equal(answer.status, SOLVE_SOLVED);
    later(answer.letters);
    assert_int_equal(answer.moves, recorded.moves);
    assert_int_equal(answer.pushes, recorded.pushes);
}

TEST(one_thread_finds_the_recorded_solutions_in_the_recorded_steps)
{
    for (int i = 0; i < COUNT_OF(records); i++) {
        const Record *record = &records[i];
        const char *path = later(path_join(SOURCE_DIR "/tests/solver", record->pack));
        const Collection *pack = pack_at(path);
        const SokPosition *start = &level_of(pack->entries.items[record->level - 1].board)->start;

        Answer any = solve_for_rating(start, (Limits){0});
        assert_same_length(any, record->any);
        assert_int_equal(any.steps, record->any.steps);

        Answer fewest = solve(start, false, FEWEST_PUSHES, (Limits){0});
        assert_same_length(fewest, record->fewest);
        assert_int_equal(fewest.steps, record->fewest.steps);

        Limits briefly = {.steps = SHORTENING_STEPS};
        assert_same_length(optimize(start, any.letters, FEWEST_MOVES, briefly), record->shortened);
    }
}
