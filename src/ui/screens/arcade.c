#include "ui/screens/arcade.h"

#include "base/system.h"
#include "profile/library/scenes.h"
#include "profile/progress/scores.h"
#include "ui/arcade/beans_view.h"
#include "ui/arcade/snake_view.h"
#include "ui/parts/bar.h"
#include "ui/parts/camera.h"
#include "ui/parts/page.h"

#include <math.h>

enum { FOOTER_HEIGHT = 46, MOST_TICKS_BEHIND = 2 };
static const double ripple_seconds = 0.4;

/* A ring that spreads from a cell and fades. */
typedef struct {
    int cell;
    double since;
} Ripple;

typedef struct {
    const ArcadeGame *game;
    Scene *scene;
    bool seeded;
    uint64_t seed;
    Label key;
    int high_score; /* before this round */
    Round *round;
    double tick_seconds, since_tick, clock;
    Ripple eaten, pointed;
    bool paused, was_focused, announced;
} Arcade;

static void keep_score(App *app, const Arcade *arcade)
{
    if (arcade->round->score > arcade->high_score)
        high_score_offer(app->progress, arcade->key.text, arcade->round->score);
}

static void new_round(App *app, Arcade *arcade)
{
    const ArcadeGame *game = arcade->game;
    if (arcade->round)
        game->end(arcade->round);
    arcade->round = game->start(arcade->scene, app_setting(app, game->option),
                                arcade->seeded ? arcade->seed : system_entropy());
    arcade->key = arcade_score_key(&app->settings, game, arcade->scene);
    arcade->high_score = high_score(app->progress, arcade->key.text);
    arcade->since_tick = arcade->tick_seconds =
        game->tick_seconds[app_setting(app, SETTING_ARCADE_SPEED)];
    arcade->paused = arcade->announced = false;
    arcade->eaten = arcade->pointed = (Ripple){0};
}

static void end_panel(App *app, void *state)
{
    Arcade *arcade = *(Arcade **)state;
    Ui *ui = &app->ui;
    int score = arcade->round->score;
    Rect content = ui_dialog(ui, arcade->round->phase == PHASE_WON ? _("You win") : _("Game over"),
                             360, 130),
         buttons = cut_bottom(&content, BUTTON_HEIGHT + 2);
    bool record = score > arcade->high_score;
    ui_heading_text(ui, cut_top(&content, 48), 32, COLOR_ACCENT, ALIGN_CENTER,
                    label(_("Score %d"), score).text);
    ui_text(ui, cut_top(&content, 24), 14, record ? COLOR_GOOD : COLOR_MUTED, ALIGN_CENTER,
            record ? _("A new high score!") : label(_("High score %d"), arcade->high_score).text);
    if (ui_button(ui, column_of(buttons, 0, 2), ICON_RESTART, _("Play again"), BUTTON_PRIMARY)) {
        app_close_screen(app);
        new_round(app, arcade);
    }
    if (ui_button(ui, column_of(buttons, 1, 2), ICON_MENU, _("Menu"), BUTTON_PLAIN) ||
        ui_take(ui, ACTION_BACK)) {
        app_close_screen(app);
        app_close_screen(app);
    }
}

static void announce_end(App *app, Arcade *arcade)
{
    static const ScreenType screen = {.overlay = true, .frame = end_panel};
    arcade->announced = true;
    app_sound(app, arcade->round->phase == PHASE_WON ? SOUND_WIN : SOUND_BLOCKED);

    Arcade **state = NEW(Arcade *);
    *state = arcade;
    app->held.action = ACTION_NONE; /* or a held arrow would move the focus off Play again */
    app_open_screen(app, &screen, state);
}

static void set_paused(App *app, Arcade *arcade, bool paused)
{
    arcade->paused = paused && arcade->round->phase == PHASE_GOING;
    arcade->clock = app->now;
    app_redraw(app);
}

