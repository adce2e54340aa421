#include "arcade/snake.h"
#include "skin/load/skin_load.h"
#include "support/driver.h"
#include "ui/arcade/snake_view.h"

enum { TILE = 32 };

static SDL_Surface *picture_of(const Round *round, const char *skin_name, double progress)
{
    Skin *skin = skin_load(skin_name, NULL, NULL);
    require(skin);
    SDL_Surface *image = pixels_new(round->grid.width * TILE, round->grid.height * TILE);
    Canvas canvas = canvas_new(SDL_CreateSoftwareRenderer(image), fonts_new((Slice){0}));
    SDL_Renderer *renderer = canvas.renderer;
    Stage stage = {.canvas = &canvas,
                   .tiles = tiles_new(skin),
                   .target.surface = image,
                   .placement = {.area = pixels_bounds(image), .tile = TILE}};
    tiles_use(stage.tiles, stage.target, TILE);
    snake_game.draw(round, &stage, progress);
    tiles_free(stage.tiles);
    canvas_free(&canvas);
    SDL_DestroyRenderer(renderer);
    skin_free(skin);
    return image;
}

/* How many pixels are covered down a column, between two rows of cells. */
static int girth_at(SDL_Surface *image, double x, int row)
{
    int covered = 0;
    for (int y = row * TILE; y < (row + 1) * TILE; y++)
        covered += pixel_at(image, (int)(x * TILE), y)->a > SDL_ALPHA_OPAQUE / 2;
    return covered;
}

TEST(the_snake_is_one_even_body_that_tapers_to_a_tail)
{
    static const char *const skins[] = {"world-meadow", "pixel", "contrast"};
    enum { ROW = 4, HEAD = 9, TAIL = 3 };
    Snake snake = snake_new(SNAKE_SMALL_FIELD, 1);
    snake.food = SOK_NO_CELL;
    snake.body.count = 0;
    for (int x = HEAD; x >= TAIL; x--)
        ARRAY_PUSH(&snake.body, sok_grid_cell(&snake.round.grid, x, ROW));
    for (int i = 0; i < COUNT_OF(skins); i++) {
        SDL_Surface *image = picture_of(&snake.round, skins[i], 1);
        int girth = girth_at(image, HEAD - 1, ROW), tail = girth_at(image, TAIL + 0.5, ROW);
        for (int x = (TAIL + 2) * TILE; x < HEAD * TILE; x++)
            assert_int_equal(girth_at(image, (double)x / TILE, ROW), girth);
        assert_true(tail > 0 && tail < girth * 2 / 3);
        SDL_FreeSurface(image);
    }
    snake_free(&snake);
}
