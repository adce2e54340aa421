#include "ui/screens/map/map.h"

#include "ui/parts/island_view.h"
#include "ui/parts/journey.h"
#include "ui/parts/page.h"

#include <math.h>

enum { MARGIN = 10, PANEL_HEIGHT = 80, PANEL_WIDTH = 820 };
enum { KEEPER_SIZE = 92, PLACE_WIDTH = 300, PLACE_HEIGHT = 250, PLACE_RISE = 45 }; /* map units */
enum { SPARKLE_SIZE = 170, NARROW_MAP = 860 };
enum { PAPER = 0xFFF9E8, INK = 0x46382E, FADED_INK = 0x7D6C5A, GOLD = 0xE89B1C };
static const double legs_per_second = 1.3, hurry = 1.4, strides_per_leg = 8, longest_frame = 0.1;
static const double first_sparkle = 0.3, between_sparkles = 0.15;

typedef struct {
    IslandView island;
    CampaignTally tally;
    int chosen, pressed;
    double along, walked_at; /* the keeper, who follows the choice */
    ARRAY(MapPoint) changes; /* to the island, since it was last shown */
    double shown_at;
} Map;

static void open_card(App *app, const Map *map)
{
    app_go(app, (Route){.kind = ROUTE_CHAPTER, .index = map->chosen});
}

static void choose(App *app, Map *map, int chapter)
{
    if (map->along == map->chosen)
        map->walked_at = app->now;
    map->chosen = chapter;
    if (app_setting(app, SETTING_REDUCED_MOTION))
        map->along = map->chosen;
}

static bool is_in_mist(const Map *map, int chapter)
{
    return chapter >= map->tally.chapter_count;
}

static void ask_for(App *app, Map *map, int chapter)
{
    if (is_in_mist(map, chapter))
        notify(app, NOTICE_NEWS, _("Something lies in the mist. It will lift at %d stars."),
               SECRET_STARS);
    else
        choose(app, map, chapter);
}

/* Up or Down, where it leads to no place, is left to move the focus to the buttons. */
static void steer(App *app, Map *map)
{
    Ui *ui = &app->ui;
    if (action_is_direction(ui->input.action)) {
        int next = road_chapter_toward(map->chosen, (SokDirection)(ui->input.action - ACTION_LEFT));
        if (is_in_mist(map, next))
            next = NO_CHAPTER;
        if (next != NO_CHAPTER)
            choose(app, map, next);
        bool is_sideways = ui->input.action == ACTION_LEFT || ui->input.action == ACTION_RIGHT;
        if (next != NO_CHAPTER || ui->input.repeated || is_sideways)
            ui->input.action = ACTION_NONE;
    }
    if (ui_take(ui, ACTION_CONFIRM))
        open_card(app, map);
}

static void take_shortcuts(App *app, Map *map)
{
    int digit = ui_digit(&app->ui);
    if (digit >= 0)
        ask_for(app, map, digit ? digit - 1 : SECRET_CHAPTER);
    int last = map->tally.chapter_count - 1, jump = ui_take_jump(&app->ui, map->chosen, 1, last);
    choose(app, map, CLAMP(jump, 0, last));
}

static int chapter_under_mouse(const Ui *ui, const Map *map, Rect place)
{
    for (int i = 0; i < ALL_CHAPTERS; i++) {
        MapPoint middle = road_at(i);
        middle.y -= PLACE_RISE;
        if (rect_holds(island_view_spot(&map->island, place, middle, PLACE_WIDTH, PLACE_HEIGHT),
                       ui->mouse_x, ui->mouse_y))
            return i;
    }
    return NO_CHAPTER;
}

/* The signs belong to the picture, so they keep their colours in every skin. On a small map they
 * leave the name to the panel, unless the mouse is on the place. */
