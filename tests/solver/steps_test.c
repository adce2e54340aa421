/* One thread gives the same result on every machine. These figures change only when the optimal
 * search or the optimiser is meant to. */
#include "base/text.h"
#include "solver/solver.h"
#include "support/packs.h"
#include "support/support.h"

enum { SHORTENING_STEPS = 5000 };

typedef struct {
    const char *pack;
    int level;
    Answer fewest, shortened;
} Record;

static const Record records[] = {
    {.pack = "cramped.sok",
     .level = 15,
     .fewest = {.steps = 694, .moves = 106, .pushes = 22},
     .shortened = {.moves = 76, .pushes = 24}},
    {.pack = "cramped.sok",
     .level = 16,
     .fewest = {.steps = 6922, .moves = 89, .pushes = 24},
     .shortened = {.moves = 85, .pushes = 24}},
    {.pack = "cramped.sok",
     .level = 17,
     .fewest = {.steps = 5039, .moves = 87, .pushes = 25},
     .shortened = {.moves = 69, .pushes = 25}},
    {.pack = "cramped.sok",
     .level = 10,
     .fewest = {.steps = 1849, .moves = 108, .pushes = 49},
     .shortened = {.moves = 104, .pushes = 49}},
    {.pack = "hard.sok",
     .level = 2,
     .fewest = {.steps = 1970, .moves = 233, .pushes = 34},
     .shortened = {.moves = 169, .pushes = 34}},
    {.pack = "hard.sok",
     .level = 7,
     .fewest = {.steps = 60969, .moves = 316, .pushes = 60},
     .shortened = {.moves = 222, .pushes = 60}},
    {.pack = "hard.sok",
     .level = 11,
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

        Answer fewest = solve(start, false, FEWEST_PUSHES, (Limits){0});
        assert_same_length(fewest, record->fewest);
        assert_int_equal(fewest.steps, record->fewest.steps);

        Limits briefly = {.steps = SHORTENING_STEPS};
        assert_same_length(optimize(start, fewest.letters, FEWEST_MOVES, briefly),
                           record->shortened);
    }
}
