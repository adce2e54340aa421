/* Art as artists publish it: character sheets, autotile sets, atlases and packs of numbered files.
 */
#include "skin/load/skin_load.h"
#include "skin/workshop/plan_choosing.h"
#include "skin/workshop/set_guess.h"
#include "skin/workshop/skin_save.h"
#include "support/workshop.h"

enum { GREY = 0x808488, BROWN = 0xA86A30, RED = 0xC83C32, BLUE = 0x3070D0, GREEN = 0x40A050 };
enum { SKIN = 0xF0C8A0, HAIR = 0x503018, DARK = 0x202020, YELLOW = 0xF8D830 };

/* The rectangle is in sixteenths of the cell. */
static void paint(SDL_Surface *picture, SDL_Rect cell, SDL_Rect part, Uint32 rgb)
{
    int left = part.x * cell.w / 16, top = part.y * cell.h / 16;
    SDL_Rect pixels = {cell.x + left, cell.y + top, (part.x + part.w) * cell.w / 16 - left,
                       (part.y + part.h) * cell.h / 16 - top};
    SDL_FillRect(picture, &pixels, 0xFF000000U | rgb);
}

static void paint_square(SDL_Surface *picture, SDL_Rect cell, int inset, Uint32 rgb)
{
    paint(picture, cell, (SDL_Rect){inset, inset, 16 - 2 * inset, 16 - 2 * inset}, rgb);
}

/* `step` is -1, 0 or 1. */
static void paint_figure(SDL_Surface *picture, SDL_Rect cell, SokDirection facing, int step,
                         Uint32 coat)
{
    paint(picture, cell, (SDL_Rect){4, 1, 8, 7}, HAIR);
    paint(picture, cell, (SDL_Rect){4, 8, 8, 5}, coat);
    paint(picture, cell, (SDL_Rect){5, 13, 2, 2 + step}, DARK);
    paint(picture, cell, (SDL_Rect){9, 13, 2, 2 - step}, DARK);
    if (facing == SOK_UP)
        return;
    int shift = 2 * (facing == SOK_RIGHT) - 2 * (facing == SOK_LEFT);
    paint(picture, cell, (SDL_Rect){5 + shift, 3, 6, 5}, SKIN);
    paint(picture, cell, (SDL_Rect){6 + shift, 4, 1, 2}, DARK);
    paint(picture, cell, (SDL_Rect){9 + shift, 4, 1, 2}, DARK);
}

static void paint_character(SDL_Surface *picture, Layout layout, SDL_Rect area, Uint32 coat)
{
    LayoutGrid grid;
    require(layout_fit(layout, area, false, &grid, NULL));
    SOK_EACH_DIRECTION (facing) {
        CharacterPoses poses = layout_poses(grid, facing);
        for (int i = 0; i < poses.walk_count; i++)
            if (!SDL_RectEquals(&poses.walk[i], &poses.stand))
                paint_figure(picture, poses.walk[i], facing, i % 4 - 1 > 0 ? 1 : -1, coat);
        paint_figure(picture, poses.stand, facing, 0, coat);
    }
}

static SDL_Surface *canvas(int width, int height)
{
    return later_with(pixels_new(width, height), release_surface);
}

static SDL_Surface *character(Layout layout, int width, int height)
{
    SDL_Surface *picture = canvas(width, height);
    paint_character(picture, layout, pixels_bounds(picture), BLUE);
    return picture;
}

/* As with bricks or gravel, no two tiles are quite alike. */
static SDL_Surface *roughen(SDL_Surface *picture)
{
    uint32_t noise = 1;
    for (Pixel *pixel = pixels_begin(picture); pixel < pixels_end(picture); pixel++) {
        noise = noise * 1664525 + 1013904223;
        pixel->g ^= (Uint8)(noise >> 27);
    }
    return picture;
}

static SDL_Surface *tile_set(Layout layout, int tile)
{
    static const SDL_Rect rims[] = {{0, 0, 16, 2}, {14, 0, 2, 16}, {0, 14, 16, 2}, {0, 0, 2, 16}};
    const LayoutInfo *info = &layouts[layout];
    SDL_Surface *picture = canvas(info->columns * tile, info->rows * tile);
    for (int i = 0; i < info->columns * info->rows; i++) {
        SDL_Rect cell = {i % info->columns * tile, i / info->columns * tile, tile, tile};
        if (info->joins[i] != JOIN_UNUSED)
            paint_square(picture, cell, 0, GREY);
        for (int side = 0; side < COUNT_OF(rims); side++)
            if (!(info->joins[i] & (JOIN_N << (2 * side))))
                paint(picture, cell, rims[side], HAIR);
    }
    return roughen(picture);
}