static void draw_sign(Ui *ui, const Map *map, Rect place, int chapter, bool hovered, bool focused)
{
    StarTally tally = map->tally.chapters[chapter];
    bool chosen = chapter == map->chosen;
    double size = round(CLAMP(place.w / 64, 11.5, 17));
    SDL_Color paper = pixels_rgb(chosen ? INK : PAPER), ink = pixels_rgb(chosen ? PAPER : INK);
    if (ui->high_contrast) {
        paper = ui->colors[chosen ? COLOR_ACCENT : COLOR_PANEL];
        ink = ui_ink_on(paper);
    }
    TextStyle name_style = {.size = size, .bold = true, .color = ink, .align = ALIGN_CENTER};
    TextStyle count_style = {.size = MAX(size - 3, 10),
                             .color = chosen || ui->high_contrast ? ink : pixels_rgb(FADED_INK)};
    bool is_brief = place.w < NARROW_MAP && !hovered;
    Label name = label("%s", journey_chapter_name(&map->tally, chapter));
    if (chapter != SECRET_CHAPTER)
        name = is_brief ? label("%d", chapter + 1) : label("%d  %s", chapter + 1, name.text);
    else if (is_brief)
        name = label("%s", "");
    Label count = label("%d / %d", tally.stars, tally.most_stars);
    double name_width = canvas_text_width(ui->canvas, name_style, name.text) + 1;
    double count_width = canvas_text_width(ui->canvas, count_style, count.text) + 1;
    double stars_width = size + 2 + count_width;

    Rect stop = island_view_spot(&map->island, place, road_at(chapter), 0, 46);
    Rect sign = centred(
        stop, (is_brief ? name_width + stars_width : MAX(name_width, stars_width)) + size * 1.4, 0);
    sign.x = CLAMP(sign.x, PADDING, ui->screen.w - sign.w - PADDING - GAP);
    sign.y = stop.y + stop.h;
    sign.h = round(size * (is_brief ? 1.65 : 2.7));
    canvas_shadow(ui->canvas, sign, ROUNDING, 5, 0.25);
    canvas_fill(ui->canvas, sign, ROUNDING, color_mix(paper, pixels_rgb(GOLD), hovered ? 0.18 : 0));
    if (chosen && focused)
        canvas_outline(ui->canvas, inset(sign, -2, -2), ROUNDING + 2, 2.5, pixels_rgb(PAPER));
    if (tally_main_path_is_solved(tally)) {
        Rect seal = centred((Rect){.x = sign.x + sign.w, .y = sign.y}, size + 4, size + 4);
        canvas_fill(ui->canvas, seal, seal.w / 2, pixels_rgb(GOLD));
        canvas_icon(ui->canvas, ICON_CHECK, seal, size, pixels_rgb(INK));
    }

    Rect inside = inset(sign, 0, size * 0.2);
    canvas_text(ui->canvas,
                is_brief ? cut_left(&inside, name_width + size * 0.9)
                         : cut_top(&inside, size * 1.25),
                name_style, name.text);
    inside = centred(inside, stars_width, inside.h);
    canvas_icon(ui->canvas, ICON_STAR, cut_left(&inside, size), size - 2,
                ui->high_contrast ? ink
                : tally.stars     ? pixels_rgb(GOLD)
                                  : color_fade(count_style.color, 0.45));
    canvas_text(ui->canvas, cut_right(&inside, count_width), count_style, count.text);
}

static void draw_keeper(App *app, const Map *map, Rect place)
{
    MapPoint feet = road_at(map->along);
    SokDirection facing = SOK_DOWN;
    Pose pose = POSE_STAND;
    if (map->along != map->chosen) {
        MapPoint ahead = road_at(map->along + copysign(0.01, map->chosen - map->along));
        double dx = ahead.x - feet.x, dy = ahead.y - feet.y;
        if (fabs(dx) > fabs(dy))
            facing = dx > 0 ? SOK_RIGHT : SOK_LEFT;
        else
            facing = dy > 0 ? SOK_DOWN : SOK_UP;
        pose = (int)(map->along * strides_per_leg) % 2 ? POSE_WALK_1 : POSE_WALK_2;
        app_redraw(app);
    }
    feet.y -= KEEPER_SIZE * 0.36;
    journey_keeper(app, island_view_spot(&map->island, place, feet, KEEPER_SIZE, KEEPER_SIZE),
                   facing, pose);
}

