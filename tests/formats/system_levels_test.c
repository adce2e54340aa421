/* Debian's cavepacker-data: a thousand real levels, each with a solution. */
#include "base/system.h"
#include "core/stuck.h"
#include "support/packs.h"
#include "support/support.h"

static void replay_without_warning(const SokLevel *level, const char *letters)
{
    SokPosition position = sok_position_copy(&level->start);
    bool *live = sok_stuck_live_cells(&position.grid);
    SokCells culprits = {0};
    for (; *letters; letters++)
        if (sok_position_step(&position, sok_move_direction(*letters)) == SOK_STEP_PUSH)
            assert_int_equal(sok_stuck_check(&position, live, &culprits), SOK_STUCK_NO);
    assert_int_equal(position.placed, position.boxes);
    ARRAY_FREE(&culprits);
    free(live);
    sok_position_free(&position);
}

TEST(all_1011_solutions_solve_and_none_is_called_stuck)
{
    Strings names = {0};
    if (!system_list_folder(SYSTEM_LEVELS, &names))
        skip_because("cavepacker-data is not installed");
    int solved = 0;
    for (int i = 0; i < names.count; i++) {
        if (!string_equals(path_extension(names.items[i]), ".sol"))
            continue;
        const char *stem = later(path_join(SYSTEM_LEVELS, later(path_stem(names.items[i]))));
        SokLevel *level =
            level_of(pack_at(later(string_format("%s.sok", stem)))->entries.items[0].board);
        const char *letters =
            later(sok_moves_parse(file_text(later(string_format("%s.sol", stem))), NULL, NULL));
        assert_int_equal(verdict_of(&level->start, letters), SOK_VERDICT_SOLVED);
        replay_without_warning(level, letters);
        solved++;
    }
    assert_int_equal(solved, 1011);
    strings_free(&names);
}
