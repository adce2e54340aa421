#include "base/system.h"
#include "generator/rating.h"
#include "play/campaign/chapters.h"
#include "support/packs.h"
#include "support/support.h"

static const Collection *chapter(int index)
{
    Strings names = {0};
    require(system_list_folder(SOURCE_DIR "/levels", &names));
    const Collection *pack = pack_at(later(path_join(SOURCE_DIR "/levels", names.items[index])));
    strings_free(&names);
    return pack;
}

TEST(each_chapter_has_one_finale_which_comes_last_and_fits_a_small_window)
{
    enum { MOST_COLUMNS = 15, MOST_ROWS = 11 };
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        const Collection *pack = chapter(i);
        int last = pack->entries.count - 1;
        for (int level = 0; level <= last; level++)
            assert_int_equal(level_role(&pack->entries.items[level]) == LEVEL_FINALE,
                             level == last);
        SokCensus finale = sok_board_census(pack->entries.items[last].board);
        assert_true(finale.width <= MOST_COLUMNS && finale.height <= MOST_ROWS);
    }
}

TEST(each_main_path_is_short_and_begins_with_the_levels_that_teach)
{
    enum { TEACHING_LEVELS = 2 };
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        const Collection *pack = chapter(i);
        int length = 0;
        for (int level = 0; level < pack->entries.count; level++) {
            bool is_side = level_role(&pack->entries.items[level]) == LEVEL_SIDE;
            assert_false(is_side && level < TEACHING_LEVELS);
            length += !is_side;
        }
        assert_int_equal(length, i == 0 ? 11 : 8);
    }
}

static int rating_of(const Entry *entry)
{
    Rating rating = rate_by_pulls(&level_of(entry->board)->start, (Limits){0});
    require(later(rating.answer.letters));
    return rating.score;
}

TEST(each_main_path_breathes_before_a_finale_that_is_not_far_above_it)
{
    enum { MOST_ABOVE_PEAK = 12 };
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        const Collection *pack = chapter(i);
        int last = pack->entries.count - 1, peak = 0, latest = 0;
        for (int level = 0; level < last; level++) {
            if (level_role(&pack->entries.items[level]) == LEVEL_SIDE)
                continue;
            latest = rating_of(&pack->entries.items[level]);
            peak = MAX(peak, latest);
        }
        assert_true(latest < peak);
        assert_true(rating_of(&pack->entries.items[last]) <= peak + MOST_ABOVE_PEAK);
    }
}