/* One click sends the keeper to a place, and another opens it. */
static void places(App *app, Map *map, Rect place)
{
    Ui *ui = &app->ui;
    /* The buttons at the top lie over the picture's corners, and must be above it for the focus. */
    Rect area = place;
    cut_top(&area, MAX(MARGIN + BUTTON_HEIGHT - area.y, 0));
    Touch touch = ui_touch(ui, area, true);
    if (touch.focused)
        steer(app, map);
    int hovered = touch.hovered ? chapter_under_mouse(ui, map, place) : NO_CHAPTER;
    if (touch.pressed)
        map->pressed = hovered;
    if (touch.clicked && hovered != NO_CHAPTER && hovered == map->pressed) {
        if (hovered == map->chosen)
            open_card(app, map);
        ask_for(app, map, hovered);
    }
    for (int i = 0; i < map->tally.chapter_count; i++)
        draw_sign(ui, map, place, i, i == hovered, touch.focused);
    draw_keeper(app, map, place);
}

static void draw_sparkles(App *app, const Map *map, Rect place)
{
    for (int i = 0; i < map->changes.count; i++)
        island_sparkle(app,
                       island_view_spot(&map->island, place, map->changes.items[i], SPARKLE_SIZE,
                                        SPARKLE_SIZE),
                       app->now - map->shown_at - first_sparkle - i * between_sparkles);
}

static void chosen_panel(App *app, Map *map, Rect panel)
{
    Ui *ui = &app->ui;
    ui_panel(ui, panel);
    Rect inside = inset(panel, PADDING, 9), row = centred(inside, inside.w, BUTTON_HEIGHT + 4);
    Rect play = next_from_right(&row, MAX(ui_button_width(ui, ICON_PLAY, _("Play")), 96));
    Rect levels = next_from_right(&row, ui_button_width(ui, ICON_LEVELS, _("Levels")));
    if (ui_key_button(ui, play, ACTION_CONFIRM, ICON_PLAY, _("Play"), BUTTON_PRIMARY))
        open_card(app, map);
    if (ui_key_button(ui, levels, ACTION_CHOOSE_LEVEL, ICON_LEVELS, _("Levels"), BUTTON_PLAIN))
        app_do(app, ACTION_CHOOSE_LEVEL);

    inside.w = row.w;
    TextStyle style = ui_style(ui, 13, COLOR_MUTED, ALIGN_LEFT);
    const char *idea = translate(chapter_at(map->chosen)->idea);
    inside =
        centred(inside, inside.w, 26 + canvas_paragraph_height(ui->canvas, inside.w, style, idea));
    ui_heading_text(ui, cut_top(&inside, 26), 19, COLOR_TEXT, ALIGN_LEFT,
                    journey_chapter_name(&map->tally, map->chosen));
    canvas_paragraph(ui->canvas, inside, style, idea);
}

static void stars_and_next_reward(Ui *ui, StarTally whole, Rect row)
{
    enum { EDGE = 12 };
    const Reward *reward = reward_after(whole.stars);
    Label next =
        reward ? label(_("At %d: %s"), reward->stars, translate(reward->name)) : (Label){""};
    TextStyle style = ui_style(ui, 12, COLOR_MUTED, ALIGN_LEFT);
    double stars_width = journey_stars_width(ui, 14, whole) + 2 * EDGE;
    double next_width = reward ? canvas_text_width(ui->canvas, style, next.text) + EDGE : 0;
    row.w = MIN(row.w, stars_width + next_width);
    canvas_fill(ui->canvas, row, ROUNDING, ui->colors[COLOR_PANEL]);
    journey_stars(ui, cut_left(&row, stars_width), 14, whole);
    canvas_text(ui->canvas, row, style, next.text);
}

static void corner_buttons(App *app, const Map *map, Rect row)
{
    Ui *ui = &app->ui;
    action_button(app,
                  cut_right(&row, ui_button_width(ui, ICON_LIBRARY, action_label(ACTION_LIBRARY))),
                  ACTION_LIBRARY, BUTTON_PLAIN);
    cut_right(&row, GAP);
    StarTally whole = map->tally.whole;
    if (tally_main_path_is_solved(whole) &&
        ui_button_from_right(ui, &row, ICON_PLAY, _("Ending"), BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_ENDING});
    if (ui_key_button(ui, cut_left(&row, BUTTON_HEIGHT), ACTION_BACK, ICON_LEFT, NULL,
                      BUTTON_PLAIN))
        app_close_screen(app);
    cut_left(&row, GAP);
    stars_and_next_reward(ui, whole, row);
}

