#include "play/session/shown_position.h"
#include "support/support.h"

#define HALL "#######\n#@ $. #\n#######\n"

static void assert_pictured(const SokGame *game, const char *board, int placed)
{
    SokPosition shown = shown_position(game);
    assert_drawing(&shown, board);
    assert_int_equal(shown.placed, placed);
    sok_position_free(&shown);
}

TEST(played_backward_a_box_looks_done_only_where_it_starts)
{
    assert_pictured(game_of(HALL), HALL, 0);
    SokGame *game = sok_game_new_reverse(level_of(HALL));
    assert_pictured(game, "#######\n#@ .$ #\n#######\n", 0);
    sok_game_restore(game, "rrL");
    assert_pictured(game, "#######\n# @*  #\n#######\n", 1);
    sok_game_free(game);
}