static void paint_boxed(SDL_Surface *picture, SDL_Rect part, Uint32 rgb)
{
    SDL_Rect box = {part.x, part.y + part.w / 2, part.w, part.w};
    paint_square(picture, part, 0, rgb);
    paint_square(picture, box, 0, DARK);
    paint_square(picture, box, 1, rgb);
}

static const char *guessed(SDL_Surface *picture)
{
    SheetSets sets = set_guess(picture);
    char *told = sets.count ? string_format("%d %s", sets.count, layouts[sets.items[0].layout].name)
                            : string_copy("none");
    ARRAY_FREE(&sets);
    return later(told);
}

static const char *put(const char *path, SDL_Surface *picture)
{
    require(folder_make(later(path_parent(path)), NULL));
    require(picture_save_png(picture, path, NULL));
    return path;
}

static const char *put_square(const char *path, int size, int inset, Uint32 rgb)
{
    SDL_Surface *picture = canvas(size, size);
    paint_square(picture, pixels_bounds(picture), inset, rgb);
    return put(path, picture);
}

static const char *save(Work work)
{
    Error error = {0};
    char *folder = skin_save(work.plan, work.pack, NULL, &error);
    assert_string_equal(error.message, "");
    return later(folder);
}

static Skin *sound(Skin *skin)
{
    require(skin);
    later_with(skin, release_skin);
    assert_string_equal(skin->problems.count ? skin->problems.items[0] : "", "");
    return skin;
}

static const Animation *frames_of(const Skin *skin, Sprite role)
{
    require(skin_has(skin, role));
    return &skin->sprites[role].variants.items[0];
}

static const char *text_in(const char *folder, const char *name)
{
    Text text = {0};
    file_read(later(path_join(folder, name)), &text, NULL);
    return later(text_take(&text));
}

TEST(characters_are_known_by_their_poses)
{
    assert_string_equal(guessed(character(LAYOUT_RPG_MAKER, 144, 192)), "1 rpg-maker");
    assert_string_equal(guessed(character(LAYOUT_RPG_MAKER, 96, 192)), "1 rpg-maker");
    assert_string_equal(guessed(character(LAYOUT_RPG_MAKER, 48, 64)), "1 rpg-maker");
    assert_string_equal(guessed(character(LAYOUT_LPC, 576, 256)), "1 lpc");
    assert_string_equal(guessed(character(LAYOUT_LPC, 832, 1344)), "1 lpc");
    SDL_Surface *eight = canvas(288, 256);
    SDL_FillRect(eight, NULL, 0xFF209C00);
    for (int i = 0; i < 7; i++)
        paint_character(eight, LAYOUT_RPG_MAKER, (SDL_Rect){i % 4 * 72, i / 4 * 128, 72, 128},
                        i % 2 ? RED : BLUE);
    assert_string_equal(guessed(eight), "7 rpg-maker");
    Work work = work_on(put("Actor1.png", eight));
    assert_false(work.plan->on_common_sheet);
    require(skin_plan_choose_set(work.plan, work.pack, SPRITE_PLAYER, "Actor1.png",
                                 (SDL_Rect){72, 0, 72, 128}, LAYOUT_RPG_MAKER, NULL));
    const Skin *skin = sound(skin_load(save(work), NULL, NULL));
    assert_int_equal(pixel_at(skin_picture(skin, SPRITE_PLAYER)->pixels, 0, 0)->a, 0);
}

TEST(an_autotile_set_is_known_with_its_order)
{
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++)
        for (int tile = 16; layouts[layout].joins && tile <= 48; tile += 32)
            assert_string_equal(guessed(tile_set(layout, tile)),
                                label("1 %s", layouts[layout].name).text);
    SDL_Surface *one = canvas(64, 96), *ground = canvas(512, 384), *walls = canvas(512, 480);
    paint_boxed(one, pixels_bounds(one), GREEN);
    for (int i = 0; i < 10; i++) {
        paint_boxed(ground, (SDL_Rect){i % 8 * 64, i / 8 * 96, 64, 96}, i % 2 ? GREEN : GREY);
        paint_boxed(walls, (SDL_Rect){i % 8 * 64, i / 8 * 160, 64, 160}, i % 2 ? RED : GREY);
    }
    assert_string_equal(guessed(roughen(one)), "1 rpg-maker-a2");
    assert_string_equal(guessed(ground), "10 rpg-maker-a2");
    assert_string_equal(guessed(walls), "10 rpg-maker-a4");
}

