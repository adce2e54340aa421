#include "formats/model/saved_moves.h"
#include "formats/text/pasted_moves.h"
#include "support/packs.h"
#include "support/support.h"

#define BOARD "#######\n#@$ . #\n#######\n"

static const char *solution_among(const char *first, const char *second)
{
    Entry entry = entry_new(BOARD, NULL);
    entry_add_game(&entry, NULL, first);
    entry_add_game(&entry, NULL, second);
    char *solution = entry_solution(&entry, level_of(BOARD));
    entry_free(&entry);
    return solution ? later(solution) : "(none)";
}

TEST(a_solved_reverse_game_is_a_solution)
{
    assert_string_equal(solution_among("[rr]L", "[]2r2L"), "RR");
    assert_string_equal(solution_among("RlrR", "[rr]LL"), "RR");
    assert_string_equal(solution_among("[rr]L", "[rr]ll"), "(none)");
}

TEST(a_reverse_game_may_be_pasted)
{
    assert_string_equal(later(pasted_moves("Reverse solution\n[]\nrr2L\n")), "[]rr2L");
}
