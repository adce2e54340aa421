#include "ui/screens/skins/outfit_row.h"

#include "play/campaign/tally.h"
#include "ui/parts/wardrobe.h"

static const char *const titles[] = {N_("Keeper"), N_("Gardener"), N_("Sailor"), N_("Explorer"),
                                     N_("Stargazer")};

static int worn(const App *app, const OutfitRow *row)
{
    int chosen = app_setting(app, SETTING_OUTFIT);
    return row->stars >= outfit_price(chosen) ? chosen : NO_OUTFIT;
}

void outfit_row_refresh(App *app, OutfitRow *row)
{
    row->stars = tally_of_campaign(&app->library, app->progress).whole.stars;
    row->list.selected = worn(app, row);
    for (int outfit = row->portraits.count; outfit < COUNT_OF(titles); outfit++)
        ARRAY_PUSH(&row->portraits, wardrobe_read_portrait(outfit));
}

void outfit_row_free(OutfitRow *row)
{
    strings_free(&row->portraits);
}

static void draw_card(App *app, const OutfitRow *row, Rect card, int outfit)
{
    Ui *ui = &app->ui;
    bool is_earned = row->stars >= outfit_price(outfit);
    Rect inside = inset(card, 3, 4), frame = cut_left(&inside, MIN(inside.h, inside.w * 0.4));
    wardrobe_draw_portrait(ui, frame, row->portraits.items[outfit]);
    if (!is_earned)
        canvas_fill(ui->canvas, card, ROUNDING, color_fade(ui->colors[COLOR_PANEL], 0.65));

    bool is_worn = app->wears_worlds && outfit == worn(app, row);
    Rect words = centred(inside, inside.w - 6, is_earned && !is_worn ? 20 : 40);
    ui_bold_text(ui, cut_top(&words, 20), 13, is_earned ? COLOR_TEXT : COLOR_MUTED, ALIGN_LEFT,
                 translate(titles[outfit]));
    if (is_worn)
        canvas_icon(ui->canvas, ICON_CHECK, cut_left(&words, 18), 20, ui->colors[COLOR_GOOD]);
    if (is_earned)
        return;
    canvas_icon(ui->canvas, ICON_STAR, cut_left(&words, 16), 16, ui->colors[COLOR_ACCENT]);
    ui_text(ui, inset(words, 3, 0), 13, COLOR_TEXT, ALIGN_LEFT,
            label("%d", outfit_price(outfit)).text);
}

static void choose(App *app, const OutfitRow *row, int outfit)
{
    if (row->stars < outfit_price(outfit)) {
        notify(app, NOTICE_NEWS, _("This outfit comes with %d stars of the journey. You have %d."),
               outfit_price(outfit), row->stars);
        return;
    }
    wardrobe_wear(app, outfit);
}

void outfit_row(App *app, OutfitRow *row, Rect area)
{
    List *list = &row->list;
    list_begin(&app->ui, list, area, COUNT_OF(titles), COUNT_OF(titles), area.h);
    for (int i = list->first; i < list->end; i++)
        draw_card(app, row, list_item(&app->ui, list, i), i);
    if (list_end(&app->ui, list))
        choose(app, row, list->selected);
}
