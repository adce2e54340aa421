#include "play/campaign/campaign.h"
#include "play/session/box_targets.h"
#include "play/session/session_moves.h"
#include "support/player.h"

/* The box can reach the cell on its left too, but only by going round. */
#define ROOM "########\n####   #\n#.@$   #\n####   #\n########\n"

static int count_targets(const Session *session)
{
    const SokPosition *position = sok_game_position(session->now.game);
    int box = 0, count = 0;
    while (!sok_grid_has(&position->grid, box, SOK_CELL_BOX))
        box++;
    SokRoutes *routes = session_is_backward(session) ? sok_routes_new_reverse(position, box)
                                                     : sok_routes_new(position, box);
    const bool *targets = later(box_targets(session, routes, box));
    for (int cell = 0; cell < position->grid.size; cell++)
        count += targets[cell];
    sok_routes_free(routes);
    return count;
}

static Player *sit_down_in(const char *pack_id, const char *board)
{
    Player *player = sit_down(board);
    string_set(&player->pack->id, pack_id);
    return player;
}

TEST(in_the_campaign_a_box_goes_straight_until_the_level_is_solved)
{
    Player *player = sit_down_in(FIRST_PACK, ROOM);
    Session *session = &player->session;
    assert_int_equal(count_targets(session), 3);
    session_turn(session, SOK_BOARD_TRANSPOSE);
    assert_int_equal(count_targets(session), 3);
    session_turn(session, SOK_BOARD_TRANSPOSE);
    session_play(session, "RRurrdLLLL");
    require(session->won);
    session_rewind(session, 0);
    assert_int_equal(count_targets(session), 11);
    leave(player);
}

TEST(in_other_packs_it_goes_wherever_it_can)
{
    Player *player = sit_down_in(EXTRAS_PACK, ROOM);
    assert_int_equal(count_targets(&player->session), 11);
    leave(player);
}

TEST(it_is_pulled_straight_in_every_chapter)
{
    for (int chapter = 0; chapter < ALL_CHAPTERS; chapter++) {
        Player *player = sit_down_in(chapter_at(chapter)->pack_id, "#######\n#.    #\n#  $  #\n"
                                                                   "#   @ #\n#     #\n#######\n");
        session_set_backward(&player->session, true);
        assert_int_equal(count_targets(&player->session), 3 + 2);
        leave(player);
    }
}
