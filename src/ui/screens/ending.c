#include "ui/screens/ending.h"

#include "ui/parts/island_view.h"
#include "ui/parts/journey.h"
#include "ui/parts/page.h"

#include <math.h>
#include <string.h>

enum { CREDITS_WIDTH = 720, CREDITS_HEIGHT = 178, MARGIN = 12, CAPTION_HEIGHT = 64 };
enum { KEEPER_SIZE = 150, KEEPER_STOP = 4, CREAM = 0xFBF1DA };
enum { POSTCARDS = 3 };
static const int postcard_chapters[POSTCARDS] = {0, 2, 6};
/* In seconds; all but the first count from the opening. */
static const double postcard_seconds = 2.5, night_falls = 7.5, scene_ends = 12.5,
                    credits_risen = 13.2;

typedef struct {
    CampaignTally tally;
    IslandView run_down[POSTCARDS], restored[POSTCARDS], night;
    double opened_at;
} Ending;

typedef struct {
    MapPoint middle;
    double bursts_at; /* in seconds from nightfall */
    uint32_t color;
    bool stays; /* in the picture that the scene comes to rest on */
} Firework;

static const Firework fireworks[] = {
    {{480, 170}, 0.7, 0xFFD873, false},  {{1400, 190}, 1.2, 0xFF8FB1, false},
    {{900, 150}, 1.8, 0x8FE8FF, false},  {{200, 480}, 2.3, 0xB6F59A, false},
    {{1560, 560}, 2.7, 0xFFD873, false}, {{660, 140}, 3.2, 0xD2A8FF, false},
    {{130, 140}, 3.8, 0xFF8FB1, true},   {{1630, 850}, 4.1, 0x8FE8FF, true},
    {{1660, 600}, 4.4, 0xFFD873, true},
};

static double part_between(double seconds, double from, double to)
{
    return CLAMP((seconds - from) / (to - from), 0, 1);
}

static const char *closing_line(void)
{
    return _("Every box is home, and so are you.");
}

static void caption(App *app, Rect row, double opacity, const char *text)
{
    TextStyle style = {.size = 26,
                       .bold = true,
                       .display = true,
                       .align = ALIGN_CENTER,
                       .color = color_fade(pixels_rgb(CREAM), opacity)};
    /* No star shows among the letters. */
    canvas_fill(&app->canvas, inset(row, 0, MARGIN), 0, color_fade(pixels_rgb(NIGHT_SKY), opacity));
    if (opacity > 0)
        canvas_text(&app->canvas, row, style, text);
}

/* A place as the keeper found it turns into the place as he leaves it. */
static void draw_postcard(App *app, Ending *ending, double seconds)
{
    int card = (int)(seconds / postcard_seconds);
    double age = seconds - card * postcard_seconds, restored = part_between(age, 0.8, 1.3);
    Rect room = inset(app->ui.screen, 3 * MARGIN, 2 * MARGIN);
    double height = MIN(room.h - CAPTION_HEIGHT, room.w / 1.6);
    Rect picture = centred(room, height * 1.6, height + CAPTION_HEIGHT);
    caption(app, cut_bottom(&picture, CAPTION_HEIGHT), 1,
            journey_chapter_name(&ending->tally, postcard_chapters[card]));
    canvas_fill(&app->canvas, inset(picture, -6, -6), ROUNDING, pixels_rgb(CREAM));
    if (restored < 1)
        island_view_draw(&ending->run_down[card], app, picture, 1);
    island_view_draw(&ending->restored[card], app, picture, restored);
    /* The next picture is made ready only now, so that no more than two are held. */
    if (restored >= 1 && card + 1 < POSTCARDS)
        island_view_draw(&ending->run_down[card + 1], app, picture, 0);
    island_sparkle(app, centred(picture, height * 0.6, height * 0.6), age - 0.8);
    Rect keeper = island_view_spot(&ending->restored[card], picture,
                                   road_at(postcard_chapters[card]), 64, 64);
    keeper.y -= keeper.h * 0.4;
    journey_keeper(app, keeper, restored < 1 ? SOK_UP : SOK_DOWN,
                   restored < 1 ? POSE_STAND : POSE_CHEER);
}

static void draw_firework(App *app, const Firework *firework, Rect spot, double seconds)
{
    enum { RAYS = 16, SPARKS_IN_A_RAY = 5 };
    static const double lifetime = 1.5, full_turn = 6.283185307;
    double age = part_between(seconds, firework->bursts_at, firework->bursts_at + lifetime);
    double opacity = firework->stays ? 1 : MIN(2.5 * (1 - age), 1);
    if (age <= 0 || opacity <= 0)
        return;
    for (int i = 0; i < RAYS * SPARKS_IN_A_RAY; i++) {
        int ray = i % RAYS, rank = i / RAYS + 1;
        double out = (double)rank / SPARKS_IN_A_RAY, angle = full_turn * ray / RAYS;
        double reach = spot.w / 2 * sqrt(out) * (1 - pow(1 - age, 4)) * (ray % 2 ? 0.75 : 1);
        double size = MAX(round(spot.w * 0.055 * out), 2);
        Rect spark = centred(spot, size, size);
        spark.x += reach * cos(angle);
        spark.y += reach * sin(angle) + spot.h * 0.08 * age * out * out;
        canvas_fill(&app->canvas, spark, size / 2,
                    color_fade(pixels_rgb(firework->color), opacity * (0.4 + 0.6 * out)));
    }
}

