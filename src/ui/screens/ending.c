#include "ui/screens/ending.h"

#include "base/random.h"
#include "ui/parts/journey.h"
#include "ui/parts/page.h"

#include <math.h>

enum { WIDTH = 600, HEIGHT = 540, MARGIN = 20, COLUMNS = 3, ROW_HEIGHT = 36, SPARKS = 70 };
static const double counting_seconds = 1.8, burst_seconds = 3.2;

typedef struct {
    CampaignTally tally;
    Pack *extras;
    double opened_at;
} Ending;

/* From 0 to 1 in the first seconds. */
static double part_passed(App *app, const Ending *ending, double seconds)
{
    double part = (app->now - ending->opened_at) / seconds;
    if (part >= 1 || app_setting(app, SETTING_REDUCED_MOTION))
        return 1;
    if (!app->canvas.dry)
        app_redraw(app);
    return part;
}

/* Stars fly out from the keeper, and come to rest all over the sky. */
static void draw_burst(App *app, const Ending *ending, Rect from)
{
    static const uint32_t colors[] = {0xFFD25E, 0xFFF3C4, 0xFFB08A, 0x9FDDF0};
    Rect screen = app->ui.screen;
    double flown = 1 - pow(1 - part_passed(app, ending, burst_seconds), 4);
    Random random = {SPARKS};
    for (int i = 0; i < SPARKS; i++) {
        double x = screen.w * random_below(&random, 1000) / 1000;
        double y = screen.h * random_below(&random, 1000) / 1000;
        Rect at = centred(from, 0, 0);
        at.x += (x - at.x) * flown;
        at.y += (y - at.y) * flown;
        canvas_icon(&app->canvas, ICON_STAR, at, 9 + 5 * (i % 3),
                    pixels_rgb(colors[i % COUNT_OF(colors)]));
    }
}

static void draw_chapters(App *app, const Ending *ending, Rect room, double counted)
{
    Ui *ui = &app->ui;
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        StarTally tally = ending->tally.chapters[i];
        int row = i / COLUMNS;
        Rect cell = column_of(room, i % COLUMNS, COLUMNS);
        cell.y += row * ROW_HEIGHT;
        cell.h = ROW_HEIGHT - 5;
        canvas_fill(ui->canvas, cell, 7, color_fade(ui->colors[COLOR_BUTTON], 0.5));
        cell = inset(cell, GAP, 3);
        Rect track = cut_bottom(&cell, 5);
        track.h = 3;
        canvas_fill(ui->canvas, track, 1.5, ui->colors[COLOR_BUTTON]);
        track.w *=
            CLAMP(counted * CHAPTER_COUNT - i, 0, 1) * tally.stars / MAX(tally.most_stars, 1);
        canvas_fill(ui->canvas, track, 1.5, ui->colors[COLOR_ACCENT]);
        ui_text(ui, cut_right(&cell, 46), 11, COLOR_MUTED, ALIGN_RIGHT,
                label("%d / %d", tally.stars, tally.most_stars).text);
        ui_text(ui, cell, 12, COLOR_TEXT, ALIGN_LEFT, journey_chapter_name(&ending->tally, i));
    }
}

static Label verdict(StarTally whole)
{
    int unsolved = whole.levels - whole.solved;
    if (unsolved)
        return label(translate_plural(
                         "You have reached the observatory. %d level still waits along the way.",
                         "You have reached the observatory. %d levels still wait along the way.",
                         unsolved),
                     unsolved);
    if (whole.stars < whole.most_stars)
        return label("%s", _("Every box is in its place. Thank you for playing!"));
    return label("%s",
                 _("Every box is in its place, and every star is yours. Thank you for playing!"));
}

static void buttons(App *app, const Ending *ending, Rect row)
{
    Ui *ui = &app->ui;
    LevelRef unfinished = ending->tally.unfinished;
    bool all_solved = ending->tally.whole.solved == ending->tally.whole.levels;
    int count = 2 + (unfinished.pack != NULL) + (ending->extras != NULL), column = 0;
    if (unfinished.pack) {
        if (ui_button(ui, column_of(row, column, count), all_solved ? ICON_STAR : ICON_PLAY,
                      all_solved ? _("More stars") : _("What is left"), BUTTON_PRIMARY))
            app_go_to_level(app, ROUTE_PLAY, unfinished.pack, unfinished.index);
        column++;
    }
    action_button(app, column_of(row, column, count), ACTION_DAILY,
                  unfinished.pack ? BUTTON_PLAIN : BUTTON_PRIMARY);
    if (ending->extras && ui_button(ui, column_of(row, column + 1, count), ICON_PLUS,
                                    pack_name(ending->extras), BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_RESUME, .pack = ending->extras});
    action_button(app, column_of(row, count - 1, count), ACTION_MAP, BUTTON_PLAIN);
}

static void ending_frame(App *app, void *state)
{
    const Ending *ending = state;
    Ui *ui = &app->ui;
    Rect panel = centred(ui->screen, MIN(ui->screen.w - 2 * PADDING, WIDTH),
                         MIN(ui->screen.h - 2 * PADDING, HEIGHT));
    Rect stage = cut_top(&panel, panel.h - 342);
    double size = MIN(stage.h / tiles_height_in_cells(app->tiles, SPRITE_CHEER), 140);
    Rect keeper = centred(cut_bottom(&stage, size), size, size);
    keeper.y += size * 0.08;
    draw_burst(app, ending, keeper);
    ui_panel(ui, panel);
    journey_keeper(app, keeper, SOK_DOWN, POSE_CHEER);

    Rect room = inset(panel, MARGIN, MARGIN);
    ui_heading_text(ui, cut_top(&room, 44), 32, COLOR_TEXT, ALIGN_CENTER, _("The end of the road"));
    ui_text(ui, cut_top(&room, 26), 14, COLOR_MUTED, ALIGN_CENTER,
            verdict(ending->tally.whole).text);
    double counted = part_passed(app, ending, counting_seconds);
    StarTally shown = ending->tally.whole;
    shown.stars = (int)(shown.stars * counted);
    journey_stars(ui, cut_top(&room, 66), 28, shown);
    draw_chapters(app, ending, room, counted);
    buttons(app, ending, cut_bottom(&room, BUTTON_HEIGHT + 6));
}

static void ending_refresh(App *app, void *state)
{
    Ending *ending = state;
    ending->tally = tally_of_campaign(&app->library, app->progress);
    Pack *extras = library_find(&app->library, EXTRAS_PACK);
    ending->extras = extras && pack_load(extras) ? extras : NULL;
}

static Label ending_title(void *state)
{
    (void)state;
    return label("%s", _("The end of the road"));
}

static const ScreenType ending_screen = {
    .frame = ending_frame, .refresh = ending_refresh, .title = ending_title};

void ending_open(App *app, const Route *route)
{
    (void)route;
    Ending *ending = NEW(Ending);
    ending->opened_at = app->now;
    app_open_screen(app, &ending_screen, ending)->world = chapter_at(CHAPTER_COUNT - 1)->world;
    app_sound(app, SOUND_WIN);
}
