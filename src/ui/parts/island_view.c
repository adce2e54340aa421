#include "ui/parts/island_view.h"

#include "base/files.h"

#include <math.h>

enum { SEA = 0x7FC4CF, FOAM = 0xB4E0E2, STARLIGHT = 0xDFE6FF }; /* as in scripts/make-map */
enum { WIDEST_AT_ONCE = 1000, WIDEST = 4096 };
enum { WAVE_ACROSS = 190, WAVE_DOWN = 110 }; /* their spacing, in map units */

typedef struct {
    char *svg;
    SDL_Point size;
    SDL_Surface *surface;
    /* SDL shares each format between threads under a lock that ThreadSanitizer cannot see. While
     * the main thread holds these two, the task makes neither. */
    SDL_PixelFormat *drawn_format, *kept_format;
} Sharpening;

static void sharpen(void *work, const atomic_bool *cancel)
{
    (void)cancel;
    Sharpening *sharpening = work;
    sharpening->surface = svg_draw(sharpening->svg, MAX(sharpening->size.x, sharpening->size.y));
}

static void clear_sharpening(void *work)
{
    Sharpening *sharpening = work;
    free(sharpening->svg);
    SDL_FreeSurface(sharpening->surface);
    SDL_FreeFormat(sharpening->drawn_format);
    SDL_FreeFormat(sharpening->kept_format);
}

static const TaskType sharpening_task = {.run = sharpen, .clear = clear_sharpening};

Text island_view_read_map(App *app)
{
    Error error;
    Text map = {0};
    char *path = path_shipped("map.svg");
    if (!file_read(path, &map, &error))
        notify_error(app, &error);
    free(path);
    return map;
}

void island_view_show(IslandView *view, App *app, IslandScene scene)
{
    Text map = island_view_read_map(app);
    char *shapes = island_shapes(text_slice(&map), &scene);
    text_free(&map);
    if (!string_equals(shapes, view->shapes) || scene.span != view->scene.span ||
        scene.middle.x != view->scene.middle.x || scene.middle.y != view->scene.middle.y)
        island_view_free(view);
    view->scene = scene;
    string_take(&view->shapes, shapes);
}

void island_view_free(IslandView *view)
{
    task_drop(&view->sharpening);
    free(view->shapes);
    if (view->texture)
        SDL_DestroyTexture(view->texture);
    *view = (IslandView){0};
}

static void take_picture(IslandView *view, App *app, SDL_Surface *surface, SDL_Point size)
{
    view->size = size;
    if (!surface)
        return;
    if (view->texture)
        SDL_DestroyTexture(view->texture);
    view->texture = SDL_CreateTextureFromSurface(app->window.renderer, surface);
    SDL_SetTextureScaleMode(view->texture, SDL_ScaleModeLinear);
}

static bool is_sharp(const IslandView *view)
{
    return view->size.x == view->wanted_size.x && view->size.y == view->wanted_size.y;
}

static void drop_picture(IslandView *view)
{
    task_drop(&view->sharpening);
    SDL_DestroyTexture(view->texture);
    view->texture = NULL;
    view->size = view->wanted_size = (SDL_Point){0};
}

void island_view_tick(IslandView *view, App *app)
{
    unsigned frames = app->canvas.frame; /* a new skin counts from 0 again */
    bool was_left_out = frames && frames != view->frame + 1;
    if (was_left_out && view->texture)
        drop_picture(view);
    const Sharpening *done = task_result(view->sharpening);
    if (done) {
        take_picture(view, app, done->surface, done->size);
        task_drop(&view->sharpening);
        app_redraw(app);
    }
    if (view->sharpening || is_sharp(view))
        return;
    Sharpening *work = NEW(Sharpening);
    work->size = view->wanted_size;
    work->svg = island_svg(view->shapes, &view->scene, work->size.x, work->size.y);
    work->drawn_format = SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32);
    work->kept_format = SDL_AllocFormat(SDL_PIXELFORMAT_ARGB8888);
    view->sharpening = task_start(&app->tasks, &sharpening_task, work);
}

static SDL_Point no_wider_than(SDL_Rect target, int widest)
{
    int width = CLAMP(target.w, 1, widest);
    return (SDL_Point){width, MAX(target.h * width / MAX(target.w, 1), 1)};
}

