#include "generator/generator.h"
#include "play/campaign/daily.h"
#include "play/campaign/endless.h"
#include "profile/progress/solutions.h"
#include "support/packs.h"
#include "support/player.h"

static Date day_of(int year, int month, int day)
{
    return (Date){.year = year, .month = month, .day = day};
}

static void assert_day(Date date, const char *text)
{
    assert_string_equal(date_text(date).text, text);
}

TEST(days_and_months_carry_over)
{
    assert_day(date_plus_days(day_of(2028, 3, 1), -1), "2028-02-29");
    assert_day(date_plus_days(day_of(2026, 12, 28), 7), "2027-01-04");
    assert_day(date_plus_months(day_of(2027, 3, 31), -1), "2027-02-28");
    assert_day(date_plus_months(day_of(2027, 1, 15), -13), "2025-12-15");
    assert_int_equal(date_weekday(day_of(2027, 3, 1)), 0);
    assert_int_equal(date_weekday(day_of(2027, 2, 28)), 6);
}

TEST(the_puzzles_of_a_week_rise_from_monday_to_sunday)
{
    Tasks tasks = {0};
    int yesterdays = 0;
    for (int weekday = 0; weekday < GRADE_COUNT; weekday++) {
        Date day = day_of(2027, 3, 1 + weekday);
        Task *order = endless_order_daily(&tasks, day);
        wait_for(order);
        const Entry *entry = endless_order_level(order);
        require(entry);
        Rating rating = rate_by_pulls(&level_of(entry->board)->start, (Limits){0});
        later(rating.answer.letters);
        assert_true(rating.score > yesterdays);
        assert_int_equal(daily_grade(entry, day), 1 + weekday);
        yesterdays = rating.score;
        task_drop(&order);
    }
    tasks_free(&tasks);
}

TEST(a_day_that_was_begun_is_graded_by_its_own_puzzle)
{
    const Collection *days = pack_of("#####\n#@$.#\n#####\nComputed rating: 58 (Medium)\n");
    Date monday = day_of(2027, 3, 1);
    assert_int_equal(daily_grade(NULL, monday), 1);
    assert_int_equal(daily_grade(&days->entries.items[0], monday), 6);
}

static void win(Progress *progress, const Pack *pack, int index, const char *letters)
{
    Solution solution = {.letters = later(string_copy(letters)), .facts.credit = CREDIT_OWN};
    require(solution_add(progress, level_of(pack->collection->entries.items[index].board), "",
                         &solution, true));
}

TEST(a_streak_waits_for_today_and_a_missed_day_can_be_made_up)
{
    Library library = {0};
    Progress *progress =
        progress_open("progress.db", PATIENCE_OF_A_COMMAND, &(StoreState){0}, NULL);
    Pack *pack = library_visit(
        &library, put_file("days.sok", "#####\n#@$.#\n#####\nTitle: 2026-12-30\nPar: 1/1\n\n"
                                       "######\n#@$ .#\n######\nTitle: 2027-01-01\nPar: 2/2\n\n"
                                       "######\n#@ $.#\n######\nTitle: 2026-12-31\nPar: 2/1\n"));
    require(pack_load(pack));
    Date new_year = day_of(2027, 1, 1);
    assert_int_equal(daily_streak(NULL, progress, new_year), 0);
    win(progress, pack, 0, "R");
    assert_int_equal(daily_streak(pack, progress, day_of(2026, 12, 31)), 1);
    assert_int_equal(daily_streak(pack, progress, new_year), 0);
    win(progress, pack, 1, "RR");
    assert_int_equal(daily_streak(pack, progress, new_year), 1);
    win(progress, pack, 2, "rlrR");
    assert_int_equal(daily_streak(pack, progress, new_year), 3);
    assert_string_equal(daily_result_text(pack, progress, 2, new_year).text,
                        "Boxman daily puzzle, 2026-12-31\n"
                        "★★☆ Pushes 1 (par 1), moves 4 (par 2)\n"
                        "3 days in a row\n");
    library_free(&library);
    progress_close(progress);
}
