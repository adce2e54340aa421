#include "image/picture_decode.h"
#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "skin/manage/skin_install.h"
#include "support/support.h"

#include <SDL_image.h>

enum { WIDTH = 701, HEIGHT = 533 };

static SDL_Surface *noise(Uint32 format, int width, int height)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, format);
    Random random = {1};
    for (int i = 0; i < surface->pitch * height; i++)
        ((Uint8 *)surface->pixels)[i] = (Uint8)random_below(&random, 256);
    SDL_Palette *palette = surface->format->palette;
    for (int i = 0; palette && i < palette->ncolors; i++) {
        SDL_Color color = {.r = (Uint8)i, .g = (Uint8)(i * 7), .b = (Uint8)~i, .a = i ? 255 : 0};
        SDL_SetPaletteColors(palette, &color, i, 1);
    }
    return surface;
}

static SDL_Surface *load_whole(const char *path)
{
    SDL_Surface *loaded = IMG_Load(path);
    require(loaded);
    SDL_Surface *whole = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    return whole;
}

static void assert_shrunk_from(SDL_Surface *small, SDL_Surface *large)
{
    int height = large->h * PICTURE_LARGEST_KEPT / large->w;
    SDL_Surface *expected = pixels_scale(large, PICTURE_LARGEST_KEPT, height, true);
    require(small);
    assert_int_equal(small->w, expected->w);
    assert_int_equal(small->h, expected->h);
    assert_memory_equal(small->pixels, expected->pixels, (size_t)expected->pitch * (size_t)height);
    SDL_FreeSurface(expected);
}

static void assert_decodes_shrunk(const char *path)
{
    Text bytes = {0};
    Picture picture;
    require(file_read(path, &bytes, NULL));
    require(picture_decode((Slice){bytes.data, bytes.length}, &picture, NULL));
    SDL_Surface *whole = load_whole(path);
    assert_shrunk_from(picture.pixels, whole);
    SDL_FreeSurface(whole);
    picture_free(&picture);
    text_free(&bytes);
}

TEST(a_large_picture_of_any_kind_is_shrunk_as_it_is_read_and_looks_the_same)
{
    static const Uint32 formats[] = {SDL_PIXELFORMAT_RGBA32, SDL_PIXELFORMAT_RGB24,
                                     SDL_PIXELFORMAT_INDEX8};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        SDL_Surface *image = noise(formats[i], WIDTH, HEIGHT);
        require(IMG_SavePNG(image, "png") == 0);
        require(IMG_SaveJPG(image, "jpg", 90) == 0);
        require(SDL_SaveBMP(image, "bmp") == 0);
        SDL_FreeSurface(image);
        assert_decodes_shrunk("png");
        assert_decodes_shrunk("jpg");
        assert_decodes_shrunk("bmp");
    }
}

TEST(the_tiles_of_a_large_sheet_are_shrunk_too)
{
    enum { TILE = PICTURE_LARGEST_KEPT + 7 };
    SDL_Surface *image = noise(SDL_PIXELFORMAT_INDEX8, 4 * TILE, 4 * TILE);
    require(IMG_SavePNG(image, "common-sheet.png") == 0);
    SDL_FreeSurface(image);
    SDL_Surface *whole = load_whole("common-sheet.png");
    SDL_Surface *tile = pixels_crop(whole, (SDL_Rect){2 * TILE, TILE, TILE, TILE});
    Skin *skin = skin_load("common-sheet.png", NULL, NULL);
    require(skin);
    assert_shrunk_from(skin_picture(skin, SPRITE_BOX_ON_GOAL)->pixels, tile);
    assert_false(skin->jumps);
    skin_free(skin);
    SDL_FreeSurface(tile);
    SDL_FreeSurface(whole);
}

TEST(a_large_skin_based_on_another_keeps_its_own_files)
{
    put_file("top/skin.ini", "base = under\n");
    put_file("under/goal.svg", "<svg width='8' height='8'></svg>");
    SDL_Surface *image = noise(SDL_PIXELFORMAT_RGBA32, WIDTH, HEIGHT);
    require(SDL_SaveBMP(image, "top/box.bmp") == 0);
    SDL_FreeSurface(image);
    Skin *skin = skin_load("./top", NULL, NULL);
    require(skin);
    assert_int_equal(skin->problems.count, 0);
    assert_mentions(skin->sprites[SPRITE_BOX].origin, "top/box.bmp");
    assert_mentions(skin->sprites[SPRITE_GOAL].origin, "under/goal.svg");
    skin_free(skin);
}

TEST(a_pipe_among_skins_is_never_read)
{
    Strings before = skin_list();
    require(folder_make(later(path_user_data("skins")), NULL));
    const char *pipe = later(path_user_data("skins/pipe.zip"));
    host_make_pipe(pipe);
    put_file("mine/skin.ini", later(string_format("base = %s\n", pipe)));
    host_make_pipe("mine/box.png");

    Strings after = skin_list();
    assert_int_equal(after.count, before.count);
    assert_int_equal(skin_tell_contents(pipe), CONTENTS_OTHER);
    Error error;
    assert_null(skin_load(pipe, NULL, &error));
    assert_mentions(error.message, "neither a file nor a folder");
    assert_null(skin_install(pipe, NULL));
    Skin *skin = skin_load("./mine", NULL, NULL);
    require(skin && skin->problems.count);
    assert_mentions(skin->problems.items[0], "pipe.zip");
    skin_free(skin);
    strings_free(&before);
    strings_free(&after);
}
