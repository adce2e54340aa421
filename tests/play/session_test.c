#include "play/campaign.h"
#include "play/coach.h"
#include "play/endless.h"
#include "play/solution_list.h"
#include "support/support.h"

#define FIRST "########\n#      #\n#@$ .  #\n#      #\n########\n"
#define SECOND "########\n#      #\n#@$ .  #\n# $ .  #\n#      #\n########\n"

typedef struct {
    Progress *progress;
    Library library;
    Tasks tasks;
    Pack *pack;
    Session session;
    Coach coach;
} Player;

static void open_level(Player *player, int index)
{
    require(session_open(&player->session, player->progress, player->pack, index,
                         &player->pack->collection->entries.items[index], NULL));
    player->coach = (Coach){.tasks = &player->tasks};
}

static Player *sit_down(int index)
{
    Player *player = later(NEW(Player));
    player->progress = progress_open("progress.db", PATIENCE_OF_A_COMMAND, &(StoreState){0}, NULL);
    player->pack = library_visit(&player->library, put_file("pack.sok", FIRST "\n" SECOND));
    require(pack_load(player->pack));
    open_level(player, index);
    return player;
}

static void leave(Player *player)
{
    coach_free(&player->coach);
    session_close(&player->session);
    tasks_free(&player->tasks);
    library_free(&player->library);
    progress_close(player->progress);
}

static void wait_for(const Task *task)
{
    while (task && !task_result(task))
        system_sleep(0.001);
}

static void press_hint(Player *player)
{
    coach_press_hint(&player->coach, &player->session);
    while (player->coach.task) {
        wait_for(player->coach.task);
        coach_tick(&player->coach, &player->session);
    }
}

static const char *played(const Player *player)
{
    return later(sok_game_played(player->session.game));
}

static const char *stored_game(const Player *player)
{
    Record record = progress_record(player->progress, player->session.level->board);
    char *game = later(string_copy(string_or(record.game, "")));
    record_free(&record);
    return game;
}

TEST(a_move_is_saved_a_moment_later_and_on_leaving)
{
    Player *player = sit_down(0);
    session_play(&player->session, "u");
    double due = session_tick(&player->session, 100);
    assert_true(due > 100 && due < 101);
    assert_string_equal(stored_game(player), "");
    session_tick(&player->session, due);
    assert_string_equal(stored_game(player), "u");
    session_play(&player->session, "r");
    leave(player);

    player = sit_down(0);
    assert_string_equal(played(player), "ur");
    leave(player);
}

TEST(a_win_is_recorded_at_once_and_play_resumes_at_the_next_level)
{
    Player *player = sit_down(0);
    session_play(&player->session, "rr");
    assert_true(player->session.won);
    assert_int_equal(progress_standing(player->progress, FIRST).moves, 2);
    assert_ptr_equal(campaign_last_pack(&player->library, player->progress), player->pack);
    assert_int_equal(campaign_last_index(player->progress, player->pack), 1);
    session_seek(&player->session, 1);
    assert_int_equal(campaign_last_index(player->progress, player->pack), 0);
    leave(player);
}

TEST(three_hints_show_a_box_then_its_way_and_then_play_it)
{
    Player *player = sit_down(0);
    press_hint(player);
    assert_int_equal(player->coach.asked, ASKED_WHICH);
    assert_true(player->session.helped);
    press_hint(player);
    assert_int_equal(player->coach.asked, ASKED_WHERE);
    press_hint(player);
    assert_true(player->session.won);
    assert_true(progress_standing(player->progress, FIRST).helped);
    leave(player);
}

TEST(help_outlasts_the_program_but_not_a_fresh_start)
{
    Player *player = sit_down(0);
    press_hint(player);
    session_play(&player->session, "r");
    leave(player);

    player = sit_down(0);
    assert_true(player->session.helped);
    session_rewind(&player->session, 0);
    session_play(&player->session, "rr");
    assert_true(player->session.won);
    assert_false(progress_standing(player->progress, FIRST).helped);
    leave(player);
}

TEST(the_winnable_light_is_no_help)
{
    Player *player = sit_down(0);
    player->coach.watches = true;
    coach_tick(&player->coach, &player->session);
    wait_for(player->coach.task);
    assert_true(coach_tick(&player->coach, &player->session));
    assert_int_equal(player->coach.outlook, OUTLOOK_WINNABLE);
    assert_false(player->session.helped);
    leave(player);
}

