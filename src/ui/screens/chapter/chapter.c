#include "ui/screens/chapter/chapter.h"

#include "ui/parts/journey.h"
#include "ui/parts/page.h"
#include "ui/screens/chapter/demonstration.h"

enum { WIDTH = 560, HEIGHT = 520, MARGIN = 22 };

typedef struct {
    int chapter;
    Pack *pack;
    int index; /* of the level that it leads to */
    StarTally tally;
    Demonstration demonstration;
} ChapterCard;

static void heading(Ui *ui, const ChapterCard *card, Rect *room)
{
    Rect top = cut_top(room, 20);
    ui_bold_text(ui, top, 13, COLOR_ACCENT, ALIGN_CENTER,
                 journey_chapter_number(card->chapter).text);
    if (card->tally.stars)
        journey_stars(ui, cut_right(&top, journey_stars_width(ui, 13, card->tally)), 13,
                      card->tally);
    ui_heading_text(ui, cut_top(room, 46), 32, COLOR_TEXT, ALIGN_CENTER, pack_name(card->pack));
    cut_top(room, canvas_paragraph(ui->canvas, *room, ui_style(ui, 15, COLOR_TEXT, ALIGN_CENTER),
                                   translate(chapter_at(card->chapter)->idea)));
}

static void buttons(App *app, const ChapterCard *card, Rect row)
{
    Ui *ui = &app->ui;
    Rect map = cut_left(&row, row.w * 0.26), levels = cut_right(&row, map.w);
    Label go =
        card->index ? label(_("Continue at level %d"), card->index + 1) : label("%s", _("Begin"));
    if (ui_key_button(ui, inset(row, GAP, 0), ACTION_CONFIRM, ICON_PLAY, go.text, BUTTON_PRIMARY))
        app_do(app, ACTION_NEXT);
    if (ui_key_button(ui, levels, ACTION_CHOOSE_LEVEL, ICON_LEVELS, _("Levels"), BUTTON_PLAIN))
        app_do(app, ACTION_CHOOSE_LEVEL);
    action_button(app, map, ACTION_MAP, BUTTON_PLAIN);
}

static void card_frame(App *app, void *state)
{
    ChapterCard *card = state;
    Ui *ui = &app->ui;
    if (ui->input.moved || ui->input.pressed || ui->input.action)
        demonstration_play(&card->demonstration, app);
    Rect panel = centred(ui->screen, MIN(ui->screen.w - 2 * PADDING, WIDTH),
                         MIN(ui->screen.h - 2 * PADDING, HEIGHT));
    ui_panel(ui, panel);
    Rect room = inset(panel, MARGIN, MARGIN);
    heading(ui, card, &room);
    buttons(app, card, cut_bottom(&room, BUTTON_HEIGHT + 6));
    demonstration_draw(&card->demonstration, app, inset(room, 0, PADDING));
    journey_offer_music(app, panel, card->chapter);
}

static bool card_act(App *app, void *state, Action action)
{
    const ChapterCard *card = state;
    if (action == ACTION_NEXT)
        app_go_to_level(app, ROUTE_PLAY, card->pack, card->index);
    else if (action == ACTION_CHOOSE_LEVEL)
        app_go_to_level(app, ROUTE_LEVELS, card->pack, card->index);
    else if (action == ACTION_MAP)
        app_go(app, (Route){.kind = ROUTE_MAP, .pack = card->pack});
    else if (action == ACTION_PREVIOUS)
        app_close_screen(app);
    else
        return false;
    return true;
}

static void card_refresh(App *app, void *state)
{
    ChapterCard *card = state;
    card->index = campaign_last_index(app->progress, card->pack);
    card->tally = tally_of_pack(card->pack, app->progress);
    demonstration_play(&card->demonstration, app);
}

static Label card_title(void *state)
{
    const ChapterCard *card = state;
    return label("%s: %s", journey_chapter_number(card->chapter).text, pack_name(card->pack));
}

static const ScreenType card_screen = {
    .frame = card_frame, .refresh = card_refresh, .act = card_act, .title = card_title};

void chapter_open(App *app, const Route *route)
{
    Pack *pack = campaign_chapter_pack(&app->library, route->index);
    if (!pack) {
        notify(app, NOTICE_PROBLEM,
               _("Chapter %d is missing or damaged. Install Boxman again to mend it."),
               route->index + 1);
        return;
    }
    ChapterCard *card = NEW(ChapterCard);
    *card = (ChapterCard){.chapter = route->index,
                          .pack = pack,
                          .demonstration = {.example = &chapter_at(route->index)->example}};
    app_open_screen(app, &card_screen, card)->world = chapter_at(card->chapter)->world;
}