TEST(other_pictures_of_those_sizes_are_no_sets)
{
    static const SDL_Point sizes[] = {{3, 4}, {4, 4}, {2, 3}, {8, 6}, {9, 4}, {12, 8}, {16, 12}};
    static const Uint32 colors[] = {GREY, BROWN, RED, BLUE, GREEN, YELLOW, SKIN};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (int inset = 0; inset <= 3; inset += 3) {
            SDL_Surface *tiles = canvas(sizes[i].x * 32, sizes[i].y * 32);
            for (int cell = 0; cell < sizes[i].x * sizes[i].y; cell++)
                paint_square(tiles,
                             (SDL_Rect){cell % sizes[i].x * 32, cell / sizes[i].x * 32, 32, 32},
                             inset, colors[cell % COUNT_OF(colors)]);
            assert_string_equal(guessed(tiles), "none");
            SDL_FillRect(tiles, NULL, 0xFF000000U | GREY);
            assert_string_equal(guessed(roughen(tiles)), "none");
        }
    }
}

TEST(a_set_is_one_line_and_drops_what_would_hide_it)
{
    put("art/hero.png", character(LAYOUT_RPG_MAKER, 96, 128));
    put("art/cave.png", tile_set(LAYOUT_SIDES_16_BOX, 16));
    Work work = work_on("art");
    require(skin_plan_choose(work.plan, work.pack, SPRITE_WALL_CAP, 0, "cave.png", (SDL_Rect){0},
                             NULL));
    require(skin_plan_choose_set(work.plan, work.pack, SPRITE_WALL, "cave.png", (SDL_Rect){0},
                                 LAYOUT_SIDES_16_BOX, NULL));
    assert_false(skin_plan_choose_set(work.plan, work.pack, SPRITE_WALL, "cave.png", (SDL_Rect){0},
                                      LAYOUT_RPG_MAKER_A4, NULL));
    work.plan->roles[SPRITE_PLAYER][0].fit = (CellFit){.growth = 50, .down = -10};
    const char *folder = save(work), *ini = text_in(folder, "skin.ini");
    assert_non_null(strstr(ini, "base = worlds"));
    assert_non_null(strstr(ini, "wall = cave.png sides-16-box"));
    assert_null(strstr(ini, "wall-cap"));
    const Animation *walk = frames_of(sound(skin_load(folder, NULL, NULL)), SPRITE_WALK_FACING);
    assert_int_equal(walk->count, 4);
    assert_int_equal(walk->items[0].fit.growth, 50);
    Work again = work_on(folder);
    assert_int_equal(again.plan->roles[SPRITE_PLAYER][0].layout, LAYOUT_RPG_MAKER);
    assert_int_equal(again.plan->roles[SPRITE_PLAYER][0].fit.down, -10);
    assert_string_equal(later(skin_plan_ini(again.plan, NULL)), ini);
}

static const char *put_hero(void)
{
    SDL_Surface *strip = canvas(64, 16);
    Text json = {0};
    text_add(&json, "{\"frames\":[");
    for (int i = 0; i < 4; i++) {
        paint_figure(strip, (SDL_Rect){16 * i, 0, 16, 16}, i < 2 ? SOK_DOWN : SOK_LEFT, i % 2, RED);
        text_add_format(&json,
                        "%s{\"filename\":\"hero %d.aseprite\",\"duration\":%d,"
                        "\"frame\":{\"x\":%d,\"y\":0,\"w\":16,\"h\":16}}",
                        i ? "," : "", i, 100 + 50 * i, 16 * i);
    }
    text_add(&json, "],\"meta\":{\"image\":\"hero.png\",\"frameTags\":["
                    "{\"name\":\"Idle\",\"from\":0,\"to\":1,\"direction\":\"forward\"},"
                    "{\"name\":\"WalkLeft\",\"from\":2,\"to\":3,\"direction\":\"forward\"}]}}");
    put("art/hero.png", strip);
    put_file("art/hero.json", later(text_take(&json)));
    return "art/hero.png";
}

