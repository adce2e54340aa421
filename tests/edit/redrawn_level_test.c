#include "edit/redrawn_level.h"
#include "support/support.h"

#define BOARD "#######\n#@$ . #\n#######\n"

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
