#include "ui/screens/chapter/chapter_end.h"

#include "ui/board/thumbnail.h"
#include "ui/parts/island_view.h"
#include "ui/parts/journey.h"
#include "ui/parts/page.h"

enum { WIDTH = 760, HEIGHT = 580, MARGIN = 18, SCORE_WIDTH = 230, SIDE_HEIGHT = 62 };
enum { MOST_OFFERED = 7 };
static const double counting_seconds = 1.4;

typedef struct {
    int chapter;
    bool by_side_level;
    CampaignTally tally;
    LevelRef remaining;
    Ints side_levels; /* the first few that are unsolved */
    IslandView island;
    double opened_at;
} ChapterEnd;

/* The dearest reward that could not be had without this chapter's stars, or NULL. */
static const Reward *reward_earned(const ChapterEnd *end)
{
    int stars = end->tally.whole.stars, before = stars - end->tally.chapters[end->chapter].stars;
    const Reward *earned = NULL;
    for (int i = 0; i < REWARD_COUNT; i++)
        if (reward_at(i)->stars > before && reward_at(i)->stars <= stars)
            earned = reward_at(i);
    return earned;
}

static void score(App *app, const ChapterEnd *end, Rect room, double counted)
{
    Ui *ui = &app->ui;
    const Reward *earned = reward_earned(end), *next = reward_after(end->tally.whole.stars);
    room = centred(room, room.w, 70 + (earned ? 70 : 0) + (next ? 60 : 0));
    StarTally own = end->tally.chapters[end->chapter];
    int uncounted = own.stars - (int)(own.stars * counted);
    own.stars -= uncounted;
    journey_stars(ui, cut_top(&room, 44), 30, own);
    ui_text(ui, cut_top(&room, 26), 13, COLOR_MUTED, ALIGN_CENTER,
            label(_("%d of %d solved"), own.solved, own.levels).text);
    if (earned) {
        ui_bold_text(ui, cut_top(&room, 26), 12, COLOR_ACCENT, ALIGN_CENTER,
                     label(_("Earned with %d stars"), earned->stars).text);
        if (ui_button(ui, cut_top(&room, 36), earned->outfit ? ICON_SKIN : ICON_MAP,
                      translate(earned->name), BUTTON_ON))
            app_go(app, earned->outfit ? (Route){.kind = ROUTE_ACTION, .action = ACTION_SKINS}
                                       : (Route){.kind = ROUTE_CHAPTER, .index = SECRET_CHAPTER});
        cut_top(&room, GAP);
    }
    if (!next)
        return;
    int stars = end->tally.whole.stars - uncounted;
    cut_top(&room, GAP);
    ui_text(ui, cut_top(&room, 24), 13, COLOR_TEXT, ALIGN_CENTER,
            label(_("Next: %s"), translate(next->name)).text);
    ui_progress_bar(ui, cut_top(&room, 6), (double)stars / next->stars);
    ui_text(ui, room, 11, COLOR_MUTED, ALIGN_CENTER,
            label(_("%d of %d stars"), stars, next->stars).text);
}

static void side_levels(App *app, const ChapterEnd *end, Rect room)
{
    Ui *ui = &app->ui;
    Pack *pack = end->tally.packs[end->chapter];
    ui_text(ui, cut_top(&room, 24), 12, COLOR_MUTED, ALIGN_LEFT, _("Side levels, if you like"));
    for (int i = 0; i < end->side_levels.count; i++) {
        int index = end->side_levels.items[i];
        Rect card = column_of(room, i, MOST_OFFERED);
        if (ui_button(ui, card, ICON_NONE, NULL, BUTTON_PLAIN))
            app_go_to_level(app, ROUTE_PLAY, pack, index);
        card = inset(card, 5, 5);
        ui_bold_text(ui, cut_bottom(&card, 13), 11, COLOR_MUTED, ALIGN_CENTER,
                     label("%d", index + 1).text);
        if (!app->canvas.dry)
            thumbnail_draw(app, card, pack->collection->entries.items[index].board);
    }
}

static bool leads_to_ending(const ChapterEnd *end)
{
    return !end->remaining.pack && !end->by_side_level && end->chapter != SECRET_CHAPTER;
}

static void buttons(App *app, const ChapterEnd *end, Rect row)
{
    Ui *ui = &app->ui;
    Rect levels = cut_left(&row, row.w - SCORE_WIDTH - PADDING);
    if (ui_key_button(ui, cut_right(&row, SCORE_WIDTH), ACTION_CONFIRM, ICON_PLAY,
                      leads_to_ending(end) ? _("To the journey's end") : _("Walk on"),
                      BUTTON_PRIMARY))
        app_do(app, ACTION_NEXT);
    if (ui_key_button(ui, cut_left(&levels, 140), ACTION_CHOOSE_LEVEL, ICON_LEVELS, _("Levels"),
                      BUTTON_PLAIN))
        app_do(app, ACTION_CHOOSE_LEVEL);
}

