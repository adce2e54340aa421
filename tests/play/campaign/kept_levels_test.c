/* A seed may give another level in another version, so levels that a player has begun are read from
 * his packs and never made again. */
#include "base/files.h"
#include "base/paths.h"
#include "play/campaign/daily.h"
#include "play/campaign/endless.h"
#include "support/packs.h"
#include "support/support.h"

#define OLD_BOARD "######\n#@ $.#\n######\n"

static void store_pack(const char *name, const char *text)
{
    require(file_write_with_folder(later(path_join(later(path_user_data("levels")), name)),
                                   slice_of(text), NULL));
}

TEST(a_day_and_an_endless_level_that_were_begun_stay_as_they_were)
{
    store_pack(DAILY_FILE, OLD_BOARD "Title: 2026-12-30\n");
    store_pack("endless-hard.sok", OLD_BOARD "Title: 1\n");
    Library library = {0};
    Progress *progress =
        progress_open("progress.db", PATIENCE_OF_A_COMMAND, &(StoreState){0}, NULL);

    Pack *days = endless_pack(&library, SERIES_DAILY);
    require(days);
    assert_int_equal(
        daily_result(days, progress, (Date){.year = 2026, .month = 12, .day = 30}).index, 0);
    assert_string_equal(days->collection->entries.items[0].board, OLD_BOARD);

    int index = -1;
    Pack *hard = endless_find(&library, progress, HARD, &index);
    require(hard && index == 0);
    assert_string_equal(hard->collection->entries.items[0].board, OLD_BOARD);
    progress_close(progress);
    library_free(&library);
}
