#include "ui/screens/title/title.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/system.h"
#include "play/campaign/campaign.h"
#include "play/campaign/endless.h"
#include "ui/parts/page.h"
#include "ui/screens/title/keeper_demo.h"
#include "ui/screens/title/premise.h"
#include "ui/shell/preferences.h"

enum { LOGO_WIDTH = 466, LOGO_HEIGHT = 120 }; /* as assets/logo.svg has them */
enum { TALLEST = 640, MENU_WIDTH = 400, START_HEIGHT = 52, SHELF_WIDTH = 600, SHELF_HEIGHT = 66 };
enum { CORNER_WIDTH = 152, LOWEST_STAGE = 60, LOWEST_PAIR = 140 };

typedef struct {
    Place place, other; /* in the campaign, and in the last pack besides */
    bool has_ending, has_company;
    Label player;
    Text logo;
    KeeperDemo keeper_demo;
    Premise premise;
    bool offers_contrast; /* to one who has yet to play, or who has it on */
} Title;

static Label place_name(const Place *place)
{
    const char *pack = string_or(place->title, "");
    bool ships = slice_starts_with_nocase(slice_of(place->pack), SHIPPED_PREFIX);
    return label("%.200s %d", ships ? translate(pack) : pack, place->index + 1);
}

typedef struct {
    const char *svg;
    int width;
} Logo;

static SDL_Surface *rasterise_logo(void *context)
{
    const Logo *logo = context;
    SDL_Surface *pixels = *logo->svg ? svg_draw(logo->svg, logo->width) : NULL;
    return pixels ? pixels : pixels_new(1, 1);
}

static void draw_logo(Ui *ui, const Title *title, Rect rect)
{
    rect = centred(rect, rect.h * LOGO_WIDTH / LOGO_HEIGHT, rect.h);
    Logo logo = {.svg = text_string(&title->logo), .width = canvas_pixels(ui->canvas, rect).w};
    canvas_image(ui->canvas, string_hash("logo.svg"), rect, rasterise_logo, &logo);
}

static void start_button(App *app, const Place *place, Rect rect)
{
    enum { ICON_ROOM = 32 };
    Ui *ui = &app->ui;
    if (ui_key_button(ui, rect, ACTION_CONFIRM, ICON_NONE, NULL, BUTTON_PRIMARY))
        app_go(app, (Route){.kind = ROUTE_RESUME});
    const char *word = place->board ? _("Continue") : _("Play");
    TextStyle large = ui_heading(ui, 20, COLOR_TEXT, ALIGN_LEFT);
    TextStyle small = ui_style(ui, 14, COLOR_TEXT, ALIGN_RIGHT);
    large.color = small.color = ui_ink_on(ui->colors[COLOR_ACCENT]);
    double width = canvas_text_width(ui->canvas, large, word);
    Rect row = place->board ? inset(rect, PADDING, 0) : centred(rect, ICON_ROOM + width, rect.h);
    canvas_icon(ui->canvas, ICON_PLAY, cut_left(&row, ICON_ROOM - GAP), 22, large.color);
    cut_left(&row, GAP);
    canvas_text(ui->canvas, cut_left(&row, width), large, word);
    cut_left(&row, PADDING);
    if (place->board)
        canvas_text(ui->canvas, row, small, place_name(place).text);
}

static void menu(App *app, const Title *title, Rect rect)
{
    start_button(app, &title->place, next_row(&rect, START_HEIGHT));
    Rect row = next_row(&rect, BUTTON_HEIGHT);
    action_button(app, column_of(row, 0, 3), ACTION_MAP, BUTTON_PLAIN);
    action_button(app, column_of(row, 1, 3), ACTION_LIBRARY, BUTTON_PLAIN);
    action_button(app, column_of(row, 2, 3), ACTION_MY_PACKS, BUTTON_PLAIN);
    if (title->other.board &&
        ui_button(&app->ui, cut_top(&rect, BUTTON_HEIGHT), ICON_UNDO,
                  label(_("Back to %s"), place_name(&title->other).text).text, BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_RESUME_OTHER});
}

static void shelf(App *app, Rect rect)
{
    static const Action extras[] = {ACTION_DAILY,     ACTION_ENDLESS, ACTION_ARCADE,
                                    ACTION_NEW_LEVEL, ACTION_SKINS,   ACTION_SETTINGS};
    Ui *ui = &app->ui;
    ui_panel(ui, rect);
    for (int i = 0; i < COUNT_OF(extras); i++) {
        Rect place = column_of(inset(rect, 6, 6), i, COUNT_OF(extras));
        if (ui_key_button(ui, place, extras[i], ICON_NONE, NULL, BUTTON_QUIET))
            app_do(app, extras[i]);
        place = inset(place, 2, 4);
        canvas_icon(ui->canvas, action_info(extras[i])->icon, cut_top(&place, 28), 22,
                    ui->colors[COLOR_ACCENT]);
        ui_text(ui, place, 14, COLOR_TEXT, ALIGN_CENTER, action_label(extras[i]));
    }
}

