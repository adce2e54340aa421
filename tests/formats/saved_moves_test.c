#include "edit/carry.h"
#include "formats/pasted.h"
#include "formats/saved_moves.h"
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

static const char *redrawn(const char *board)
{
    Entry entry = entry_new(BOARD, NULL);
    entry_add_game(&entry, NULL, "[2r]LL");
    Entry changed = entry_redrawn(&entry, board);
    char *moves = string_copy(changed.games.count ? changed.games.items[0].moves : "(gone)");
    entry_free(&changed);
    entry_free(&entry);
    return later(moves);
}

TEST(a_reverse_game_turns_with_its_board_and_stays_while_it_plays)
{
    assert_string_equal(redrawn("#######\n# . $@#\n#######\n"), "[2l]RR");
    assert_string_equal(redrawn("######\n#@$ .#\n######\n"), "[2r]LL");
    assert_string_equal(redrawn("#######\n#@$  .#\n#######\n"), "(gone)");
}
