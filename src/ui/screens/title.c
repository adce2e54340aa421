#include "ui/screens/title.h"

#include "profile/places.h"
#include "ui/parts/page.h"
#include "ui/parts/thumbnail.h"

enum { WIDTH = 780, HEIGHT = 540, MENU_WIDTH = 230, EXTRAS_HEIGHT = 66 };

static const char emblem[] = "  #####\n###   #\n#  $  ##\n# #@$. #\n# *  . #\n########\n";

typedef struct {
    Place place;

} Title;

static Label place_name(const Place *place)
{
    const char *pack = string_or(place->title, "");
    bool ships = slice_starts_with(slice_of(place->pack), SHIPPED_PREFIX);
    return label("%.200s %d", ships ? translate(pack) : pack, place->index + 1);
}

static void draw_name(App *app, Rect rect)
{
    Ui *ui = &app->ui;
    Rect line = cut_top(&rect, 60);
    TextStyle style = ui_bold(ui, 50, COLOR_ACCENT, ALIGN_LEFT);
    canvas_text(ui->canvas, cut_left(&line, canvas_text_width(ui->canvas, style, "Box")), style,
                "Box");
    canvas_text(ui->canvas, line, ui_bold(ui, 50, COLOR_TEXT, ALIGN_LEFT), "man");
    canvas_text(ui->canvas, inset(cut_top(&rect, 22), 3, 0),
                ui_style(ui, 14, COLOR_MUTED, ALIGN_LEFT), _("Every box has its place."));
}

static void extra_button(App *app, Rect rect, Action action)
{
    Ui *ui = &app->ui;
    if (ui_button(ui, rect, ICON_NONE, NULL, BUTTON_QUIET))
        app_do(app, action);
    rect = inset(rect, 3, 6);
    canvas_icon(ui->canvas, action_info(action)->icon, cut_top(&rect, 32), 24,
                ui->colors[COLOR_ACCENT]);
    canvas_text(ui->canvas, rect, ui_style(ui, 13, COLOR_TEXT, ALIGN_CENTER), action_label(action));
}

static void title_frame(App *app, void *state)
{
    static const Action menu[] = {ACTION_CHOOSE_LEVEL, ACTION_HELP, ACTION_QUIT};
    static const Action extras[] = {ACTION_DAILY,     ACTION_ENDLESS, ACTION_ARCADE,
                                    ACTION_NEW_LEVEL, ACTION_SKINS,   ACTION_SETTINGS};
    Title *title = state;
    Ui *ui = &app->ui;
    const Place *place = &title->place;
    Rect body = centred(ui->screen, MIN(ui->screen.w - 56, WIDTH), MIN(ui->screen.h - 44, HEIGHT));
    Rect shelf = cut_bottom(&body, EXTRAS_HEIGHT + 12);
    cut_bottom(&body, 20);
    Rect column = centred(cut_left(&body, MENU_WIDTH), MENU_WIDTH, 314);
    draw_name(app, next_row(&column, 102));
    if (ui_button(ui, next_row(&column, 48), ICON_PLAY, place->board ? _("Continue") : _("Play"),
                  BUTTON_PRIMARY | BUTTON_LEFT))
        app_go(app, (Route){.kind = ROUTE_RESUME});
    for (int i = 0; i < COUNT_OF(menu); i++)
        action_button(app, next_row(&column, 44), menu[i], BUTTON_LEFT);

    cut_left(&body, 44);
    body = centred(body, body.w, MIN(body.h, 370));
    if (place->board)
        canvas_text(ui->canvas, cut_bottom(&body, 30), ui_style(ui, 13, COLOR_MUTED, ALIGN_CENTER),
                    place_name(place).text);
    thumbnail_draw(app, body, string_or(place->board, emblem));

    canvas_fill(ui->canvas, shelf, 14, ui->colors[COLOR_PANEL]);
    for (int i = 0; i < COUNT_OF(extras); i++)
        extra_button(app, column_of(inset(shelf, 6, 6), i, COUNT_OF(extras)), extras[i]);
}

static void title_refresh(App *app, void *state)
{
    Title *title = state;
    place_free(&title->place);
    title->place = place_load(app->progress, NULL);
}

static void title_close(App *app, void *state)
{
    (void)app;
    place_free(&((Title *)state)->place);
}

static const ScreenType title_screen = {
    .context = IN_MENU, .frame = title_frame, .refresh = title_refresh, .close = title_close};

void title_open(App *app)
{
    app_open_screen(app, &title_screen, NEW(Title));
}
