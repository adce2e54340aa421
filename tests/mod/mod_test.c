#include "mod/mod.h"
#include "mod/pack_look.h"
#include "mod/skin_merge.h"
#include "profile/library/places.h"
#include "profile/transfer/backup.h"
#include "profile/transfer/restore.h"
#include "skin/load/skin_load.h"
#include "support/skin_releases.h"
#include "support/support.h"
#include "support/zips.h"

#define CAVE "Title: Cave\nAuthor: Ann\n\n#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n"
#define HALL "#######\n#@ $ .#\n#######\n\n########\n#@  $ .#\n########\n"
#define INI "[skin]\nname = Rock\nauthor = Bo\nlicence = CC0\n[colors]\naccent = #123456\n"
#define BOX "<svg width='8' height='8'>\n<rect width='8' height='8' fill='#a00'/>\n</svg>\n"
#define ATLAS "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}}}}"

/* Names and texts, in turn. */
static const char *put_zip(const char *path, const char *const *files)
{
    Members members = {0};
    for (; *files; files += 2) {
        Member member = {.name = string_copy(files[0])};
        text_add(&member.bytes, files[1]);
        ARRAY_PUSH(&members.list, member);
    }
    return write_zip(path, &members);
}
#define ZIP(path, ...) put_zip(path, (const char *const[]){__VA_ARGS__, NULL})

static void release_library(void *library)
{
    library_free(library);
    free(library);
}

static Library *new_library(void)
{
    return later_with(NEW(Library), release_library);
}

static void release_change(void *change)
{
    library_change_free(change);
    free(change);
}

static LibraryChange *new_change(void)
{
    return later_with(NEW(LibraryChange), release_change);
}

/* Returns its first pack. */
static Pack *install(Library *library, const char *path, int pack_count)
{
    PackInstall done;
    require(mod_is_at(path));
    require(mod_install(library, path, &done, NULL));
    assert_int_equal(done.stored.count, pack_count);
    assert_null(done.packs.items[0]->warning);
    Pack *first = done.stored.items[0];
    pack_install_free(&done);
    require(pack_load(first));
    return first;
}

static const char *look_name(const Library *library, Pack *pack)
{
    return path_name(string_or(pack_look(library, pack), ""));
}

static bool profile_has(const char *name)
{
    return system_file_info(later(path_user_data(name))).exists;
}

TEST(a_zip_installs_its_packs_and_their_look_once)
{
    Library *library = new_library();
    ZIP("cave.zip", "m/cave.sok", CAVE, "m/hall.txt", HALL, "m/skin.ini", INI, "m/box.svg", BOX,
        "m/spare.json", ATLAS);
    install(library, "cave.zip", 2);
    assert_string_equal(look_name(library, install(library, "cave.zip", 2)), "cave");
    assert_string_equal(look_name(library, library_find(library, "own:hall.sok")), "cave");
    assert_true(profile_has("skins/cave/box.svg"));
    assert_false(profile_has("skins/cave 2"));
    assert_null(pack_look(library, library_visit(library, put_file("other.sok", CAVE))));
}

TEST(a_folder_may_keep_its_levels_and_its_skin_in_subfolders)
{
    Library *library = new_library();
    put_file("cave/levels/cave.sok", CAVE);
    put_file("cave/art/skin.ini", INI);
    assert_string_equal(look_name(library, install(library, "cave", 1)), "cave");
    assert_true(profile_has("skins/cave/skin.ini"));
}

TEST(a_skin_alone_or_levels_alone_are_no_mod)
{
    assert_false(mod_is_at(ZIP("a.zip", "skin.ini", INI, "readme.txt", "#####\n# Hi#\n#####\n")));
    assert_false(mod_is_at(ZIP("b.zip", "cave.sok", CAVE, "box.svg", BOX)));
    assert_false(mod_is_at(put_file("cave.sok", CAVE)));
}

TEST(a_file_has_the_look_of_the_mod_that_it_lies_in)
{
    put_file("cave/skin.ini", INI);
    assert_mentions(later(pack_look_of_file(put_file("cave/cave.sok", CAVE))), "cave");
    assert_mentions(later(pack_look_of_file("cave")), "cave");
    assert_null(pack_look_of_file(put_file("beside.sok", CAVE)));
    assert_mentions(later(pack_look_of_file(install(new_library(), "cave", 1)->path)), "skins");
}