TEST(tags_are_proposed_with_their_times_however_the_atlas_is_opened)
{
    const char *ways[] = {put_hero(), "art/hero.json", "art"};
    put_file("art/package.json", "{\"name\": 1}");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Work work = work_on(ways[i]);
        assert_int_equal(work.pack->problems.count, 0);
        assert_string_equal(work.plan->roles[SPRITE_PLAYER][0].name, "Idle");
        const Skin *skin = sound(skin_load(save(work), NULL, NULL));
        assert_int_equal(frames_of(skin, SPRITE_STAND_FACING + SOK_LEFT)->count, 1);
        const Animation *walk = frames_of(skin, SPRITE_WALK_FACING + SOK_LEFT);
        assert_int_equal(walk->count, 2);
        assert_int_equal(walk->items[1].milliseconds, 250);
    }
}

TEST(an_atlas_whose_picture_is_missing_or_outside_is_refused_by_name)
{
    static const char *const pictures[] = {"../private.png", "gone.png"};
    put_square("private.png", 16, 0, RED);
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        put_file("art/a.tsx", label("<tileset name='a' tilewidth='16' tileheight='16'><tile id='0'>"
                                    "<image source='%s'/></tile></tileset>",
                                    pictures[i])
                                  .text);
        Error error;
        assert_null(art_pack_open("art/a.tsx", &error));
        assert_mentions(error.message, "a.tsx");
        assert_mentions(error.message, pictures[i]);
    }
}

TEST(frames_are_saved_in_the_order_chosen)
{
    Work work = work_on(put_hero());
    RoleChoice *player = &work.plan->roles[SPRITE_PLAYER][0];
    player->order[0].frame = player->order[1].frame = 1;
    player->order_count = 3;
    const char *folder = save(work);
    const Animation *idle = frames_of(sound(skin_load(folder, NULL, NULL)), SPRITE_PLAYER);
    assert_int_equal(idle->count, 3);
    assert_int_equal(idle->items[0].milliseconds, 150);
    assert_int_equal(work_on(folder).plan->roles[SPRITE_PLAYER][0].order_count, 3);
}

TEST(an_added_picture_is_drafted_watched_and_saved_beside_its_namesake)
{
    Work work = work_on(put_square("art/box.png", 16, 0, RED));
    for (int size = 24; size <= 32; size += 8) { /* the second time, in place */
        const char *path = put_square(later(string_format("more/%d/box.png", size)), size, 0, BLUE);
        const char *added = art_pack_add(work.pack, path, NULL);
        require(added);
        assert_ptr_equal(art_pack_add(work.pack, path, NULL), added);
        require(skin_plan_choose(work.plan, work.pack, SPRITE_WALL, 0, added, (SDL_Rect){0}, NULL));
        Skin *draft = sound(skin_draft(work.plan, work.pack, NULL));
        assert_int_equal(skin_picture(draft, SPRITE_WALL)->pixels->w, size);
        assert_false(skin_changed(draft));
        put(path, roughen(canvas(size, size)));
        assert_true(skin_changed(draft));
        const char *folder = save(work);
        const Skin *skin = sound(skin_load(folder, NULL, NULL));
        assert_int_equal(skin_picture(skin, SPRITE_WALL)->pixels->w, size);
        assert_int_equal(skin_picture(skin, SPRITE_BOX)->pixels->w, 16);
        work = work_on(folder);
    }
    Error error;
    assert_null(art_pack_add(work.pack, put_file("notes.txt", "Hello"), &error));
    assert_non_null(strstr(error.message, "notes.txt: it holds no pictures or sounds"));
}

TEST(tracks_can_trade_places_or_be_dropped_and_none_is_lost)
{
    Work work = work_on(put_square("crate.png", 16, 0, RED));
    const char *first = art_pack_add(work.pack, put_file("a.ogg", "OggS a"), NULL);
    const char *second = art_pack_add(work.pack, put_file("b.ogg", "OggS b"), NULL);
    const char *broken = art_pack_add(work.pack, put_file("c.wav", "no sound"), NULL);
    assert_false(skin_plan_choose_sound(work.plan, work.pack, SOUND_PUSH, broken, NULL));
    require(skin_plan_choose_sound(work.plan, work.pack, SOUND_COUNT, first, NULL));
    require(skin_plan_choose_sound(work.plan, work.pack, SOUND_COUNT + 1, second, NULL));
    const char *folder = save(work);
    assert_string_equal(text_in(folder, "music-2.ogg"), "OggS b");
    work = work_on(folder);
    work.plan->sounds[SOUND_COUNT] = work.plan->sounds[SOUND_COUNT + 1];
    work.plan->sounds[SOUND_COUNT + 1] = NULL;
    assert_string_equal(save(work), folder);
    assert_string_equal(text_in(folder, "music.ogg"), "OggS b");
    assert_string_equal(text_in(folder, "music (spare).ogg"), "OggS a");
    assert_null(work_on(folder).plan->sounds[SOUND_COUNT + 1]);
}