TEST(a_lost_game_rewinds_to_before_the_losing_push)
{
    Player *player = sit_down(1);
    play(player->session.game, "rrrru");
    session_changed(&player->session);
    press_hint(player);
    assert_true(coach_can_rewind(&player->coach));
    assert_false(player->session.helped);
    press_hint(player);
    assert_string_equal(played(player), "RRR");
    assert_int_equal(player->coach.wrong_way, SOK_RIGHT);
    assert_true(player->session.helped);
    leave(player);
}

TEST(a_solution_is_given_once_and_from_where_the_player_stands)
{
    Player *player = sit_down(0);
    session_play(&player->session, "ud");
    coach_ask_for_solution(&player->coach, &player->session);
    wait_for(player->coach.task);
    coach_tick(&player->coach, &player->session);
    assert_string_equal(later(coach_take_solution(&player->coach, &player->session)), "udRR");
    assert_null(coach_take_solution(&player->coach, &player->session));
    assert_false(player->session.won);
    leave(player);
}

TEST(going_to_a_bookmark_keeps_the_game_that_is_left)
{
    Player *player = sit_down(0);
    session_play(&player->session, "u");
    session_go_to_bookmark(&player->session, &(Bookmark){.game = "d", .helped = true});
    assert_string_equal(played(player), "d");
    assert_true(player->session.helped);
    Bookmarks bookmarks = bookmarks_load(player->progress, FIRST);
    assert_int_equal(bookmarks.count, 1);
    assert_string_equal(bookmarks.items[0].game, "u");
    bookmarks_free(&bookmarks);
    leave(player);
}

TEST(pasted_moves_are_a_whole_game_or_the_rest_of_this_one)
{
    Player *player = sit_down(0);
    session_play(&player->session, "u");
    int start;
    assert_string_equal(later(session_whole_game(&player->session, "rr", &start)), "RR");
    assert_int_equal(start, 0);
    assert_string_equal(later(session_whole_game(&player->session, "drr", &start)), "udRR");
    assert_int_equal(start, 1);
    leave(player);
}

TEST(a_shortened_solution_leaves_the_players_own_best)
{
    Player *player = sit_down(0);
    session_play(&player->session, "ududrr");
    SolutionList list = solution_list_new(&player->session);
    require(solution_list_can_shorten(&list, 0));
    solution_list_shorten(&list, 0, &player->tasks);
    wait_for(list.shortening);
    assert_int_equal(solution_list_tick(&list), SHORTENING_ADDED_ONE);
    assert_string_equal(ARRAY_LAST(&list.solutions).letters, "RR");
    assert_int_equal(progress_standing(player->progress, FIRST).moves, 6);
    solution_list_free(&list);
    leave(player);
}

TEST(a_new_player_begins_the_first_chapter_and_the_second_follows_it)
{
    Library library = {0};
    Progress *progress =
        progress_open("progress.db", PATIENCE_OF_A_COMMAND, &(StoreState){0}, NULL);
    Pack *first = campaign_last_pack(&library, progress);
    require(first);
    assert_string_equal(first->id, FIRST_PACK);
    assert_mentions(campaign_next_chapter(&library, first)->id, "02-");
    progress_close(progress);
    library_free(&library);
}

TEST(endless_levels_are_kept_in_a_pack_whose_other_bytes_stay)
{
    Player *player = sit_down(0);
    int index;
    assert_null(endless_find(&player->library, player->progress, EASY, &index));
    const char *before = ":: my note\n; 1\n" FIRST;
    const char *path = put_file(later(path_user_data("levels/endless-easy.sok")), before);
    session_play(&player->session, "rr");
    assert_null(endless_find(&player->library, player->progress, EASY, &index));

    Task *order = endless_order(&player->tasks, EASY);
    wait_for(order);
    Error trouble = {0};
    Pack *pack = endless_deliver(&player->library, order, &trouble);
    assert_string_equal(trouble.message, "");
    assert_true(pack_is_endless(pack));
    assert_ptr_equal(endless_find(&player->library, player->progress, EASY, &index), pack);
    assert_int_equal(index, 1);
    assert_memory_equal(file_text(path), before, strlen(before));
    leave(player);
}
