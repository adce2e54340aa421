#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "skin/manage/own_skins.h"
#include "skin/manage/skin_export.h"
#include "skin/manage/skin_install.h"
#include "support/skin_releases.h"
#include "support/support.h"
#include "support/zips.h"

static const char level[] = "#####\n#@$.#\n#####\n";

/* No two pixels near each other are alike, and none is transparent. */
static const char *paint(const char *path, int width, int height)
{
    SDL_Surface *pixels = pixels_new(width, height);
    Uint8 blue = (Uint8)string_hash(path_name(path));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            *pixel_at(pixels, x, y) = (Pixel){.r = (Uint8)x, .g = (Uint8)y, .b = blue, .a = 255};
    assert_true(folder_make(later(path_parent(path)), NULL));
    assert_true(picture_save_png(pixels, path, NULL));
    SDL_FreeSurface(pixels);
    return path;
}

/* Two frames of one pixel, shown for 70 and 330 ms. */
static void put_gif(const char *path)
{
    static const char gif[] = "GIF89a\1\0\1\0\x80\0\0\xFF\0\0\0\0\xFF"
                              "!\xF9\4\0\7\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"
                              "!\xF9\4\0\x21\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x4C\1\0;";
    assert_true(file_write(path, (Slice){gif, sizeof gif - 1}, NULL));
}

static const char *zip_of(const char *path, const char *const *files)
{
    Members members = {0};
    for (; *files; files++) {
        Member member = {.name = string_copy(*files)};
        assert_true(file_read(*files, &member.bytes, NULL));
        ARRAY_PUSH(&members.list, member);
    }
    return write_zip(path, &members);
}
#define ZIP(path, ...) zip_of(path, (const char *const[]){__VA_ARGS__, NULL})

static const char *shelved(const char *name)
{
    return later(path_join(later(path_user_data("skins")), name));
}

static Skin *loaded(const char *id)
{
    Skin *skin = skin_load(id, NULL, NULL);
    require(skin);
    later_with(skin, release_skin);
    assert_string_equal(skin->problems.count ? skin->problems.items[0] : "", "");
    return skin;
}

static void assert_same_animation(const Animation *animation, const Animation *expected)
{
    assert_int_equal(animation->count, expected->count);
    for (int i = 0; i < animation->count; i++) {
        const Picture *a = &animation->items[i].picture, *b = &expected->items[i].picture;
        assert_int_equal(animation->items[i].milliseconds, expected->items[i].milliseconds);
        assert_true(string_equals(a->svg, b->svg));
        if (a->svg)
            continue;
        assert_int_equal(a->pixels->w, b->pixels->w);
        assert_int_equal(a->pixels->h, b->pixels->h);
        for (int y = 0; y < a->pixels->h; y++)
            assert_memory_equal(pixel_at(a->pixels, 0, y), pixel_at(b->pixels, 0, y),
                                (size_t)a->pixels->w * sizeof(Pixel));
    }
}

static void assert_same_skin(const Skin *skin, const Skin *expected)
{
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        const SpriteArt *a = &skin->sprites[sprite], *b = &expected->sprites[sprite];
        if (a->variants.count != b->variants.count)
            fail_msg("%s has %d variants", sprite_names[sprite], a->variants.count);
        for (int i = 0; i < a->variants.count; i++)
            assert_same_animation(&a->variants.items[i], &b->variants.items[i]);
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        assert_true(
            slices_equal(text_slice(&skin->sounds[sound]), text_slice(&expected->sounds[sound])));
    assert_int_equal(skin->tracks.count, expected->tracks.count);
    for (int i = 0; i < skin->tracks.count; i++)
        assert_true(slices_equal(text_slice(&skin->tracks.items[i]),
                                 text_slice(&expected->tracks.items[i])));
    assert_true(slices_equal(text_slice(&skin->font), text_slice(&expected->font)));
    assert_memory_equal(skin->colors, expected->colors, sizeof skin->colors);
    assert_int_equal(skin->pixel_art, expected->pixel_art);
    assert_int_equal(skin->raised_walls, expected->raised_walls);
    assert_int_equal(skin->jumps, expected->jumps);
}