/* A new player sees the island too: beside the keeper, or in a low window instead. */
static void stage(App *app, Title *title, Rect rect)
{
    if (title->place.board) {
        keeper_demo_draw(&title->keeper_demo, app, rect);
        return;
    }
    if (rect.h < LOWEST_PAIR) {
        premise_draw(&title->premise, app, centred(rect, MENU_WIDTH, MIN(rect.h, 100)));
        return;
    }
    rect = centred(rect, MIN(rect.w, rect.h * 3.6), rect.h);
    Rect card = next_from_right(&rect, rect.w * 0.42);
    keeper_demo_draw(&title->keeper_demo, app, inset(rect, GAP, 0));
    premise_draw(&title->premise, app, card);
}

static bool corner_button(Ui *ui, Rect *column, Icon icon, const char *text, int style)
{
    Rect row = next_row(column, BUTTON_HEIGHT);
    row.w = MIN(row.w, ui_button_width(ui, icon, text));
    return ui_button(ui, row, icon, text, style);
}

/* A lone player has no need of a name. */
static void left_corner(App *app, const Title *title, Rect column)
{
    Ui *ui = &app->ui;
    if (corner_button(ui, &column, ICON_SWAP,
                      title->has_company ? title->player.text : _("Players"), BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_PLAYERS});
    bool contrast = app_setting(app, SETTING_HIGH_CONTRAST);
    if (title->offers_contrast &&
        corner_button(ui, &column, contrast ? ICON_CHECK : ICON_SKIN, _("High contrast"),
                      contrast ? BUTTON_ON : BUTTON_PLAIN))
        preferences_set(app, SETTING_HIGH_CONTRAST, !contrast);
    if (title->has_ending && corner_button(ui, &column, ICON_STAR, _("Ending"), BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_ENDING});
}

static void title_frame(App *app, void *state)
{
    Title *title = state;
    Ui *ui = &app->ui;
    Rect screen = inset(ui->screen, 14, 14),
         body = centred(screen, screen.w, MIN(screen.h, TALLEST));
    double space = body.h * 0.03;
    double menu_height = START_HEIGHT + (GAP + BUTTON_HEIGHT) * (title->other.board ? 2 : 1);
    Rect low = centred(cut_bottom(&body, SHELF_HEIGHT), SHELF_WIDTH, SHELF_HEIGHT);
    cut_bottom(&body, space * 1.5);
    Rect middle = centred(cut_bottom(&body, menu_height), MENU_WIDTH, menu_height);
    cut_top(&body, space);
    Rect high = cut_top(&body, MAX(body.h * 0.3, 76));

    body = inset(body, 0, space);
    if (body.h >= LOWEST_STAGE)
        stage(app, title, body);
    draw_logo(ui, title, high);
    menu(app, title, middle);
    shelf(app, low);
    Rect corner = cut_top(&screen, BUTTON_HEIGHT), quit = next_from_right(&corner, BUTTON_HEIGHT);
    action_icon(app, cut_right(&corner, BUTTON_HEIGHT), ACTION_HELP, BUTTON_PLAIN);
    action_icon(app, quit, ACTION_QUIT, BUTTON_PLAIN);
    left_corner(app, title, (Rect){corner.x, corner.y, CORNER_WIDTH, screen.h});
}

static void title_refresh(App *app, void *state)
{
    Title *title = state;
    place_free(&title->place);
    place_free(&title->other);
    title->place = campaign_continue_place(&app->library, app->progress);
    title->other = campaign_other_place(app->progress);
    int chapter = campaign_chapter(&app->library, app->progress);
    app->screens.items[0].world = chapter_at(chapter)->world;
    title->has_ending =
        title->place.board && !campaign_remaining(&app->library, app->progress, chapter).pack;
    Players players = players_list();
    title->player = player_name(app->player);
    title->offers_contrast = !title->place.board || app_setting(app, SETTING_HIGH_CONTRAST);
    title->has_company = players.count > 1;
    ARRAY_FREE(&players);
    title->keeper_demo = (KeeperDemo){.began = motion_seconds(&app->motion)};
}

/* Today's puzzle is made while the player looks at the menu. */
static void order_daily(App *app)
{
    if (app->daily_order || !app->canvas.frame)
        return;
    app->daily_order_day = system_today();
    app->daily_order = endless_order_daily(&app->tasks, app->daily_order_day);
}

static void title_tick(App *app, void *state)
{
    Title *title = state;
    if (!app_is_top(app, title)) {
        premise_free(&title->premise);
        return;
    }
    premise_tick(&title->premise, app);
    order_daily(app);
    int before = title->keeper_demo.number;
    keeper_demo_follow(&title->keeper_demo, &app->motion);
    if (title->keeper_demo.number != before)
        app_redraw(app);
}

static void title_clear(void *state)
{
    Title *title = state;
    place_free(&title->place);
    place_free(&title->other);
    premise_free(&title->premise);
    text_free(&title->logo);
}

static const ScreenType title_screen = {.frame = title_frame,
                                        .refresh = title_refresh,
                                        .tick = title_tick,

                                        .clear = title_clear};

void title_open(App *app)
{
    Title *title = NEW(Title);
    char *path = path_shipped("logo.svg");
    file_read(path, &title->logo, NULL); /* the game can be played without it */
    free(path);
    app_open_screen(app, &title_screen, title);
}
