#include "ui/screens/ending.h"

#include "ui/parts/island_view.h"
#include "ui/parts/journey.h"
#include "ui/parts/page.h"

#include <math.h>

enum { CREDITS_WIDTH = 720, CREDITS_HEIGHT = 184, MARGIN = 12, KEEPER_SIZE = 110 };
enum { DAY_SEA = 0x7FC4CF }; /* as in scripts/make-map */
/* In seconds from the opening. */
static const double dusk_begins = 1.5, walk_ends = 8, scene_ends = 10, credits_risen = 10.6;

typedef struct {
    CampaignTally tally;
    IslandView day, dusk;
    double opened_at;
} Ending;

static double part_between(double seconds, double from, double to)
{
    return CLAMP((seconds - from) / (to - from), 0, 1);
}

static void draw_keeper(App *app, const Ending *ending, Rect place, double seconds)
{
    double along = (CHAPTER_COUNT - 1) * part_between(seconds, 0, walk_ends);
    MapPoint feet = road_at(along);
    Rect cell = island_view_spot(&ending->dusk, place, feet, KEEPER_SIZE, KEEPER_SIZE);
    cell.y -= cell.h * 0.4;
    if (seconds >= walk_ends)
        journey_keeper(app, cell, SOK_DOWN, POSE_CHEER);
    else
        journey_keeper(app, cell, road_at(along + 0.01).x < feet.x ? SOK_LEFT : SOK_RIGHT,
                       (int)(seconds * 7) % 2 ? POSE_WALK_1 : POSE_WALK_2);
}

/* Each place sparkles as the keeper passes it, and all of them when he has arrived. */
static void draw_scene(App *app, Ending *ending, Rect place, double seconds)
{
    double dusk = part_between(seconds, dusk_begins, walk_ends - 1);
    island_view_draw_sea(&ending->dusk, app, place);
    if (dusk < 1)
        canvas_fill(&app->canvas, app->ui.screen, 0, color_fade(pixels_rgb(DAY_SEA), 1 - dusk));
    island_view_draw(&ending->dusk, app, place, 1);
    if (dusk < 1)
        island_view_draw(&ending->day, app, place, 1 - dusk);
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        Rect spot = island_view_spot(&ending->dusk, place, road_at(i), 300, 300);
        spot.y -= spot.h / 4;
        double passed_at = walk_ends * i / (CHAPTER_COUNT - 1);
        island_sparkle(app, spot, seconds - (seconds < walk_ends ? passed_at : walk_ends));
    }
    draw_keeper(app, ending, place, seconds);
}

static void buttons(App *app, const Ending *ending, Rect row)
{
    Ui *ui = &app->ui;
    LevelRef unfinished = ending->tally.unfinished;
    StarTally secret = ending->tally.chapters[SECRET_CHAPTER];
    int count = unfinished.pack ? 3 : 2;
    Rect first = column_of(row, 0, count);
    if (secret.solved < secret.levels) {
        if (ui_button(ui, first, ICON_PLAY, _("A secret place"), BUTTON_PRIMARY))
            app_go(app, (Route){.kind = ROUTE_CHAPTER, .index = SECRET_CHAPTER});
    } else if (unfinished.pack &&
               ui_button(ui, first, ICON_STAR, _("More stars"), BUTTON_PRIMARY)) {
        app_go_to_level(app, ROUTE_PLAY, unfinished.pack, unfinished.index);
    }
    action_button(app, column_of(row, count - 2, count), ACTION_DAILY,
                  unfinished.pack ? BUTTON_PLAIN : BUTTON_PRIMARY);
    action_button(app, column_of(row, count - 1, count), ACTION_MAP, BUTTON_PLAIN);
}

