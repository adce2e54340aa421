#include "skin/workshop/role_guess.h"
#include "support/support.h"

static Strings names_in(const char *list)
{
    Strings names = {0};
    for (Slice rest = slice_of(list), line; slice_next_line(&rest, &line);)
        ARRAY_PUSH(&names, slice_copy(line));
    strings_sort(&names);
    return names;
}

static const char *proposals_for(const char *list)
{
    Strings names = names_in(list);
    int proposals[SPRITE_COUNT];
    role_guess(&names, proposals);
    Text text = {0};
    for (int role = 0; role < SPRITE_COUNT; role++)
        if (proposals[role] >= 0)
            text_add_format(&text, "%s=%s\n", sprite_names[role], names.items[proposals[role]]);
    strings_free(&names);
    return later(text_take(&text));
}

static const char *sheet_among(const char *list)
{
    Strings names = names_in(list);
    int sheet = role_guess_sheet(&names);
    char *name = string_copy(sheet < 0 ? "" : names.items[sheet]);
    strings_free(&names);
    return later(name);
}

TEST(roles_go_by_the_usual_words_in_any_spelling)
{
    assert_string_equal(
        proposals_for("GroundGravel.png\nEndPoint_Blue.png\ncrate_10.png\ncrate_2.png\n"
                      "crate on target.png\nBLOCKS-1.PNG\nhero_walk.png\nhero_idle.png\n"
                      "heroBack.png\nhero-push-left.png\nsandbox.png\nwallpaper.png"),
        "floor=GroundGravel.png\ngoal=EndPoint_Blue.png\nbox=crate_2.png\n"
        "box-on-goal=crate on target.png\nwall=BLOCKS-1.PNG\nplayer=hero_idle.png\n"
        "player-up=heroBack.png\nplayer-left-push=hero-push-left.png\n"
        "player-walk=hero_walk.png\n");
}

TEST(the_surer_word_of_a_name_and_its_folder_decides)
{
    assert_string_equal(proposals_for("a/brick_floor.png\na/floor_target.png\nCrates/brick.png\n"
                                      "Character/01.png"),
                        "floor=a/brick_floor.png\ngoal=a/floor_target.png\nbox=Crates/brick.png\n"
                        "player=Character/01.png\n");
}

TEST(all_roles_come_from_one_copy_of_the_art)
{
    assert_string_equal(proposals_for("Double/box.png\nDouble/wall.png\nUsual/Crates/crate_1.png\n"
                                      "Usual/Blocks/block_1.png\nDouble/goal.png"),
                        "goal=Double/goal.png\nbox=Usual/Crates/crate_1.png\n"
                        "wall=Usual/Blocks/block_1.png\n");
}

TEST(a_preview_is_never_proposed_though_a_whole_pack_may_be_a_sample)
{
    assert_string_equal(proposals_for("crate_preview.png\nSamples/wall.png\nplayer_sheet.png"), "");
    assert_string_equal(proposals_for("Sample/crate.png"), "box=Sample/crate.png\n");
    assert_string_equal(proposals_for(""), "");
}

TEST(the_sheet_is_the_one_so_named_or_else_the_only_picture)
{
    assert_string_equal(sheet_among("spritesheet.png\ntilesheet@2.png\ntilesheet.png\nbox.png"),
                        "tilesheet.png");
    assert_string_equal(sheet_among("Preview.png\ndungeon.png"), "dungeon.png");
    assert_string_equal(sheet_among("a.png\nb.png\ntileset_preview.png"), "");
}