/* "top" on "lively" on dusk, with a strip, a GIF, variants, rectangles and a picture to spare. */
static void put_chain(void)
{
    put_file(shelved("lively/skin.ini"),
             "author = Ann\nlicence = CC-BY-4.0\nbase = dusk\naccent = #123456\n"
             "[sprites]\nbox = art/sheet.png 0 0 16 24\ngoal = art/sheet.png 0 32 48 16\n"
             "box-2 = art/lid.gif\n"
             "prop = art/sheet.png 16 0 16 16\nbackdrop = art/sky.png\n[animation]\ngoal = 3 7\n");
    paint(shelved("lively/art/sheet.png"), 80, 48);
    paint(shelved("lively/art/sky.png"), 640, 20);
    put_gif(shelved("lively/art/lid.gif"));
    paint(shelved("lively/art/spare.png"), 8, 8);
    put_file(shelved("lively/art/License.txt"), "Ann's terms");
    put_file(shelved("top/skin.ini"),
             "name = \"Top ; one\"\nauthor = Bo\nlicense = CC0\nbase = lively\n");
    paint(shelved("top/floor.png"), 16, 16);
    put_gif(shelved("top/floor-2.gif"));
    put_gif(shelved("top/player.gif"));
    Text sound = {0};
    assert_true(file_read(later(path_shipped("skins/warehouse/win.wav")), &sound, NULL));
    assert_true(file_write(shelved("top/music.wav"), text_slice(&sound), NULL));
    assert_true(file_write(shelved("lively/step.wav"), text_slice(&sound), NULL));
    text_free(&sound);
}

static void move_to_an_empty_profile(void)
{
    host_set_profile(later(path_join(later(system_home_folder()), "other")));
}

TEST(the_picture_that_an_atlas_names_is_installed_with_it)
{
    paint("packed/art/all.png", 32, 16);
    put_file("packed/art/all.xml", "<TextureAtlas imagePath='all.png'>"
                                   "<SubTexture name='crate' x='16' y='0' width='16' height='16'/>"
                                   "</TextureAtlas>");
    put_file("packed/skin.ini", "[sprites]\nbox = art/all.xml crate\n");
    assert_same_skin(loaded(later(skin_install("packed", NULL))), loaded("./packed"));
}

TEST(levels_with_a_screenshot_are_levels)
{
    put_file("set/one.txt", level);
    paint("set/common-sheet.png", 128, 128);
    assert_int_equal(skin_tell_contents("set"), CONTENTS_OTHER);
    assert_int_equal(skin_tell_contents(ZIP("a.zip", "set/one.txt", "set/common-sheet.png")),
                     CONTENTS_OTHER);
    assert_int_equal(skin_tell_contents(ZIP("b.zip", "set/one.txt", paint("wall.png", 8, 8))),
                     CONTENTS_OTHER);
}

TEST(pictures_that_are_no_skin_are_art)
{
    assert_int_equal(skin_tell_contents(paint("strip.png", 48, 16)), CONTENTS_ART);
    put_file("pack/readme.txt", "##########\n# A pack #\n##########\n");
    put_file("pack/skin.ini", "name = Only a name\n");
    paint("pack/PNG/crate.png", 16, 8);
    assert_int_equal(skin_tell_contents("pack"), CONTENTS_ART);
    const char *zip = ZIP("pack.zip", "pack/readme.txt", "pack/PNG/crate.png",
                          paint("wall.png", 8, 8), paint("a.png", 8, 8), paint("b.png", 8, 8));
    assert_int_equal(skin_tell_contents(zip), CONTENTS_ART);
}

TEST(one_sprite_or_a_common_sheet_is_a_skin)
{
    paint("one/Box.png", 8, 8);
    assert_int_equal(skin_tell_contents("one"), CONTENTS_SKIN);
    assert_int_equal(skin_tell_contents(ZIP("one.zip", "one/Box.png")), CONTENTS_SKIN);
    assert_same_skin(loaded(later(skin_install("one.zip", NULL))), loaded("./one.zip"));
    assert_int_equal(skin_tell_contents(paint("common-sheet.png", 64, 64)), CONTENTS_SKIN);
}

TEST(a_skin_is_installed_with_the_subfolders_that_it_uses)
{
    put_file("deep/skin.ini", "[sprites]\nbox = PNG/My crates/a.png 0 0 4 4\n");
    const char *zip = ZIP("packed.zip", "deep/skin.ini", paint("deep/PNG/My crates/a.png", 8, 8),
                          paint("deep/PNG/spare.png", 8, 8));
    assert_same_skin(loaded(later(skin_install(zip, NULL))), loaded("./deep"));
    assert_same_skin(loaded(later(skin_install("deep", NULL))), loaded("./deep"));
    assert_false(system_file_info(shelved("deep/PNG/spare.png")).exists);
}

TEST(an_export_is_the_same_in_an_empty_profile)
{
    put_chain();
    const Skin *top = loaded("top");
    assert_int_equal(top->sprites[SPRITE_GOAL].variants.items[0].count, 3);
    assert_int_equal(top->sprites[SPRITE_FLOOR].variants.items[1].count, 2);
    assert_true(skin_export(top, "out.zip", NULL));
    move_to_an_empty_profile();
    assert_same_skin(loaded("./out.zip"), top);
    assert_int_equal(skin_tell_contents("out.zip"), CONTENTS_SKIN);
    const Skin *installed = loaded(later(skin_install("out.zip", NULL)));
    assert_same_skin(installed, top);
    assert_string_equal(installed->name, "Top ; one");
    assert_string_equal(installed->author, "Bo");
    assert_string_equal(installed->licence, "CC0");
    assert_string_equal(file_text(shelved("out/License.txt")), "Ann's terms");
    assert_mentions(file_text(shelved("out/CREDITS.txt")), "Author: Ann\nLicence: CC-BY-4.0");
    assert_true(skin_export(installed, "again.zip", NULL));
    assert_same_skin(loaded("./again.zip"), top);
}