/* Of each kind, only the third reads well. */
static void paint_kind(SDL_Surface *picture, SDL_Rect cell, Sprite kind, int which, Uint32 floor)
{
    static const SokDirection facings[] = {SOK_UP, SOK_LEFT, SOK_DOWN, SOK_DOWN};
    bool is_good = which == 2;
    if (kind == SPRITE_PLAYER) {
        paint_figure(picture, cell, facings[which], which == 3, GREEN);
    } else if (kind == SPRITE_FLOOR) {
        paint_square(picture, cell, 0, floor);
        paint_square(picture, cell, 4, is_good ? floor : YELLOW);
    } else if (kind == SPRITE_WALL) {
        paint_square(picture, cell, which == 0 ? 2 : 0, is_good || !which ? DARK : floor);
    } else if (kind == SPRITE_BOX) {
        paint_square(picture, cell, which == 1 ? 5 : 1, which % 3 ? YELLOW : floor + 0x080808);
    } else if (which == 1) {
        paint(picture, cell, (SDL_Rect){1, 9, 6, 6}, YELLOW);
    } else {
        paint_square(picture, cell, which ? 5 : 0, which == 3 ? floor : SKIN);
    }
}

TEST(a_pack_of_numbered_files_gets_a_set_that_is_whole_and_reads_well)
{
    static const Sprite kinds[] = {SPRITE_WALL, SPRITE_BOX, SPRITE_GOAL, SPRITE_FLOOR,
                                   SPRITE_PLAYER};
    static const struct {
        const char *words[5];
        Uint32 floor;
        int size;
        bool has_files;
    } packs[] = {
        {{"block", "crate", "environment", "ground", "player"}, GREY, 64, true},
        {{"wall", "barrel", "misc", "dirt", "hero"}, BROWN, 16, true},
        {{"brick", "box", "item", "floor", "robot"}, BLUE, 32, false},
    };
    for (int p = 0; p < COUNT_OF(packs); p++) {
        int size = packs[p].size;
        SDL_Surface *sheet = canvas(4 * size, 5 * size);
        Text xml = {0};
        text_add(&xml, "<TextureAtlas imagePath='sprites.png'>");
        for (int i = 0; i < 4 * COUNT_OF(kinds); i++) {
            SDL_Rect cell = {i % 4 * size, i / 4 * size, size, size};
            const char *word = packs[p].words[i / 4];
            int number = (i + p) % 4;
            paint_kind(sheet, cell, kinds[i / 4], i % 4, packs[p].floor);
            text_add_format(&xml,
                            "<SubTexture name='%s_%d.png' x='%d' y='%d' width='%d' height='%d'/>",
                            word, number, cell.x, cell.y, size, size);
            SDL_Surface *part = later_with(pixels_crop(sheet, cell), release_surface);
            for (int copy = 0; packs[p].has_files && copy < 2; copy++)
                put(label("%d/PNG/%s/%ss/%s_%d.png", p, copy ? "Retina" : "Default size", word,
                          word, number)
                        .text,
                    part);
        }
        text_add(&xml, "</TextureAtlas>");
        put(label("%d/Spritesheet/all.png", p).text, sheet);
        put_file(label("%d/Spritesheet/all.xml", p).text, later(text_take(&xml)));
        Work work = work_on(label("%d", p).text);
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            const RoleChoice *choice = &work.plan->roles[kinds[i]][0];
            const char *word = packs[p].words[i];
            Label name = label("%s_%d", word, (2 + p) % 4);
            assert_string_equal(string_or(choice->name, string_or(choice->file, "")),
                                packs[p].has_files
                                    ? label("PNG/Default size/%ss/%s.png", word, name.text).text
                                    : name.text);
        }
        assert_null(strstr(text_in(save(work), "skin.ini"), "worlds"));
    }
}