TEST(removing_a_mod_spares_a_pack_that_only_borrowed_its_look)
{
    Library *library = new_library();
    install(library, ZIP("cave.zip", "cave.sok", CAVE, "skin.ini", INI), 1);
    Pack *own = pack_install_file(library, put_file("hall.sok", HALL), NULL);
    assert_true(pack_give_look(library, own, "cave", NULL));
    assert_null(mod_skin_of(library, own));
    assert_mentions(mod_removal_warning(library, "cave").text, "“Cave”");
    assert_true(mod_remove(new_change(), library, "cave", NULL));
    assert_false(profile_has("skins/cave") || profile_has("levels/Cave.sok"));
    assert_true(profile_has("trash/Cave.sok") && profile_has("levels/hall.sok"));
    install(library, "cave.zip", 1);
    assert_null(pack_look(library, own));
}

TEST(undo_brings_back_a_whole_mod_and_the_looks_that_it_lent)
{
    Library *library = new_library();
    install(library, ZIP("cave.zip", "cave.sok", CAVE, "skin.ini", INI), 1);
    Pack *own = pack_install_file(library, put_file("hall.sok", HALL), NULL);
    assert_true(pack_give_look(library, own, "cave", NULL));
    LibraryChange *change = new_change();
    assert_true(mod_remove(change, library, "cave", NULL));
    assert_true(profile_has("trash/cave/skin.ini"));
    assert_true(library_change_undo(change, library, NULL));
    Pack *pack = library_find(library, "own:Cave.sok");
    require(pack);
    assert_string_equal(mod_skin_of(library, pack), "cave");
    assert_string_equal(look_name(library, pack), "cave");
    assert_string_equal(look_name(library, own), "cave");
}

TEST(a_new_version_of_a_mod_replaces_its_skin_and_a_namesake_does_not)
{
    Library *library = new_library();
    install(library, ZIP("cave.zip", "cave.sok", CAVE, "skin.ini", INI), 1);
    install(library, ZIP("cave.zip", "cave.sok", (CAVE "\n" HALL), "skin.ini", INI), 1);
    assert_false(profile_has("trash"));
    install(library, ZIP("cave.zip", "cave.sok", CAVE, "skin.ini", INI, "box.svg", BOX), 1);
    assert_true(profile_has("skins/cave/box.svg") && profile_has("trash/cave/skin.ini"));
    assert_false(profile_has("skins/cave 2"));
    Pack *other = install(library, ZIP("cave.zip", "hall.sok", HALL, "skin.ini", "[skin]\n"), 1);
    assert_string_equal(look_name(library, other), "cave 2");
}

TEST(a_shared_mod_has_its_credits_and_the_same_look)
{
    Library *library = new_library();
    Pack *pack =
        install(library, ZIP("cave.zip", "cave.sok", CAVE, "skin.ini", INI, "box.svg", BOX), 1);
    assert_true(mod_write(pack->collection, "cave", "gift.zip", NULL));
    assert_true(mod_remove(new_change(), library, "cave", NULL));
    pack = install(library, "gift.zip", 1);
    Skin *skin = later_with(skin_load(pack_look(library, pack), NULL, NULL), release_skin);
    assert_int_equal(skin->problems.count, 0);
    assert_string_equal(skin_picture(skin, SPRITE_BOX)->svg, BOX);
    assert_int_equal(skin->colors[COLOR_ACCENT].g, 0x34);
    assert_string_equal(file_text(later(path_user_data("skins/gift/CREDITS.txt"))),
                        "Levels: Cave\nAuthor: Ann\n\nSkin: Rock\nAuthor: Bo\nLicence: CC0\n");
}

TEST(a_skin_over_the_worlds_is_shared_without_them)
{
    put_file("hero/skin.ini",
             "[skin]\nbase = worlds\nworld = world-dock\n[colors]\naccent = #123456\n");
    put_file("hero/player.svg", BOX);
    put_file("hero/floor-2.svg", BOX);
    put_file("hero/music.ogg", "OggS one");
    put_file("hero/music-2.ogg", "OggS two");
    put_file("hero/push.ogg", "OggS push");
    Library *library = new_library();
    Pack *pack = library_visit(library, put_file("cave.sok", CAVE));
    require(pack_load(pack));
    assert_true(mod_write(pack->collection, "./hero", "gift.zip", NULL));
    const char *look = pack_look(library, install(library, "gift.zip", 1));
    Strings names = {0};
    system_list_folder(look, &names);
    Text listing = {0};
    for (int i = 0; i < names.count; i++)
        text_add_format(&listing, "%s ", names.items[i]);
    strings_free(&names);
    assert_string_equal(
        later(text_take(&listing)),
        "CREDITS.txt floor-2.svg music-2.ogg music.ogg player.svg push.ogg skin.ini ");
    assert_string_equal(
        file_text(later(path_join(look, "skin.ini"))),
        "[skin]\nname = hero\nbase = worlds\nworld = world-dock\n\n[colors]\naccent = #123456\n");
}