static void arcade_tick(App *app, void *state)
{
    Arcade *arcade = state;
    Round *round = arcade->round;
    bool lost_focus = arcade->was_focused && !app->focused, on_top = app_is_top(app, state);
    arcade->was_focused = app->focused;
    if (round->phase == PHASE_GOING && !arcade->paused && (lost_focus || !on_top))
        set_paused(app, arcade, true);
    if (arcade->paused || arcade->announced || round->phase == PHASE_WAITING || !on_top)
        return;
    motion_stir(&app->motion, app->now);
    /* After a stall the game resumes; it does not race to catch up. */
    arcade->since_tick += MIN(app->now - arcade->clock, MOST_TICKS_BEHIND * arcade->tick_seconds);
    arcade->clock = app->now;
    for (; arcade->since_tick >= arcade->tick_seconds && round->phase == PHASE_GOING;
         arcade->since_tick -= arcade->tick_seconds) {
        arcade->game->tick(round);
        if (!round->eaten)
            continue;
        app_sound(app, arcade->scene ? SOUND_STEP : SOUND_GOAL);
        keep_score(app, arcade);
        arcade->eaten =
            (Ripple){.cell = round->eaten, .since = app->now + arcade->tick_seconds * 0.6};
    }
    if (arcade->since_tick >= arcade->tick_seconds)
        announce_end(app, arcade);
    app_redraw(app);
}

static bool arcade_act(App *app, void *state, Action action)
{
    Arcade *arcade = state;
    Phase phase = arcade->round->phase;
    if (action_is_direction(action)) {
        if (app->ui.input.repeated)
            return true;
        if (arcade->paused || phase == PHASE_WAITING)
            set_paused(app, arcade, false);
        arcade->game->steer(arcade->round, (SokDirection)(action - ACTION_LEFT));
    } else if (action == ACTION_RESTART) {
        new_round(app, arcade);
    } else if (action == ACTION_PAUSE ||
               (action == ACTION_BACK && phase == PHASE_GOING && !arcade->paused)) {
        set_paused(app, arcade, !arcade->paused);
    } else {
        return false;
    }
    return true;
}

static void draw_bar(App *app, Arcade *arcade, Rect bar)
{
    enum { TOOL = BUTTON_QUIET | BUTTON_NO_FOCUS };
    if (ui_key_button(&app->ui, cut_left(&bar, BUTTON_HEIGHT), ACTION_BACK, ICON_LEFT, NULL, TOOL))
        app_close_screen(app);
    action_icon(app, cut_right(&bar, 40), ACTION_RESTART, TOOL);
    action_icon(app, cut_right(&bar, 40), ACTION_PAUSE, TOOL | (arcade->paused ? BUTTON_ON : 0));
    cut_right(&bar, PADDING);
    bar_counter(app, &bar, 90, _("High score"),
                label("%d", MAX(arcade->high_score, arcade->round->score)).text);
    bar_counter(app, &bar, 70, _("Score"), label("%d", arcade->round->score).text);
    bar_names(app, bar, translate(arcade->game->name),
              arcade->scene ? translate(arcade->scene->name) : NULL);
}

static void draw_footer(App *app, const Arcade *arcade, Rect footer)
{
    Ui *ui = &app->ui;
    if (arcade->paused) {
        bar_banner_text(app, bar_banner(app, footer, ICON_PAUSE, COLOR_ACCENT),
                        _("Paused. Press an arrow or click to go on."));
        return;
    }
    canvas_fill(ui->canvas, footer, 0, ui->colors[COLOR_PANEL]);
    footer = inset(footer, PADDING, 4);
    ui_text(ui, cut_top(&footer, footer.h / 2), 13, COLOR_TEXT, ALIGN_CENTER,
            translate(arcade->game->instructions));
    bool waiting = arcade->round->phase == PHASE_WAITING;
    ui_text(ui, footer, 12, waiting ? COLOR_ACCENT : COLOR_MUTED, ALIGN_CENTER,
            translate(arcade->game->controls));
}

static void follow_mouse(App *app, Arcade *arcade, const Camera *camera, Rect area)
{
    Touch touch = ui_touch(&app->ui, area, false);
    bool drags = touch.held && app->ui.input.moved && arcade->game->follows_drags;
    int cell = camera_cell_under_mouse(camera, app, &arcade->round->grid);
    if (!(touch.pressed || drags) || !cell)
        return;
    if (arcade->paused || arcade->round->phase == PHASE_WAITING)
        set_paused(app, arcade, false);
    arcade->game->point(arcade->round, cell);
    if (cell != arcade->pointed.cell || touch.pressed)
        arcade->pointed = (Ripple){.cell = cell, .since = app->now};
}

