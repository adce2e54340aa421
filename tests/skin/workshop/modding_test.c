/* The art that people really have: stray names, scenes, strips, colour keys and their originals. */
#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "skin/manage/own_skins.h"
#include "skin/manage/skin_export.h"
#include "skin/manage/skin_install.h"
#include "skin/workshop/grid_guess.h"
#include "skin/workshop/plan_choosing.h"
#include "skin/workshop/skin_originals.h"
#include "skin/workshop/skin_save.h"
#include "support/workshop.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, MAGENTA = 0xFF00FF };

static void fill(SDL_Surface *image, SDL_Rect part, Uint32 rgb)
{
    SDL_FillRect(image, &part, 0xFF000000U | rgb);
}

static SDL_Surface *plain(int width, int height, Uint32 rgb)
{
    SDL_Surface *image = pixels_new(width, height);
    fill(image, pixels_bounds(image), rgb);
    return image;
}

static const char *put(const char *path, SDL_Surface *image)
{
    require(folder_make(later(path_parent(path)), NULL));
    require(picture_save_png(image, path, NULL));
    SDL_FreeSurface(image);
    return path;
}

static Skin *load(const char *id)
{
    Skin *skin = skin_load(id, NULL, NULL);
    require(skin);
    return later_with(skin, release_skin);
}

static Skin *saved(Work work)
{
    char *folder = skin_save(work.plan, work.pack, NULL, NULL);
    require(folder);
    Skin *skin = load(later(folder));
    assert_string_equal(skin->problems.count ? skin->problems.items[0] : "", "");
    return skin;
}

static Skin *exported(const Skin *skin)
{
    require(skin_export(skin, "out.zip", NULL));
    return load("./out.zip");
}

static const char *exported_text(const char *name)
{
    Text text = {0};
    require(art_pack_read(work_on("out.zip").pack, name, &text, NULL));
    return later(text_take(&text));
}

static const Animation *frames_of(const Skin *skin, Sprite role)
{
    require(skin->sprites[role].variants.count);
    return &skin->sprites[role].variants.items[0];
}

static Pixel corner_of(const Skin *skin, Sprite role)
{
    require(skin_picture(skin, role)->pixels);
    return *pixel_at(skin_picture(skin, role)->pixels, 0, 0);
}

static void put_many(const char *start_of_name, int count)
{
    for (int i = 0; i < count; i++)
        put(later(string_format("%s%d.png", start_of_name, i)), plain(8, 8, RED));
}

TEST(a_stray_sprite_name_makes_no_skin_of_a_pack_but_spares_spoil_no_skin)
{
    put("pack/background.png", plain(8, 8, RED));
    put_many("pack/PNG/tile_", 24);
    assert_int_equal(skin_tell_contents("pack"), CONTENTS_ART);
    put("mine/box.png", plain(8, 8, RED));
    put_many("mine/ideas/sketch", 5);
    put_many("mine/old/box-v", 24);
    assert_int_equal(skin_tell_contents("mine"), CONTENTS_SKIN);
    put("pack/box.png", plain(8, 8, RED));
    put("pack/wall.png", plain(8, 8, RED));
    assert_int_equal(skin_tell_contents("pack"), CONTENTS_SKIN);
}

TEST(a_scene_is_proposed_as_the_backdrop_and_a_small_square_as_the_tile)
{
    put("wide/background.png", plain(320, 180, BLUE));
    const Skin *skin = saved(work_on("wide"));
    assert_true(picture_exists(skin_picture(skin, SPRITE_BACKDROP)));
    assert_false(picture_exists(skin_picture(skin, SPRITE_BACKGROUND)));
    put("small/background.png", plain(64, 64, BLUE));
    assert_non_null(work_on("small").plan->roles[SPRITE_BACKGROUND][0].file);
}

TEST(a_wall_of_bricks_is_proposed_whole)
{
    SDL_Surface *wall = plain(192, 192, 0x804030);
    for (int y = 0; y < 192; y += 48)
        for (int x = 0; x < 192; x += 96)
            fill(wall, (SDL_Rect){.x = x + 3, .y = y + 3, .w = 90, .h = 42}, 0xC07050);
    put("art/wall_1.png", wall);
    const RoleChoice *choice = &work_on("art").plan->roles[SPRITE_WALL][0];
    assert_non_null(choice->file);
    assert_true(SDL_RectEmpty(&choice->part));
}