TEST(merged_skins_are_one_look_that_credits_them_all)
{
    put_file("hero/skin.ini", "[skin]\nbase = worlds\nauthor = Ann\n");
    put_file("hero/player.svg", BOX);
    put_file("crate/skin.ini", "[skin]\nbase = worlds\nauthor = Bo\n");
    put_file("crate/box.svg", BOX);
    Strings ids = {.items = (char *[]){"./crate", "./hero"}, .count = 2};
    assert_string_equal(later(skin_merge(&ids, NULL)), "hero + crate");
    assert_string_equal(later(skin_merge(&ids, NULL)), "hero + crate");
    Skin *skin = later_with(skin_load("hero + crate", NULL, NULL), release_skin);
    assert_int_equal(skin->problems.count, 0);
    assert_true(skin->over_worlds);
    assert_string_equal(skin_picture(skin, SPRITE_BOX)->svg, BOX);
    assert_string_equal(skin_picture(skin, SPRITE_PLAYER)->svg, BOX);
    const char *credits = file_text(later(path_user_data("skins/hero + crate/CREDITS.txt")));
    assert_mentions(credits, "Ann");
    assert_mentions(credits, "Bo");
}

static bool is_any_pack(const char *pack)
{
    return *pack;
}

TEST(a_removed_pack_is_not_the_one_to_continue)
{
    Library *library = new_library();
    Pack *pack = install(library, ZIP("cave.zip", "cave.sok", CAVE, "skin.ini", INI), 1);
    Progress *progress =
        progress_open("progress.db", PATIENCE_OF_A_COMMAND, &(StoreState){0}, &(Error){0});
    place_save(progress, &(Place){.pack = "/hall.sok", .board = HALL, .title = "Hall"});
    place_save(progress, &(Place){.pack = pack->id, .board = CAVE, .title = "Cave"});
    assert_true(mod_remove(new_change(), library, "cave", NULL));
    Place place = place_load(progress, NULL);
    assert_string_equal(place.title, "Hall");
    place_free(&place);
    place = place_load_latest(progress, is_any_pack);
    assert_string_equal(place.title, "Hall");
    place_free(&place);
    progress_close(progress);
}

TEST(a_restored_pack_follows_its_look_to_a_new_name)
{
    Library *library = new_library();
    install(library, ZIP("cave.zip", "cave.sok", CAVE, "skin.ini", INI), 1);
    Progress *progress =
        progress_open("progress.db", PATIENCE_OF_A_COMMAND, &(StoreState){0}, &(Error){0});
    Database *snapshot = backup_snapshot(progress_store(progress), NULL);
    assert_true(backup_write(snapshot, TOP_PLAYER, "backup.zip", NULL));
    database_close(snapshot);
    progress_close(progress);
    assert_true(mod_remove(new_change(), library, "cave", NULL));
    put_file(later(path_user_data("skins/cave/skin.ini")), "[skin]\nname = Another\n");
    assert_true(restore_backup(TOP_PLAYER, "backup.zip", &(RestoreReport){0}, NULL));
    library_scan(library);
    Pack *pack = library_find(library, "own:Cave.sok");
    assert_string_equal(look_name(library, pack), "cave 2");
    assert_string_equal(mod_skin_of(library, pack), "cave 2");
}

TEST(a_sound_or_an_atlas_is_called_what_it_is)
{
    static const char wave[] = "RIFF\x24\0\0\0WAVEfmt ", ogg[] = "OggS\0\2";
    Error error;
    assert_null(collection_parse((Slice){wave, sizeof wave}, "a", &error));
    assert_mentions(error.message, "a: it is a sound");
    assert_true(file_write("b.txt", (Slice){ogg, sizeof ogg}, NULL));
    assert_false(collection_needs_encoding("b.txt"));
    const char *atlases[] = {ATLAS, "<TextureAtlas/>", "<?xml version='1.0'?>\n<tileset/>"};
    for (int i = 0; i < COUNT_OF(atlases); i++) {
        assert_null(collection_parse(slice_of(atlases[i]), "c", &error));
        assert_mentions(error.message, "c: it is an atlas");
    }
}