static void map_frame(App *app, void *state)
{
    Map *map = state;
    Rect room = app->ui.screen, corners = inset(room, MARGIN, MARGIN);
    Rect strip = cut_bottom(&room, PANEL_HEIGHT + MARGIN);
    Rect place = island_fit(room);
    island_view_draw_sea(&map->island, app, place);
    island_view_draw(&map->island, app, place, 1);
    take_shortcuts(app, map);
    places(app, map, place);
    draw_sparkles(app, map, place);
    strip.h -= MARGIN;
    chosen_panel(app, map, centred(strip, MIN(strip.w - 2 * MARGIN, PANEL_WIDTH), strip.h));
    corner_buttons(app, map, cut_top(&corners, BUTTON_HEIGHT));
}

/* He hurries when he has far to go. */
static void map_tick(App *app, void *state)
{
    Map *map = state;
    island_view_tick(&map->island, app);
    double left = map->chosen - map->along;
    if (left == 0)
        return;
    double speed = legs_per_second + hurry * MAX(fabs(left) - 0.5, 0);
    double step = speed * MIN(app->now - map->walked_at, longest_frame);
    map->along = step >= fabs(left) ? map->chosen : map->along + copysign(step, left);
    map->walked_at = app->now;
    app_redraw(app);
}

static bool map_act(App *app, void *state, Action action)
{
    const Map *map = state;
    Pack *pack = map->tally.packs[map->chosen];
    if ((action != ACTION_CHOOSE_LEVEL && action != ACTION_LIBRARY) || !pack)
        return action == ACTION_MAP;
    app_go_to_level(app, ROUTE_LEVELS, pack, campaign_last_index(app->progress, pack));
    if (action == ACTION_LIBRARY)
        app_do(app, action); /* for the chapter's page, which opens out into the library */
    return true;
}

static void find_changes(App *app, Map *map)
{
    map->changes.count = 0;
    map->shown_at = app->now;
    for (int i = 0; i < ALL_CHAPTERS; i++) {
        int unseen = app->unseen_changes[i], solved = map->tally.chapters[i].solved;
        app->unseen_changes[i] = 0;
        if (!unseen || app_setting(app, SETTING_REDUCED_MOTION))
            continue;
        Text svg = island_view_read_map(app);
        for (int nth = solved - unseen + 1; nth <= solved; nth++)
            ARRAY_PUSH(&map->changes, island_change_at(text_slice(&svg), i, nth));
        text_free(&svg);
    }
}

static void map_refresh(App *app, void *state)
{
    Map *map = state;
    map->tally = tally_of_campaign(&app->library, app->progress);
    island_view_show(&map->island, app, island_scene(&map->tally));
    find_changes(app, map);
}

static Label map_title(void *state)
{
    const Map *map = state;
    return label("%s: %s", _("Map"), journey_chapter_name(&map->tally, map->chosen));
}

static void map_clear(void *state)
{
    Map *map = state;
    island_view_free(&map->island);
    ARRAY_FREE(&map->changes);
}

static const ScreenType map_screen = {.frame = map_frame,
                                      .has_no_backdrop = true,
                                      .refresh = map_refresh,
                                      .act = map_act,
                                      .tick = map_tick,
                                      .title = map_title,
                                      .clear = map_clear};

void map_open(App *app, const Route *route)
{
    Map *map = app_find_screen(app, &map_screen);
    if (!map) {
        map = NEW(Map);
        map->chosen = campaign_chapter(&app->library, app->progress);
        map->along = map->chosen;
        app_open_screen(app, &map_screen, map);
    }
    app_close_above(app, map);
    if (route->index)
        map->along = map->chosen = route->index - 1;
    if (route->pack && chapter_of(route->pack->id) != NO_CHAPTER)
        choose(app, map, chapter_of(route->pack->id));
}