TEST(one_row_of_tiles_has_square_cells)
{
    static const Uint32 colors[] = {0xCD853F, 0xB22222, 0x4169E1};
    SDL_Surface *row = pixels_new(48, 16);
    for (int i = 0; i < COUNT_OF(colors); i++) {
        fill(row, (SDL_Rect){.x = 16 * i, .w = 16, .h = 16}, colors[i]);
        fill(row, (SDL_Rect){.x = 16 * i + 2, .y = 8, .w = 1, .h = 8}, 0xFFFFFF);
    }
    SheetGrid grid;
    grid_guess(row, "row.png", &grid);
    SDL_FreeSurface(row);
    assert_int_equal(grid.width, 16);
    assert_int_equal(grid.height, 16);
}

TEST(an_obvious_strip_moves_but_a_choice_of_crates_and_a_wide_floor_do_not)
{
    put("art/player_walk.png", plain(64, 16, RED));
    put("art/crates.png", plain(48, 16, BLUE));
    Work work = work_on("art");
    require(skin_plan_choose(work.plan, work.pack, SPRITE_MONSTER, 0, "crates.png", (SDL_Rect){0},
                             NULL));
    require(
        skin_plan_choose(work.plan, work.pack, SPRITE_FLOOR, 0, "crates.png", (SDL_Rect){0}, NULL));
    const Skin *skin = saved(work);
    assert_int_equal(frames_of(skin, SPRITE_WALK)->count, 4);
    assert_int_equal(frames_of(skin, SPRITE_MONSTER)->count, 3);
    assert_int_equal(frames_of(skin, SPRITE_PLAYER)->count, 1);
    assert_int_equal(skin_picture(skin, SPRITE_PLAYER)->pixels->w, 16);
    assert_int_equal(frames_of(skin, SPRITE_BOX)->count, 1);
    assert_int_equal(frames_of(skin, SPRITE_FLOOR)->count, 1);
}

TEST(frames_on_a_spaced_sheet_leave_out_the_gaps_and_stay_on_it)
{
    SDL_Surface *sheet = plain(52, 16, BLUE);
    for (int x = 0; x < 52; x += 18)
        fill(sheet, (SDL_Rect){.x = x, .w = 16, .h = 16}, RED);
    Work work = work_on(put("cells.png", sheet));
    work.plan->roles[SPRITE_GOAL][0].file = "cells.png";
    work.plan->roles[SPRITE_GOAL][0].part = (SDL_Rect){.w = 16, .h = 16};
    Error error;
    require(skin_plan_set_frames(work.plan, work.pack, SPRITE_GOAL, 0, 2, 2, NULL));
    require(skin_plan_set_frames(work.plan, work.pack, SPRITE_GOAL, 0, 3, 2, NULL));
    assert_false(skin_plan_set_frames(work.plan, work.pack, SPRITE_GOAL, 0, 4, 2, &error));
    assert_mentions(error.message, "run off");
    work.plan->roles[SPRITE_GOAL][0].fps = 12;
    const Animation *animation = frames_of(exported(saved(work)), SPRITE_GOAL);
    assert_int_equal(animation->count, 3);
    for (int i = 0; i < animation->count; i++) {
        assert_int_equal(animation->items[i].picture.pixels->w, 16);
        assert_true(pixels_are_plain(animation->items[i].picture.pixels));
    }
    assert_mentions(exported_text("skin.ini"), "goal = 3 12 2\n");
}

TEST(magenta_is_cut_out_of_opaque_art_unless_that_is_switched_off)
{
    SDL_Surface *crate = plain(16, 16, MAGENTA);
    fill(crate, (SDL_Rect){.x = 4, .y = 4, .w = 8, .h = 8}, GREEN);
    Work work = work_on(put("crate.png", crate));
    assert_int_equal(corner_of(saved(work), SPRITE_BOX).a, 0);
    assert_int_equal(corner_of(exported(saved(work)), SPRITE_BOX).a, 0);
    work.plan->is_keyed = false;
    const Skin *unkeyed = saved(work);
    assert_int_equal(corner_of(unkeyed, SPRITE_BOX).a, SDL_ALPHA_OPAQUE);
    work = work_on(unkeyed->id);
    require(
        skin_plan_choose(work.plan, work.pack, SPRITE_GOAL, 0, "crate.png", (SDL_Rect){0}, NULL));
    assert_false(work.plan->is_keyed);
}