static void draw_ripple(App *app, const Arcade *arcade, const Camera *camera, Ripple ripple,
                        ColorName color)
{
    enum { STEPS = 8 }; /* few, as each size is drawn once and kept */
    double age = (app->now - ripple.since) / ripple_seconds;
    if (!ripple.cell || age < 0 || age >= 1 || app_setting(app, SETTING_REDUCED_MOTION))
        return;
    Rect cell = camera_cell(camera, app, &arcade->round->grid, ripple.cell);
    double side = cell.w * (0.6 + 0.8 * floor(age * STEPS) / STEPS);
    canvas_outline(&app->canvas, centred(cell, side, side), side / 2, MAX(cell.w / 14, 2),
                   color_fade(app->ui.colors[color], 1 - age));
    app_redraw(app);
}

static void arcade_frame(App *app, void *state)
{
    Arcade *arcade = state;
    Ui *ui = &app->ui;
    /* Enter plays again even in the moment before the end panel is up. */
    if (arcade->round->phase >= PHASE_WON && ui->input.key &&
        bindings_action(&app->bindings, *ui->input.key, IN_MENU) == ACTION_CONFIRM)
        new_round(app, arcade);
    else if (arcade->game->any_key_pauses && ui->input.key && !ui->input.action)
        set_paused(app, arcade, true);
    Rect area = ui->screen;
    draw_bar(app, arcade, page_bar(app, &area));
    draw_footer(app, arcade, cut_bottom(&area, FOOTER_HEIGHT));
    const SokGrid *grid = &arcade->round->grid;
    Camera camera = {.zoom = -1};
    camera_aim(&camera, app, grid, area, 0, 0);
    follow_mouse(app, arcade, &camera, area);
    if (ui->canvas->dry)
        return;
    camera_begin(&camera, app, grid);
    bool jumps = app->skin->jumps || app_setting(app, SETTING_REDUCED_MOTION);
    arcade->game->draw(arcade->round, app->tiles, &camera.placement,
                       jumps ? 1 : MIN(arcade->since_tick / arcade->tick_seconds, 1));
    draw_ripple(app, arcade, &camera, arcade->pointed, COLOR_PANEL);
    draw_ripple(app, arcade, &camera, arcade->eaten, COLOR_ACCENT);
    canvas_clip(ui->canvas, NULL);
}

static Label arcade_title(void *state)
{
    static const char *const endings[] = {[PHASE_WAITING] = "",
                                          [PHASE_GOING] = "",
                                          [PHASE_WON] = " — You win",
                                          [PHASE_LOST] = " — Game over"};
    const Arcade *arcade = state;
    return label("%s — Score %d%s", arcade->game->name, arcade->round->score,
                 arcade->paused ? " — Paused" : endings[arcade->round->phase]);
}

static void arcade_clear(void *state)
{
    Arcade *arcade = state;
    arcade->game->end(arcade->round);
    scene_free(arcade->scene);
}

void arcade_open(App *app, const ArcadeGame *game, const char *scene_name, const uint64_t *seed)
{
    static const ScreenType screen = {.context = IN_ARCADE,
                                      .frame = arcade_frame,
                                      .act = arcade_act,
                                      .tick = arcade_tick,
                                      .title = arcade_title,

                                      .clear = arcade_clear};
    Scene *scene = NULL;
    if (game == &beans_game) {
        Error error;
        char *path = scenes_find(scene_name);
        scene = scene_load(path, &error);
        free(path);
        if (!scene) {
            notify_error(app, &error);
            return;
        }
    }
    Arcade *arcade = NEW(Arcade);
    *arcade =
        (Arcade){.game = game, .scene = scene, .seeded = seed != NULL, .seed = seed ? *seed : 0};
    new_round(app, arcade);
    app_open_screen(app, &screen, arcade)->world = game->world;
}

void arcade_open_chosen(App *app, const Route *route)
{
    arcade_open(app, route->text ? &beans_game : &snake_game, route->text, NULL);
}
