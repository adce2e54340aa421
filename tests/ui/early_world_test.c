#include "support/driver.h"
#include "ui/shell/early_world.h"

TEST(an_early_world_is_given_once_and_only_to_one_who_wants_that_world)
{
    EarlyWorld *early = early_world_start("world-dock");
    assert_null(early_world_take(&early, "world-cove"));

    early = early_world_start("world-dock");
    Skin *skin = early_world_take(&early, "world-dock");
    require(skin);
    assert_string_equal(skin->name, "Dock");
    assert_int_equal(skin->problems.count, 0);
    assert_null(early_world_take(&early, "world-dock"));
    skin_free(skin);
}