TEST(an_export_credits_the_default_base_and_has_one_skin_section)
{
    put("mine/box.png", plain(8, 8, RED));
    exported(load("./mine"));
    assert_mentions(exported_text("CREDITS.txt"),
                    "Warehouse\nAuthor: The Boxman authors\nLicence: MIT");
    const char *section = strstr(exported_text("skin.ini"), "[skin]");
    require(section);
    assert_null(strstr(section + 1, "[skin]"));
}

TEST(a_repainted_original_shows_until_its_copy_is_painted)
{
    put("art/PNG/crate.png", plain(8, 8, RED));
    Skin *skin = saved(work_on("art"));
    skin_originals_follow(skin);
    assert_false(skin_changed(skin));
    for (int side = 16; side <= 64; side *= 4) {
        put("art/PNG/crate.png", plain(side, side, GREEN));
        skin_originals_follow(skin);
        assert_true(skin_changed(skin));
        assert_int_equal(skin_picture(load(skin->id), SPRITE_BOX)->pixels->w, side);
    }
    put(later(path_join(skin->id, "PNG/crate.png")), plain(8, 8, BLUE));
    put("art/PNG/crate.png", plain(8, 8, RED));
    skin_originals_follow(skin);
    assert_int_equal(corner_of(load(skin->id), SPRITE_BOX).b, 255);
    assert_false(skin_originals_are_recorded(
        later(path_join(later(path_user_data("skins")), later(skin_install(skin->id, NULL))))));
}

TEST(a_box_on_a_goal_that_was_made_from_the_box_follows_a_repainted_one)
{
    put("art/crate.png", plain(32, 32, RED));
    require(own_skin_start(saved(work_on("art")), "mine", NULL));
    Pixel before = corner_of(load("./mine"), SPRITE_BOX_ON_GOAL);
    put("mine/box.png", plain(32, 32, BLUE));
    assert_true(corner_of(load("./mine"), SPRITE_BOX_ON_GOAL).b > before.b);
    put("mine/box-on-goal.png", plain(32, 32, MAGENTA));
    assert_int_equal(corner_of(load("./mine"), SPRITE_BOX_ON_GOAL).r, 255);
}

TEST(a_pack_offers_its_tracks_and_its_only_licence)
{
    put("art/crate.png", plain(8, 8, RED));
    put_file("art/Audio/theme.ogg", "OggS");
    put_file("art/License.txt", "License: (Creative Commons Zero, CC0)");
    const Skin *skin = saved(work_on("art"));
    assert_string_equal(text_string(&skin->tracks.items[0]), "OggS");
    assert_string_equal(skin->licence, "CC0");
    put_file("art/Audio/click.ogg", "OggS");
    put_file("art/Credits.txt", "The crate is CC-BY");
    assert_null(work_on("art").plan->sounds[SOUND_COUNT + 1]);
    assert_null(work_on("art").plan->licence);
}

/* Loading takes them on trust. */
TEST(every_shipped_svg_can_be_drawn)
{
    Strings ids = skin_list();
    for (int i = 0; i < ids.count; i++) {
        ArtPack *pack = art_pack_open(later(skin_find(ids.items[i], NULL, NULL)), NULL);
        if (!pack) /* a skin may be colours alone */
            continue;
        later_with(pack, release_pack);
        for (int at = 0; at < pack->pictures.count; at++) {
            const char *name = pack->pictures.items[at];
            Picture picture = {0};
            if (string_equals(path_extension(name), ".svg") &&
                !art_pack_decode(pack, name, PICTURE_LIMIT, &picture, NULL))
                fail_msg("%s/%s", ids.items[i], name);
            picture_free(&picture);
        }
    }
    strings_free(&ids);
}

TEST(a_draft_is_not_told_of_names_that_nearly_are_roles)
{
    Skin *draft = skin_load_draft(put("tall.png", plain(8, 12, RED)), "scaling = pixel", NULL);
    require(draft);
    later_with(draft, release_skin);
    assert_int_equal(draft->problems.count, 0);
}
