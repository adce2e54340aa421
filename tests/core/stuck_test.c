#include "core/stuck.h"
#include "support/exhaustive.h"
#include "support/support.h"

static SokStuck check(const SokPosition *position, int *culprit_count)
{
    SokCells culprits = {0};
    SokStuck stuck =
        sok_stuck_check(position, later(sok_stuck_live_cells(&position->grid)), &culprits);
    *culprit_count = culprits.count;
    ARRAY_FREE(&culprits);
    return stuck;
}

TEST(each_kind_of_dead_end_names_its_boxes)
{
    static const struct {
        const char *board;
        SokStuck stuck;
        int culprits;
    } cases[] = {
        {"#####\n#$ @#\n#  .#\n#####\n", SOK_STUCK_DEAD_CELL, 1},
        {"########\n#. $$ .#\n#  @   #\n########\n", SOK_STUCK_FROZEN, 2},
        {"########\n# $ $ .#\n#  @   #\n#   .  #\n#      #\n########\n", SOK_STUCK_UNMATCHED, 2},
        {"######\n#**  #\n#@ $.#\n######\n", SOK_STUCK_NO, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int culprits;
        assert_int_equal(check(&level_of(cases[i].board)->start, &culprits), cases[i].stuck);
        assert_int_equal(culprits, cases[i].culprits);
    }
}

TEST(a_warning_is_never_given_where_exhaustive_search_wins)
{
    Random random = {3};
    int warnings = 0, culprits;
    for (int round = 0; round < 1500; round++) {
        const SokPosition *position = &random_level(&random, 5, 3)->start;
        if (check(position, &culprits) == SOK_STUCK_NO)
            continue;
        assert_int_equal(exhaustive_optima(position, true).moves, -1);
        warnings++;
    }
    assert_in_range(warnings, 300, 1400);
}
