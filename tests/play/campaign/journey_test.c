/* The way through the campaign: what follows a level, where Continue leads, and the examples. */
#include "play/campaign/chapters.h"
#include "play/campaign/road.h"
#include "play/campaign/tally.h"
#include "play/session/session.h"
#include "play/session/session_moves.h"
#include "support/ideas.h"
#include "support/support.h"

#define OTHER_BOARDS "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n"

typedef struct {
    Library library;
    Progress *progress;
} Player;

static void leave(void *block)
{
    Player *player = block;
    progress_close(player->progress);
    library_free(&player->library);
    free(player);
}

static Player *new_player(void)
{
    Player *player = later_with(NEW(Player), leave);
    player->progress = progress_open("progress.db", PATIENCE_OF_A_COMMAND, &(StoreState){0}, NULL);
    return player;
}

static Pack *chapter(Player *player, int index)
{
    Pack *pack = campaign_chapter_pack(&player->library, index);
    require(pack);
    return pack;
}

static Pack *own_pack(Player *player, const char *name)
{
    const char *path = later(path_user_data(label("levels/%s", name).text));
    Pack *pack = library_visit(&player->library, put_file(path, OTHER_BOARDS));
    require(pack_load(pack));
    return pack;
}

static int last_of(const Pack *pack)
{
    return pack->collection->entries.count - 1;
}

static void visit(Player *player, Pack *pack, int index, const char *letters)
{
    Session session;
    require(session_open(&session, player->progress, pack, index,
                         &pack->collection->entries.items[index], &(Error){0}));
    session_play(&session, letters);
    session_close(&session);
}

static void assert_continues_at(Player *player, const Pack *pack, int index)
{
    LevelRef spot = campaign_continue(&player->library, player->progress);
    assert_ptr_equal(spot.pack, pack);
    assert_int_equal(spot.index, index);
    Place shown = campaign_continue_place(&player->library, player->progress);
    if (shown.board)
        assert_string_equal(shown.board, pack->collection->entries.items[index].board);
    place_free(&shown);
}

TEST(a_chapter_leads_to_the_next_and_other_packs_wrap)
{
    Player *player = new_player();
    Pack *first = chapter(player, 0), *last = chapter(player, CHAPTER_COUNT - 1);
    assert_int_equal(campaign_onward(first, 0), ONWARD_LEVEL);
    assert_int_equal(campaign_onward(first, last_of(first)), ONWARD_CHAPTER);
    assert_int_equal(campaign_onward(last, last_of(last)), ONWARD_CHAPTER);
    assert_int_equal(campaign_onward(own_pack(player, "mine.sok"), 1), ONWARD_WRAP);
}

TEST(continue_keeps_to_the_campaign_and_another_pack_has_its_own_way_back)
{
    Player *player = new_player();
    Pack *mine = own_pack(player, "mine.sok");
    int second = campaign_neighbour(chapter(player, 2), 0, 1);
    visit(player, chapter(player, 2), second, "");
    visit(player, mine, 1, "");
    visit(player, own_pack(player, "daily-puzzles.sok"), 0, "");
    assert_continues_at(player, chapter(player, 2), second);
    assert_int_equal(campaign_chapter(&player->library, player->progress), 2);
    LevelRef other = campaign_other(&player->library, player->progress);
    assert_ptr_equal(other.pack, mine);
    assert_int_equal(other.index, 1);
}

TEST(before_the_campaign_is_begun_continue_resumes_another_pack_but_not_a_daily_puzzle)
{
    Player *player = new_player();
    visit(player, own_pack(player, "daily-puzzles.sok"), 1, "");
    assert_continues_at(player, chapter(player, 0), 0);
    Pack *mine = own_pack(player, "mine.sok");
    visit(player, mine, 1, "");
    assert_continues_at(player, mine, 1);
    assert_null(campaign_other_place(player->progress).board);
}

TEST(after_a_chapters_last_level_continue_leads_into_the_next)
{
    Player *player = new_player();
    Pack *first = chapter(player, 0), *last = chapter(player, CHAPTER_COUNT - 1);
    campaign_remember_win(player->progress, first, last_of(first));
    assert_continues_at(player, chapter(player, 1), 0);
    assert_int_equal(campaign_last_index(player->progress, first), 0);

    visit(player, first, 0, "R");
    campaign_remember_win(player->progress, last, last_of(last));
    assert_continues_at(player, first, 1);
}

TEST(a_board_that_moved_to_extras_is_resumed_only_if_it_was_half_played)
{
    Player *player = new_player();
    Pack *extras = library_find(&player->library, EXTRAS_PACK), *second = chapter(player, 1);
    require(extras && pack_load(extras));
    Place old = {.pack = second->id,
                 .index = 7,
                 .board = extras->collection->entries.items[5].board,
                 .title = second->name};
    place_save(player->progress, &old);
    assert_continues_at(player, second, 0);
    for (const char *move = "lurd"; *move; move++)
        visit(player, extras, 5, label("%c", *move).text);
    assert_continues_at(player, extras, 5);
    assert_int_equal(campaign_chapter(&player->library, player->progress), 1);
}

static LevelRole role_at(const Pack *pack, int index)
{
    return level_role(&pack->collection->entries.items[index]);
}

