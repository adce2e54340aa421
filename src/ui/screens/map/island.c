#include "ui/screens/map/island.h"

#include "base/files.h"

enum { SEA = 0x7FC4CF, FOAM = 0xB4E0E2, WIDEST_AT_ONCE = 1000, WIDEST = 4096 };
enum { WAVE_ACROSS = 190, WAVE_DOWN = 110 }; /* their spacing, in map units */

typedef struct {
    char *svg;
    int width;
    SDL_Surface *surface;
    /* SDL shares each format between threads under a lock that ThreadSanitizer cannot see. While
     * the main thread holds these two, the task makes neither. */
    SDL_PixelFormat *drawn_format, *kept_format;
} Sharpening;

static void sharpen(void *work, const atomic_bool *cancel)
{
    (void)cancel;
    Sharpening *sharpening = work;
    sharpening->surface = svg_draw(sharpening->svg, sharpening->width);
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

void island_load(Island *island, App *app)
{
    Error error;
    char *path = path_shipped("map.svg");
    if (!file_read(path, &island->svg, &error))
        notify_error(app, &error);
    free(path);
}

void island_free(Island *island)
{
    task_drop(&island->sharpening);
    text_free(&island->svg);
    if (island->texture)
        SDL_DestroyTexture(island->texture);
}

static void take_picture(Island *island, App *app, SDL_Surface *surface, int width)
{
    island->width = width;
    if (!surface)
        return;
    if (island->texture)
        SDL_DestroyTexture(island->texture);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE); /* it is opaque, and copying is quicker */
    island->texture = SDL_CreateTextureFromSurface(app->window.renderer, surface);
    SDL_SetTextureScaleMode(island->texture, SDL_ScaleModeLinear);
}

void island_tick(Island *island, App *app)
{
    const Sharpening *done = task_result(island->sharpening);
    if (done) {
        take_picture(island, app, done->surface, done->width);
        task_drop(&island->sharpening);
        app_redraw(app);
    }
    if (island->sharpening || !island->texture || island->width == island->wanted_width)
        return;
    Sharpening *work = NEW(Sharpening);
    work->svg = string_copy(text_string(&island->svg));
    work->drawn_format = SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32);
    work->kept_format = SDL_AllocFormat(SDL_PIXELFORMAT_ARGB8888);
    work->width = island->wanted_width;
    island->sharpening = task_start(&app->tasks, &sharpening_task, work);
}

Rect island_fit(Rect room)
{
    double scale = MAX(MIN(room.w / MAP_WIDTH, room.h / MAP_HEIGHT), 0.01);
    return centred(room, MAP_WIDTH * scale, MAP_HEIGHT * scale);
}

Rect island_spot(Rect place, MapPoint middle, double width, double height)
{
    double scale = place.w / MAP_WIDTH;
    return centred((Rect){.x = place.x + middle.x * scale, .y = place.y + middle.y * scale},
                   width * scale, height * scale);
}

static void draw_open_sea(App *app, Rect place)
{
    Rect screen = app->ui.screen;
    canvas_fill(&app->canvas, screen, 0, pixels_rgb(SEA));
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
        if (rect_holds(inset(place, -wave.w * 2, -wave.w), wave.x, wave.y))
            continue;
        canvas_fill(&app->canvas, wave, wave.h / 2, pixels_rgb(FOAM));
        wave.x += wave.w / 2;
        wave.y += wave.h * 2.5;
        canvas_fill(&app->canvas, wave, wave.h / 2, pixels_rgb(FOAM));
    }
}

void island_draw(Island *island, App *app, Rect place)
{
    if (app->canvas.dry)
        return;
    draw_open_sea(app, place);
    SDL_Rect target = canvas_pixels(&app->canvas, place);
    island->wanted_width = CLAMP(target.w, 1, WIDEST);
    /* A new canvas may mean that the graphics driver has lost every texture. */
    if (app->canvas.frame < island->frame)
        island->width = 0;
    island->frame = app->canvas.frame;
    if (!island->width && island->svg.length) {
        int width = MIN(island->wanted_width, WIDEST_AT_ONCE);
        SDL_Surface *surface = svg_draw(island->svg.data, width);
        take_picture(island, app, surface, width);
        SDL_FreeSurface(surface);
    }
    if (!island->texture)
        return;
    if (island->width != island->wanted_width && !island->sharpening)
        app_wake_at(app, app->now);
    /* Its last row and column may be only partly covered. */
    SDL_Rect part = {.w = island->width - 1, .h = island->width * MAP_HEIGHT / MAP_WIDTH - 1};
    if (island->width == target.w) {
        target.w = part.w;
        target.h = part.h;
    }
    SDL_RenderCopy(app->window.renderer, island->texture, &part, &target);
}