static void draw_place(App *app, ChapterEnd *end, Rect picture, double seconds)
{
    island_view_draw(&end->island, app, picture, 1);
    canvas_outline(&app->canvas, inset(picture, -3, -3), ROUNDING, 5, app->ui.colors[COLOR_BUTTON]);
    Rect keeper = island_view_spot(&end->island, picture, road_at(end->chapter), 76, 76);
    keeper.y -= keeper.h * 0.4;
    journey_keeper(app, keeper, SOK_DOWN, POSE_CHEER);
    island_sparkle(app, centred(picture, picture.h * 0.8, picture.h * 0.8), seconds);
}

static void end_frame(App *app, void *state)
{
    ChapterEnd *end = state;
    Ui *ui = &app->ui;
    double seconds =
        app_setting(app, SETTING_REDUCED_MOTION) ? counting_seconds : app->now - end->opened_at;
    if (seconds < counting_seconds && !app->canvas.dry)
        app_redraw(app);
    Rect panel = centred(ui->screen, MIN(ui->screen.w - 2 * MARGIN, WIDTH),
                         MIN(ui->screen.h - PADDING, HEIGHT));
    ui_panel(ui, panel);
    Rect room = inset(panel, MARGIN, MARGIN - 4);
    ui_bold_text(ui, cut_top(&room, 20), 13, COLOR_ACCENT, ALIGN_CENTER,
                 journey_chapter_number(end->chapter).text);
    ui_heading_text(ui, next_row(&room, 38), 28, COLOR_TEXT, ALIGN_CENTER,
                    journey_chapter_name(&end->tally, end->chapter));
    buttons(app, end, cut_bottom(&room, BUTTON_HEIGHT + 4));
    cut_bottom(&room, PADDING - 4);
    Rect sides = cut_bottom(&room, end->side_levels.count ? SIDE_HEIGHT + 24 : 0);
    cut_bottom(&room, 6);
    score(app, end, cut_right(&room, SCORE_WIDTH), MIN(seconds / counting_seconds, 1));
    cut_right(&room, PADDING);
    draw_place(app, end, inset(room, 3, 3), seconds);
    if (end->side_levels.count)
        side_levels(app, end, sides);
}

static bool end_act(App *app, void *state, Action action)
{
    const ChapterEnd *end = state;
    if (action == ACTION_CHOOSE_LEVEL)
        app_go_to_level(app, ROUTE_LEVELS, end->tally.packs[end->chapter], 0);
    if (action != ACTION_NEXT)
        return action == ACTION_CHOOSE_LEVEL;
    if (leads_to_ending(end))
        app_go(app, (Route){.kind = ROUTE_ENDING});
    else
        app_go_to_level(app, ROUTE_MAP, end->remaining.pack, end->chapter + 1);
    app_close_to_title(app);
    return true;
}

static void end_refresh(App *app, void *state)
{
    ChapterEnd *end = state;
    end->tally = tally_of_campaign(&app->library, app->progress);
    end->remaining =
        campaign_remaining(&app->library, app->progress, MIN(end->chapter + 1, CHAPTER_COUNT));
    island_view_show(&end->island, app, island_close_up(island_scene(&end->tally), end->chapter));
    end->side_levels.count = 0;
    const Pack *pack = end->tally.packs[end->chapter];
    for (int i = 0; pack && i < pack->collection->entries.count; i++) {
        const Entry *entry = &pack->collection->entries.items[i];
        if (end->side_levels.count < MOST_OFFERED && level_role(entry) == LEVEL_SIDE &&
            !progress_standing(app->progress, entry->board).solved)
            ARRAY_PUSH(&end->side_levels, i);
    }
}

static void end_tick(App *app, void *state)
{
    island_view_tick(&((ChapterEnd *)state)->island, app);
}

static Label end_title(void *state)
{
    const ChapterEnd *end = state;
    return label("%s: %s", _("Tally"), journey_chapter_name(&end->tally, end->chapter));
}

static void end_clear(void *state)
{
    ChapterEnd *end = state;
    island_view_free(&end->island);
    ARRAY_FREE(&end->side_levels);
}

static const ScreenType end_screen = {.frame = end_frame,
                                      .refresh = end_refresh,
                                      .act = end_act,
                                      .tick = end_tick,
                                      .title = end_title,
                                      .clear = end_clear};

void chapter_end_open(App *app, const Route *route)
{
    Pack *pack = route->pack;
    ChapterEnd *end = NEW(ChapterEnd);
    *end = (ChapterEnd){.chapter = chapter_of(pack->id), .opened_at = app->now};
    if (pack_load(pack) && route->index < pack->collection->entries.count)
        end->by_side_level =
            level_role(&pack->collection->entries.items[route->index]) == LEVEL_SIDE;
    app_open_screen(app, &end_screen, end)->world = chapter_at(end->chapter)->world;
}