TEST(an_export_of_a_common_sheet_is_the_same)
{
    const Skin *sheet = loaded(paint("./common-sheet.png", 64, 96));
    assert_true(sheet->jumps);
    assert_true(skin_export(sheet, "out.zip", NULL));
    assert_same_skin(loaded("./out.zip"), sheet);
}

TEST(a_new_skin_is_its_base_until_it_is_painted)
{
    put_chain();
    const Skin *top = loaded("top");
    assert_true(own_skin_start(top, "mine", NULL));
    move_to_an_empty_profile();
    assert_same_skin(loaded("./mine"), top);
    paint("mine/floor.png", 9, 9);
    paint("mine/goal.png", 9, 9);
    const Skin *mine = loaded("./mine");
    assert_int_equal(mine->sprites[SPRITE_FLOOR].variants.count, 1);
    assert_int_equal(mine->sprites[SPRITE_GOAL].variants.items[0].count, 1);
}

TEST(a_repainted_player_or_wall_shows_in_every_pose)
{
    const char *bases[] = {SKIN_DEFAULT, "pixel", paint("./common-sheet.png", 64, 96)};
    for (int i = 0; i < COUNT_OF(bases); i++) {
        const char *folder = later(string_format("./mine%d", i));
        assert_true(own_skin_start(loaded(bases[i]), folder, NULL));
        paint(later(path_join(folder, "player.png")), 9, 9);
        paint(later(path_join(folder, "wall.png")), 9, 9);
        const Skin *mine = loaded(folder);
        for (Sprite sprite = SPRITE_WALL; sprite < SPRITE_BEAN; sprite++)
            assert_int_equal(mine->sprites[sprite].variants.count,
                             sprite == SPRITE_WALL || sprite == SPRITE_PLAYER);
    }
}

TEST(renaming_changes_one_line)
{
    put_file(shelved("mine/skin.ini"), "; mine\n[skin]\nname = Old\nbase = dusk\n");
    assert_true(own_skin_rename("mine", "New", NULL));
    assert_string_equal(file_text(shelved("mine/skin.ini")),
                        "; mine\n[skin]\nname = New\nbase = dusk\n");
    paint(shelved("bare/box.png"), 8, 8);
    assert_true(own_skin_rename("bare", "新 ; #1", NULL));
    assert_string_equal(loaded("bare")->name, "新 ; #1");
}

TEST(deleting_a_base_leaves_its_heirs_as_they_looked)
{
    put_chain();
    put_file(shelved("lively/art/.hidden"), "x");
    const Skin *top = loaded("top");
    assert_non_null(later(own_skin_delete("lively", NULL)));
    assert_false(system_file_info(shelved("lively")).exists);
    assert_same_skin(loaded("top"), top);
}

TEST(a_base_is_kept_for_an_heir_that_cannot_be_changed)
{
    paint(shelved("mine/box.png"), 8, 8);
    ZIP(shelved("heir.zip"), put_file("skin.ini", "base = mine\n"));
    Error error;
    assert_null(own_skin_delete("mine", &error));
    assert_mentions(error.message, "heir");
    assert_true(system_file_info(shelved("mine/box.png")).exists);
}

TEST(a_skin_outside_the_profile_is_not_deleted_or_renamed)
{
    paint("mine/box.png", 8, 8);
    paint(shelved("mine/box.png"), 8, 8);
    assert_null(own_skin_delete("./mine", NULL));
    assert_false(own_skin_rename("./mine", "x", NULL));
    assert_null(own_skin_delete(shelved("."), NULL));
    assert_true(system_file_info("mine/box.png").exists);
    assert_true(system_file_info(shelved("mine/box.png")).exists);
    assert_null(skin_own_entry("dusk"));
}

TEST(deleting_follows_no_link)
{
    const char *outside =
        later(system_absolute_path(later(path_parent(paint("art/box.png", 8, 8)))));
    paint(shelved("mine/wall.png"), 8, 8);
    host_make_link(shelved("mine/art"), outside);
    host_make_link(shelved("linked"), outside);
    assert_non_null(later(own_skin_delete("mine", NULL)));
    assert_non_null(later(own_skin_delete("linked", NULL)));
    assert_false(system_file_info(shelved("mine")).exists);
    assert_false(system_file_info(shelved("linked")).exists);
    assert_true(system_file_info("art/box.png").exists);
}
