#include "ui/parts/journey.h"

#include "ui/shell/preferences.h"

static const double star_room = 1.5; /* times the size of the text */

Label journey_chapter_number(int chapter)
{
    if (chapter == SECRET_CHAPTER)
        return label("%s", _("Secret"));
    return label(_("Chapter %d"), chapter + 1);
}

const char *journey_chapter_name(const CampaignTally *tally, int chapter)
{
    return tally->packs[chapter] ? pack_name(tally->packs[chapter]) : _("It cannot be opened.");
}

static Label stars_text(StarTally tally)
{
    return label("%d / %d", tally.stars, tally.most_stars);
}

double journey_stars_width(Ui *ui, double size, StarTally tally)
{
    TextStyle style = ui_bold(ui, size, COLOR_TEXT, ALIGN_LEFT);
    return size * star_room + canvas_text_width(ui->canvas, style, stars_text(tally).text) + 2;
}

void journey_stars(Ui *ui, Rect rect, double size, StarTally tally)
{
    rect = centred(rect, journey_stars_width(ui, size, tally), rect.h);
    Rect star = cut_left(&rect, size * star_room);
    star.w = size * 1.2;
    canvas_icon(ui->canvas, ICON_STAR, star, star.w,
                ui->colors[tally.stars ? COLOR_ACCENT : COLOR_MUTED]);
    ui_bold_text(ui, rect, size, tally.stars ? COLOR_TEXT : COLOR_MUTED, ALIGN_LEFT,
                 stars_text(tally).text);
}

void journey_offer_music(App *app, Rect panel, int chapter)
{
    if (chapter > 0 || app_setting(app, SETTING_MUSIC))
        return;
    Ui *ui = &app->ui;
    const char *text = _("Turn music on");
    Rect corner = inset(panel, 12, 12);
    corner.h = 28;
    if (ui_button(ui, cut_left(&corner, ui_button_width(ui, ICON_NONE, text)), ICON_NONE, text,
                  BUTTON_PLAIN)) {
        preferences_set(app, SETTING_MUSIC, true);
        ui->focus = 0; /* the button goes */
    }
}

void journey_keeper(App *app, Rect cell, SokDirection facing, Pose pose)
{
    if (app->canvas.dry)
        return;
    SDL_Rect room = canvas_pixels(&app->canvas, cell);
    int size = MAX(skin_tile_size(app->skin, (int)(cell.w * app->canvas.scale)), 1);
    tiles_use(app->tiles, (Target){.renderer = app->window.renderer, .clock = &app->motion.clock},
              size);
    Figure figure = figure_of_player(app->skin, facing, pose, false);
    figure.x = room.x + (room.w - size) / 2;
    figure.y = room.y + room.h - size;
    tiles_draw_figure(app->tiles, &figure);
}