static void draw_night(App *app, Ending *ending, Rect place, double seconds)
{
    island_view_draw(&ending->night, app, place, part_between(seconds, 0, 0.7));
    if (seconds <= 0)
        return;
    for (int i = 0; i < COUNT_OF(fireworks); i++)
        draw_firework(app, &fireworks[i],
                      island_view_spot(&ending->night, place, fireworks[i].middle, 220, 220),
                      seconds);
    double hop = seconds < scene_ends - night_falls ? fabs(sin(seconds * 5)) : 0;
    Rect keeper =
        island_view_spot(&ending->night, place, road_at(KEEPER_STOP), KEEPER_SIZE, KEEPER_SIZE);
    keeper.y -= keeper.h * (0.3 + 0.15 * hop);
    journey_keeper(app, keeper, SOK_DOWN, POSE_CHEER);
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

/* Writes the role, and returns the place for the name under it. */
static Rect credit(Ui *ui, Rect column, const char *role)
{
    ui_text(ui, cut_top(&column, 18), 12, COLOR_MUTED, ALIGN_CENTER, role);
    return column;
}

static void credits(App *app, const Ending *ending, Rect panel)
{
    static const char libraries[] = "SDL, SQLite, libxml2, libzip, zlib, cJSON, inih, uchardet, "
                                    "utf8proc, fontconfig";
    Ui *ui = &app->ui;
    ui_panel(ui, panel);
    Rect room = inset(panel, PADDING, MARGIN);
    ui_heading_text(ui, cut_top(&room, 34), 22, COLOR_TEXT, ALIGN_CENTER, closing_line());
    Rect names = next_row(&room, 40);
    ui_text(ui, credit(ui, column_of(names, 0, 3), _("A game by")), 15, COLOR_TEXT, ALIGN_CENTER,
            _("The Boxman authors"));
    ui_text(ui, credit(ui, column_of(names, 1, 3), _("Levels, art and music by")), 15, COLOR_TEXT,
            ALIGN_CENTER, _("An AI model"));
    journey_stars(ui, credit(ui, column_of(names, 2, 3), _("Thank you for playing")), 15,
                  ending->tally.whole);
    buttons(app, ending, next_row(&room, BUTTON_HEIGHT));
    ui_text(ui, cut_top(&room, 14), 10, COLOR_MUTED, ALIGN_CENTER,
            label(_("Libraries: %s"), libraries).text);
    ui_text(ui, cut_top(&room, 14), 10, COLOR_MUTED, ALIGN_CENTER,
            label(_("Typefaces: %s"), "Inter, Comfortaa, DejaVu Sans").text);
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
    Rect room = ui->screen;
    Rect strip =
        cut_bottom(&room, CAPTION_HEIGHT + (CREDITS_HEIGHT + MARGIN - CAPTION_HEIGHT) * risen);
    island_view_draw_sea(&ending->night, app, island_fit(room));
    if (seconds < night_falls)
        draw_postcard(app, ending, seconds);
    if (seconds > night_falls - 1)
        draw_night(app, ending, island_fit(room), seconds - night_falls);
    if (risen <= 0)
        caption(app, strip, part_between(seconds - night_falls, 1.5, 2.3), closing_line());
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
    for (int i = 0; i < POSTCARDS; i++) {
        IslandScene close_up = island_close_up(scene, postcard_chapters[i]);
        island_view_show(&ending->restored[i], app, close_up);
        memset(close_up.solved, 0, sizeof close_up.solved);
        island_view_show(&ending->run_down[i], app, close_up);
    }
    scene.dusk = true;
    island_view_show(&ending->night, app, scene);
}

static void ending_tick(App *app, void *state)
{
    Ending *ending = state;
    for (int i = 0; i < POSTCARDS; i++) {
        island_view_tick(&ending->run_down[i], app);
        island_view_tick(&ending->restored[i], app);
    }
    island_view_tick(&ending->night, app);
}

static Label ending_title(void *state)
{
    (void)state;
    return label("%s", _("The end of the road"));
}

static void ending_clear(void *state)
{
    Ending *ending = state;
    for (int i = 0; i < POSTCARDS; i++) {
        island_view_free(&ending->run_down[i]);
        island_view_free(&ending->restored[i]);
    }
    island_view_free(&ending->night);
}

static const ScreenType ending_screen = {.frame = ending_frame,
                                         .has_no_backdrop = true,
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
