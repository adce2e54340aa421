#include "skin/load/skin_finder.h"
#include "support/support.h"

static const char *put_skin(const char *folder)
{
    put_file(later(path_join(folder, "skin.ini")), "[skin]\nname = Mine\n");
    return later(system_absolute_path(folder));
}

TEST(a_skin_in_the_profile_is_remembered_by_name_and_any_other_by_path)
{
    assert_string_equal(later(skin_lasting_id(put_skin(later(path_user_data("skins/mine"))))),
                        "mine");
    const char *outside = put_skin("mine");
    assert_string_equal(later(skin_lasting_id("./mine")), outside);
}

TEST(a_path_into_a_profile_that_has_moved_still_finds_its_skin)
{
    const char *here = put_skin(later(path_user_data("skins/mine")));
    assert_string_equal(later(skin_find("/home/nobody/.local/share/boxman/skins/mine", NULL, NULL)),
                        here);
    assert_string_equal(
        later(skin_find("Q:/Users/人/AppData/Roaming/Boxman/skins/mine", NULL, NULL)), here);
    assert_null(skin_find("/home/nobody/skins/mine", NULL, NULL));
}
