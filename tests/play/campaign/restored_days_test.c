#include "play/campaign/daily.h"
#include "profile/library/growing_packs.h"
#include "support/played.h"

#define FIRST "#####\n#@$.#\n#####\n"
#define SECOND "######\n#@$ .#\n######\n"
#define THIRD "######\n#@ $.#\n######\n"
#define OTHER_THIRD "#######\n#@  $.#\n#######\n"

TEST(a_streak_runs_through_the_days_of_both_profiles)
{
    Text days = {0};
    text_add(&days, THIRD "Title: 2030-01-03\n");
    assert_true(growing_pack_merge(DAILY_FILE, &days,
                                   slice_of(FIRST "Title: 2030-01-01\n\n" SECOND
                                                  "Title: 2030-01-02\n\n" OTHER_THIRD
                                                  "Title: 2030-01-03\n")));
    Library library = {0};
    Pack *pack = library_visit(&library, put_file("days.sok", later(text_take(&days))));
    require(pack_load(pack));
    Progress *progress =
        progress_open("progress.db", PATIENCE_OF_A_COMMAND, &(StoreState){0}, NULL);
    win_as(progress, FIRST, "R", ORIGIN_OWN);
    win_as(progress, SECOND, "RR", ORIGIN_OWN);
    win_as(progress, THIRD, "rR", ORIGIN_OWN);
    assert_int_equal(daily_streak(pack, progress, (Date){.year = 2030, .month = 1, .day = 3}), 3);
    progress_close(progress);
    library_free(&library);
}