static void credits(App *app, const Ending *ending, Rect panel)
{
    static const char libraries[] = "SDL, SQLite, libxml2, libzip, zlib, cJSON, inih, uchardet, "
                                    "utf8proc, fontconfig";
    Ui *ui = &app->ui;
    ui_panel(ui, panel);
    Rect room = inset(panel, PADDING, MARGIN), top = cut_top(&room, 34);
    StarTally whole = ending->tally.whole;
    journey_stars(ui, next_from_right(&top, journey_stars_width(ui, 17, whole)), 17, whole);
    ui_heading_text(ui, top, 24, COLOR_TEXT, ALIGN_LEFT, _("Thank you for playing"));
    ui_text(ui, cut_top(&room, 22), 14, COLOR_TEXT, ALIGN_LEFT, _("Made by the Boxman authors"));
    ui_text(ui, cut_top(&room, 18), 12, COLOR_MUTED, ALIGN_LEFT,
            _("The levels, the art and the music were made by an AI model."));
    ui_text(ui, cut_top(&room, 18), 12, COLOR_MUTED, ALIGN_LEFT,
            label(_("Libraries: %s"), libraries).text);
    ui_text(ui, cut_top(&room, 18), 12, COLOR_MUTED, ALIGN_LEFT,
            label(_("Typefaces: %s"), "Inter, Comfortaa, DejaVu Sans").text);
    buttons(app, ending, cut_bottom(&room, BUTTON_HEIGHT));
}

static double seconds_shown(const App *app, const Ending *ending)
{
    return app_setting(app, SETTING_REDUCED_MOTION) ? credits_risen : app->now - ending->opened_at;
}

/* Returns whether there was a scene to skip. */
static bool skip_scene(App *app, Ending *ending)
{
    if (seconds_shown(app, ending) >= scene_ends)
        return false;
    ending->opened_at = app->now - credits_risen;
    app_redraw(app);
    return true;
}

static void ending_frame(App *app, void *state)
{
    Ending *ending = state;
    Ui *ui = &app->ui;
    if ((ui->input.key || ui->input.action || ui->input.released) && skip_scene(app, ending)) {
        ui->input.action = ACTION_NONE;
        return;
    }
    double seconds = seconds_shown(app, ending);
    double risen = 1 - pow(1 - part_between(seconds, scene_ends, credits_risen), 3);
    if (risen < 1 && !app->canvas.dry)
        app_redraw(app);
    Rect room = ui->screen, strip = cut_bottom(&room, (CREDITS_HEIGHT + MARGIN) * risen);
    draw_scene(app, ending, island_fit(room), seconds);
    strip.h = CREDITS_HEIGHT;
    if (risen > 0)
        credits(app, ending, centred(strip, MIN(strip.w - 2 * MARGIN, CREDITS_WIDTH), strip.h));
}

static bool ending_act(App *app, void *state, Action action)
{
    return action != ACTION_QUIT && skip_scene(app, state);
}

static void ending_refresh(App *app, void *state)
{
    Ending *ending = state;
    ending->tally = tally_of_campaign(&app->library, app->progress);
    IslandScene scene = island_scene(&ending->tally);
    island_view_show(&ending->day, app, scene);
    scene.dusk = true;
    island_view_show(&ending->dusk, app, scene);
}

static void ending_tick(App *app, void *state)
{
    Ending *ending = state;
    island_view_tick(&ending->day, app);
    island_view_tick(&ending->dusk, app);
}

static Label ending_title(void *state)
{
    (void)state;
    return label("%s", _("The end of the road"));
}

static void ending_clear(void *state)
{
    Ending *ending = state;
    island_view_free(&ending->day);
    island_view_free(&ending->dusk);
}

static const ScreenType ending_screen = {.frame = ending_frame,
                                         .refresh = ending_refresh,
                                         .act = ending_act,
                                         .tick = ending_tick,
                                         .title = ending_title,
                                         .clear = ending_clear};

void ending_open(App *app, const Route *route)
{
    (void)route;
    Ending *ending = NEW(Ending);
    ending->opened_at = app->now;
    app_open_screen(app, &ending_screen, ending)->world = chapter_at(CHAPTER_COUNT - 1)->world;
    app_sound(app, SOUND_WIN);
}