static void solve(Player *player, Pack *pack, int index)
{
    const Entry *entry = &pack->collection->entries.items[index];
    SokLevel *level = entry_level(entry, NULL);
    visit(player, pack, index, later(entry_solution(entry, level)));
    sok_level_free(level);
}

TEST(paging_and_continue_keep_to_the_main_path)
{
    Player *player = new_player();
    Pack *pack = chapter(player, 3);
    int next_main = last_of(pack), sides = 0;
    for (int i = last_of(pack) - 1; i >= 0; i--) {
        assert_int_equal(campaign_neighbour(pack, i, 1), next_main);
        if (role_at(pack, i) != LEVEL_SIDE) {
            assert_int_equal(campaign_neighbour(pack, next_main, -1), i);
            next_main = i;
            continue;
        }
        sides++;
        visit(player, pack, i, "");
        assert_continues_at(player, pack, next_main);
        solve(player, pack, i);
        assert_continues_at(player, pack, next_main);
    }
    assert_true(sides);
}

TEST(a_chapter_ends_with_the_win_that_completes_it_but_not_with_a_replay)
{
    Player *player = new_player();
    Pack *first = chapter(player, 0);
    for (int i = last_of(first); i >= 0; i--) {
        if (role_at(first, i) == LEVEL_SIDE)
            continue;
        solve(player, first, i);
        assert_int_equal(campaign_chapter_has_ended(player->progress, first),
                         i == 0 || i == last_of(first));
    }
    visit(player, first, 0, "");
    campaign_remember_win(player->progress, first, 0);
    assert_false(campaign_chapter_has_ended(player->progress, first));
}

TEST(a_player_who_stood_beyond_a_chapter_without_its_finale_is_led_to_that)
{
    Player *player = new_player();
    Pack *pack = chapter(player, 4);
    place_save(player->progress,
               &(Place){.pack = pack->id,
                        .index = last_of(pack),
                        .board = pack->collection->entries.items[last_of(pack) - 1].board,
                        .title = pack->name});
    assert_continues_at(player, pack, last_of(pack));
}

TEST(the_secret_chapter_is_hidden_until_its_stars_are_gathered)
{
    Player *player = new_player();
    Pack *secret = chapter(player, SECRET_CHAPTER);
    bool earned = false;
    for (int i = 0; !earned; i++) {
        solve(player, chapter(player, i % CHAPTER_COUNT), i / CHAPTER_COUNT);
        visit(player, secret, 0, "");
        CampaignTally tally = tally_of_campaign(&player->library, player->progress);
        earned = tally.whole.stars >= SECRET_STARS;
        assert_int_equal(tally.chapter_count, earned ? ALL_CHAPTERS : CHAPTER_COUNT);
        assert_int_equal(campaign_continue(&player->library, player->progress).pack == secret,
                         earned);
    }
}

TEST(the_tally_counts_stars_and_finds_what_is_left)
{
    Player *player = new_player();
    visit(player, chapter(player, 0), 0, "R");
    CampaignTally tally = tally_of_campaign(&player->library, player->progress);
    assert_int_equal(tally.whole.solved, 1);
    assert_int_equal(tally.chapters[0].stars, 3);
    assert_int_equal(tally.whole.most_stars, 3 * tally.whole.levels);
    assert_ptr_equal(tally.unfinished.pack, chapter(player, 0));
    assert_int_equal(tally.unfinished.index, 1);
}

TEST(each_example_is_won_by_its_solution_and_needs_its_chapters_idea)
{
    static bool (*const needs[ALL_CHAPTERS])(const SokPosition *) = {NULL,
                                                                     needs_the_farther_goal,
                                                                     needs_a_box_left_in_a_corridor,
                                                                     needs_going_round,
                                                                     needs_parking,
                                                                     needs_one_goal_order,
                                                                     needs_leaving_home,
                                                                     needs_every_cell,
                                                                     needs_three_ideas};
    for (int i = 0; i < ALL_CHAPTERS; i++) {
        const Example *example = &chapter_at(i)->example;
        const SokPosition *start = &level_of(example->board)->start;
        char *letters = later(string_copy(example->solution));
        assert_int_equal(sok_moves_replay(start, letters).verdict, SOK_VERDICT_SOLVED);
        assert_string_equal(letters, example->solution);
        assert_true(sok_move_is_push(letters[example->telling_move]));
        if (needs[i] && !needs[i](start))
            fail_msg("the example of chapter %d can be won without its idea", i + 1);
    }
}

TEST(no_example_gives_away_a_level)
{
    Player *player = new_player();
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        const char *example = later(sok_puzzle_of(chapter_at(i)->example.board).board);
        const Pack *pack = chapter(player, i);
        for (int level = 0; level <= last_of(pack); level++)
            assert_string_not_equal(
                example, later(sok_puzzle_of(pack->collection->entries.items[level].board).board));
    }
}

TEST(an_arrow_leads_from_each_place_to_its_neighbours_on_the_road)
{
    for (int from = 0; from < CHAPTER_COUNT; from++) {
        bool onward = from == CHAPTER_COUNT - 1, back = from == 0;
        for (SokDirection direction = 0; direction < SOK_DIRECTION_COUNT; direction++) {
            onward |= road_chapter_toward(from, direction) == from + 1;
            back |= road_chapter_toward(from, direction) == from - 1;
        }
        assert_true(onward && back);
    }
}
