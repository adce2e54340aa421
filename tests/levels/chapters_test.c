#include "base/utf8.h"
#include "profile/progress/par.h"
#include "support/exhaustive.h"
#include "support/ideas.h"
#include "support/packs.h"
#include "support/support.h"

typedef bool Idea(const SokPosition *start);

static const struct {
    const char *file;
    Idea *idea;
} chapters[] = {
    {.file = "01-first-steps.sok", .idea = is_a_first_step},
    {.file = "02-two-of-a-kind.sok", .idea = needs_the_farther_goal},
    {.file = "03-corridors.sok", .idea = needs_a_box_left_in_a_corridor},
    {.file = "04-going-round.sok", .idea = needs_going_round},
    {.file = "05-parking.sok", .idea = needs_parking},
    {.file = "06-goal-order.sok", .idea = needs_one_goal_order},
    {.file = "07-leaving-home.sok", .idea = needs_leaving_home},
    {.file = "08-tight-spaces.sok", .idea = needs_every_cell},
    {.file = "09-master-class.sok", .idea = needs_three_ideas},
};

enum { TEACHING_LEVELS = 2 };

static const Collection *chapter(int index)
{
    return pack_at(later(path_join(SOURCE_DIR "/levels", chapters[index].file)));
}

static const SokPosition *start_of(const Entry *entry)
{
    return &level_of(entry->board)->start;
}

static bool is_tiny(const Entry *entry)
{
    enum { MOST_BOXES = 3, MOST_CELLS = 20, MOST_PUSHES = 10 };
    const SokPosition *start = start_of(entry);
    int cells = 0;
    for (int cell = 0; cell < start->grid.size; cell++)
        cells += sok_grid_has(&start->grid, cell, SOK_CELL_FLOOR);
    return start->boxes <= MOST_BOXES && cells <= MOST_CELLS && par_of(entry).pushes <= MOST_PUSHES;
}

static void assert_lacks(Idea *idea, const char *board)
{
    const SokPosition *start = &level_of(board)->start;
    assert_true(exhaustive_optima(start, false).pushes > 0);
    assert_false(idea(start));
}

TEST(every_level_needs_its_chapters_idea)
{
    for (int i = 0; i < COUNT_OF(chapters); i++) {
        const Collection *pack = chapter(i);
        assert_true(pack->entries.count >= 14);
        for (int level = 0; level < pack->entries.count; level++) {
            const Entry *entry = &pack->entries.items[level];
            if (!chapters[i].idea(start_of(entry)))
                fail_msg("%s lacks the idea of %s", entry->title, pack->title);
        }
    }
}

/* First Steps teaches all the way through, and the window itself explains its first level. */
TEST(each_later_chapter_opens_with_two_tiny_levels_with_tips)
{
    for (int i = 1; i < COUNT_OF(chapters); i++) {
        const Collection *pack = chapter(i);
        for (int level = 0; level < TEACHING_LEVELS; level++) {
            const Entry *entry = &pack->entries.items[level];
            if (!is_tiny(entry))
                fail_msg("%s is too big to teach %s", entry->title, pack->title);
            if (string_is_empty(later(entry_note(entry, "Tip:"))))
                fail_msg("%s has no tip", entry->title);
        }
    }
}

TEST(a_tip_or_title_promises_no_idea_that_its_level_lacks)
{
    static const struct {
        const char *words;
        Idea *idea;
    } promises[] = {{"park", needs_parking},
                    {"wrong way", needs_going_round},
                    {"go round", needs_going_round},
                    {"in order", needs_one_goal_order},
                    {"nearest goal", needs_the_farther_goal},
                    {"corridor", needs_a_box_left_in_a_corridor},
                    {"box on a goal", needs_leaving_home}};
    for (int i = 0; i < COUNT_OF(chapters); i++) {
        const Collection *pack = chapter(i);
        for (int level = 0; level < pack->entries.count; level++) {
            const Entry *entry = &pack->entries.items[level];
            if (!string_contains_nocase(string_or(entry->notes, ""), "Tip:"))
                continue;
            const char *said = later(string_format("%s %s", entry->title, entry->notes));
            for (int j = 0; j < COUNT_OF(promises); j++)
                if (string_contains_nocase(said, promises[j].words) &&
                    !promises[j].idea(start_of(entry)))
                    fail_msg("%s does not need \"%s\"", entry->title, promises[j].words);
        }
    }
}

TEST(the_chapters_before_parking_seldom_need_it_and_never_to_teach)
{
    for (int i = 1; chapters[i].idea != needs_parking; i++) {
        const Collection *pack = chapter(i);
        int count = 0;
        for (int level = 0; level < pack->entries.count; level++) {
            count += needs_parking(start_of(&pack->entries.items[level]));
            assert_true(count <= (level < TEACHING_LEVELS ? 0 : 2));
        }
    }
}

TEST(five_boxes_or_a_long_walk_are_no_first_step)
{
    assert_lacks(is_a_first_step, "#######\n"
                                  "#@    #\n"
                                  "#$$$$$#\n"
                                  "#.....#\n"
                                  "#######\n");
    assert_lacks(is_a_first_step, "##############################\n"
                                  "#@                           #\n"
                                  "############################ #\n"
                                  "#.$                          #\n"
                                  "##############################\n");
}

TEST(boxes_that_can_take_either_goal_do_not_need_the_farther)
{
    assert_lacks(needs_the_farther_goal, "#######\n"
                                         "#     #\n"
                                         "# $ . #\n"
                                         "# .@$ #\n"
                                         "#     #\n"
                                         "#######\n");
}

TEST(a_box_pushed_straight_through_is_not_left_in_a_corridor)
{
    assert_lacks(needs_a_box_left_in_a_corridor, "#########\n"
                                                 "#  ###  #\n"
                                                 "#@$     #\n"
                                                 "#  ### .#\n"
                                                 "#########\n");
}

TEST(walking_round_a_box_is_not_going_round)
{
    assert_lacks(needs_going_round, "######\n"
                                    "#.   #\n"
                                    "#@ $ #\n"
                                    "#    #\n"
                                    "######\n");
}

TEST(boxes_that_go_home_one_after_the_other_need_no_parking)
{
    assert_lacks(needs_parking, "#######\n"
                                "#@$  .#\n"
                                "# $  .#\n"
                                "#######\n");
}

TEST(goals_that_can_be_filled_either_way_have_no_one_order)
{
    assert_lacks(needs_one_goal_order, "#######\n"
                                       "#.$@$.#\n"
                                       "#######\n");
}

TEST(a_box_at_home_that_is_in_nobodys_way_need_not_leave)
{
    assert_lacks(needs_leaving_home, "#######\n"
                                     "#  *  #\n"
                                     "#@$  .#\n"
                                     "#######\n");
}

TEST(one_spare_cell_or_too_many_cells_make_a_level_not_tight)
{
    assert_lacks(needs_every_cell, "#######\n"
                                   "#@$ . #\n"
                                   "#######\n");
    assert_lacks(needs_every_cell, "##########\n"
                                   "#@$     .#\n"
                                   "##########\n");
}

TEST(going_round_and_parking_alone_are_not_three_ideas)
{
    const char *board = "########\n"
                        "#   ...#\n"
                        "# $ $ $#\n"
                        "#  ## @#\n"
                        "########\n";
    assert_true(needs_going_round(&level_of(board)->start));
    assert_true(needs_parking(&level_of(board)->start));
    assert_lacks(needs_three_ideas, board);
}