void island_view_draw(IslandView *view, App *app, Rect place, double opacity)
{
    if (app->canvas.dry || string_is_empty(view->shapes))
        return;
    SDL_Rect target = canvas_pixels(&app->canvas, place);
    view->wanted_size = no_wider_than(target, WIDEST);
    /* A new canvas may mean that the graphics driver has lost every texture. */
    if (app->canvas.frame < view->frame)
        view->size.x = 0;
    view->frame = app->canvas.frame;
    if (!view->size.x && !view->can_wait && opacity > 0) {
        SDL_Point size = no_wider_than(target, WIDEST_AT_ONCE);
        char *svg = island_svg(view->shapes, &view->scene, size.x, size.y);
        SDL_Surface *surface = svg_draw(svg, MAX(size.x, size.y));
        take_picture(view, app, surface, size);
        SDL_FreeSurface(surface);
        free(svg);
    }
    if (!is_sharp(view) && !view->sharpening)
        app_wake_at(app, app->now);
    if (!view->texture || opacity <= 0)
        return;
    /* Its last row and column may be only partly covered. */
    SDL_Rect part = {.w = view->size.x - 1, .h = view->size.y - 1};
    if (view->size.x == target.w && view->size.y == target.h) {
        target.w = part.w;
        target.h = part.h;
    }
    /* Copying is quicker than blending. */
    SDL_SetTextureBlendMode(view->texture, opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(view->texture, (Uint8)(CLAMP(opacity, 0, 1) * SDL_ALPHA_OPAQUE));
    SDL_RenderCopy(app->window.renderer, view->texture, &part, &target);
}

Rect island_view_spot(const IslandView *view, Rect place, MapPoint middle, double width,
                      double height)
{
    double scale = place.w / view->scene.span;
    place.x += (middle.x - view->scene.middle.x) * scale;
    place.y += (middle.y - view->scene.middle.y) * scale;
    return centred(place, width * scale, height * scale);
}

void island_sparkle(App *app, Rect spot, double seconds)
{
    enum { STARS = 8, YELLOW = 0xFFE066, WHITE = 0xFFFFFF };
    static const double lifetime = 1.2, full_turn = 6.283185307;
    double age = seconds / lifetime;
    if (age >= 1)
        return;
    app_redraw(app);
    for (int i = 0; i < STARS && age > 0; i++) {
        double angle = full_turn * i / STARS + age,
               reach = spot.w * (0.5 + 0.5 * sqrt(age)) * (i % 2 ? 0.35 : 0.5);
        Rect star = spot;
        star.x += reach * cos(angle);
        star.y += reach * sin(angle);
        canvas_icon(&app->canvas, ICON_STAR, star, round(spot.w * (i % 2 ? 0.15 : 0.22)),
                    color_fade(pixels_rgb(i % 2 ? WHITE : YELLOW), MIN(3 * (1 - age), 1)));
    }
}

Rect island_fit(Rect room)
{
    double scale = MAX(MIN(room.w / MAP_WIDTH, room.h / MAP_HEIGHT), 0.01);
    return centred(room, MAP_WIDTH * scale, MAP_HEIGHT * scale);
}

void island_view_draw_sea(const IslandView *view, App *app, Rect place)
{
    Rect screen = app->ui.screen;
    SDL_Color foam = pixels_rgb(FOAM);
    canvas_fill(&app->canvas, screen, 0, pixels_rgb(view->scene.dusk ? NIGHT_SKY : SEA));
    double scale = place.w / MAP_WIDTH;
    int columns = (int)(screen.w / scale / WAVE_ACROSS) + 1;
    int rows = (int)(screen.h / scale / WAVE_DOWN) + 1;
    for (int i = 0; i < rows * columns; i++) {
        int row = i / columns, column = i % columns;
        uint32_t seed = sprite_variant_seed(column, row);
        Rect wave = {.x = (column * WAVE_ACROSS + (int)(seed % WAVE_ACROSS) / 2.0) * scale,
                     .y = (row * WAVE_DOWN + (int)((seed >> 8) % WAVE_DOWN) / 2.0) * scale,
                     .w = 36 * scale,
                     .h = 4 * scale};
        if (view->scene.dusk) {
            wave.w = wave.h = 2 + seed % 2;
            canvas_fill(&app->canvas, wave, 1, pixels_rgb(STARLIGHT));
            continue;
        }
        if (rect_holds(inset(place, -wave.w * 2, -wave.w), wave.x, wave.y))
            continue;
        canvas_fill(&app->canvas, wave, wave.h / 2, foam);
        wave.x += wave.w / 2;
        wave.y += wave.h * 2.5;
        canvas_fill(&app->canvas, wave, wave.h / 2, foam);
    }
}
