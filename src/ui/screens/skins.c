#include "ui/screens/skins.h"

#include "base/paths.h"
#include "render/board.h"
#include "render/skin_load.h"
#include "render/skin_shelf.h"
#include "ui/kit/list.h"
#include "ui/parts/page.h"
#include "ui/shell/current_skin.h"

static const char sample[] = "#######\n#  .  #\n# @$ *#\n#  #  #\n#######\n";
static const double watch_interval = 0.5;

typedef struct {
    char *id;
    Skin *skin; /* loaded while it is in view, or near */
    bool tried;
} Exhibit;

typedef struct {
    ARRAY(Exhibit) exhibits;
    List list;
    uint64_t shelf_stamp;
    double checked_at;
} Gallery;

static void gallery_close(App *app, void *state)
{
    (void)app;
    Gallery *gallery = state;
    for (int i = 0; i < gallery->exhibits.count; i++) {
        skin_free(gallery->exhibits.items[i].skin);
        free(gallery->exhibits.items[i].id);
    }
    ARRAY_FREE(&gallery->exhibits);
}

static void hang_exhibits(App *app, Gallery *gallery)
{
    gallery_close(app, gallery);
    Strings ids = skin_list();
    int current = 0;
    while (current < ids.count && !string_equals_nocase(ids.items[current], app->skin->id))
        current++;
    if (current == ids.count)
        ARRAY_PUSH(&ids, string_copy(app->skin->id));
    for (int i = 0; i < ids.count; i++)
        ARRAY_PUSH(&gallery->exhibits, (Exhibit){.id = ids.items[i]});
    ARRAY_FREE(&ids);
    gallery->list.selected = current;
    gallery->list.reveal = true;
    app_redraw(app);
}

static void load(Exhibit *exhibit)
{
    exhibit->skin = skin_load(exhibit->id, NULL, NULL);
    exhibit->tried = true;
    if (exhibit->skin)
        skin_trim_to_preview(exhibit->skin);
}

static void unload(Exhibit *exhibit)
{
    skin_free(exhibit->skin);
    *exhibit = (Exhibit){.id = exhibit->id};
}

/* A few beyond the view are kept, so that scrolling back a row reads nothing. */
static void unload_distant(Gallery *gallery)
{
    enum { KEPT_EACH_SIDE = 4 };
    for (int i = 0; i < gallery->exhibits.count; i++)
        if (i < gallery->list.first - KEPT_EACH_SIDE || i >= gallery->list.end + KEPT_EACH_SIDE)
            unload(&gallery->exhibits.items[i]);
}

static void watch_files(App *app, Gallery *gallery)
{
    if (app->now < gallery->checked_at + watch_interval * 0.9)
        return;
    gallery->checked_at = app->now;
    char *shelf = path_user_data("skins");
    uint64_t stamp = system_file_info(shelf).stamp;
    free(shelf);
    if (stamp != gallery->shelf_stamp || !gallery->exhibits.count)
        hang_exhibits(app, gallery);
    gallery->shelf_stamp = stamp;
    for (int i = 0; i < gallery->exhibits.count; i++) {
        Exhibit *exhibit = &gallery->exhibits.items[i];
        if (!exhibit->skin || !skin_changed(exhibit->skin))
            continue;
        unload(exhibit);
        app_redraw(app);
    }
}

static void gallery_tick(App *app, void *state)
{
    Gallery *gallery = state;
    watch_files(app, gallery);
    unload_distant(gallery);
    for (int i = 0; i < MIN(gallery->list.end, gallery->exhibits.count); i++) {
        if (i < gallery->list.first || gallery->exhibits.items[i].tried)
            continue;
        load(&gallery->exhibits.items[i]);
        app_redraw(app);
    }
}

typedef struct {
    const Skin *skin;
    SDL_Rect room;
} Preview;

static SDL_Surface *draw_preview(void *context)
{
    const Preview *preview = context;
    SokPosition position = sok_position_from_text(sample);
    Tiles *tiles = tiles_new(preview->skin);
    SDL_Surface *image = board_image(
        tiles, &position, board_fit(preview->skin, &position.grid, preview->room, 0).tile,
        SOK_RIGHT, false);
    tiles_free(tiles);
    sok_position_free(&position);
    return image;
}

static void draw_exhibit(App *app, Rect card, Exhibit *exhibit)
{
    Ui *ui = &app->ui;
    if (ui->canvas->dry)
        return;
    if (!exhibit->tried) {
        app_wake_at(app, app->now); /* for the tick that will load it */
        return;
    }
    const Skin *skin = exhibit->skin;
    card = inset(card, GAP, GAP);
    Rect caption = inset(cut_bottom(&card, 42), 4, 0);
    cut_top(&caption, 6);
    bool troubled = !skin || skin->problems.count;
    if (string_equals_nocase(exhibit->id, app->skin->id))
        canvas_icon(ui->canvas, ICON_CHECK, cut_right(&caption, 24), 22, ui->colors[COLOR_GOOD]);
    if (troubled)
        canvas_icon(ui->canvas, ICON_WARNING, cut_right(&caption, 24), 18, ui->colors[COLOR_BAD]);
    canvas_text(ui->canvas, cut_top(&caption, 19), ui_bold(ui, 14, COLOR_TEXT, ALIGN_LEFT),
                skin ? translate(skin->name) : exhibit->id);
    canvas_text(ui->canvas, caption, ui_style(ui, 12, COLOR_MUTED, ALIGN_LEFT),
                skin ? translate(string_or(skin->author, "")) : _("It cannot be opened."));
    if (!skin)
        return;
    canvas_fill(ui->canvas, card, 6, skin->colors[COLOR_BACKGROUND]);
    card = inset(card, 6, 6);
    canvas_image(ui->canvas, string_hash(exhibit->id) ^ skin->stamp, card, draw_preview,
                 &(Preview){skin, canvas_pixels(ui->canvas, card)});
}

static void open_folder(const char *folder)
{
    char *url = system_file_url(folder);
    SDL_OpenURL(url);
    free(url);
}

static void make_own(App *app)
{
    char *shelf = path_user_data("skins"), *folder = path_unused(shelf, "my-skin", "");
    Error error;
    if (!skin_export(app->skin, folder, &error)) {
        notice_problem(&app->notices, error.message);
    } else if (current_skin_choose(app, path_name(folder))) {
        open_folder(folder);
        notice_lasting(
            &app->notices,
            label(_("Your skin is in %s. Save a picture there and it shows at once."), folder)
                .text);
    }
    free(folder);
    free(shelf);
}

static void gallery_frame(App *app, void *state)
{
    Gallery *gallery = state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    canvas_text(ui->canvas, cut_bottom(&body, 34), ui_style(ui, 13, COLOR_MUTED, ALIGN_CENTER),
                _("Drop a folder, a zip or a skin sheet on the window to install it."));
    body = centred(body, MIN(body.w - 2 * GAP, 1200), body.h - GAP);
    int columns = gallery->exhibits.count <= 4 ? 2 : MAX((int)(body.w / 280), 2);
    list_begin(ui, &gallery->list, body, gallery->exhibits.count, columns, MIN(body.h / 2, 300));
    for (int i = gallery->list.first; i < gallery->list.end; i++)
        draw_exhibit(app, list_item(ui, &gallery->list, i), &gallery->exhibits.items[i]);
    if (list_end(ui, &gallery->list))
        current_skin_choose(app, gallery->exhibits.items[gallery->list.selected].id);
    if (ui_button_from_right(ui, &bar, ICON_PENCIL, _("Make my own"), BUTTON_PRIMARY))
        make_own(app);
    page_title(app, bar, _("Skins"));
}

static const ScreenType gallery_screen = {
    .context = IN_MENU, .frame = gallery_frame, .tick = gallery_tick, .close = gallery_close};

void skins_open(App *app)
{
    if (app_find_screen(app, &gallery_screen))
        return;
    Gallery *gallery = NEW(Gallery);
    gallery_tick(app, gallery);
    app_open_screen(app, &gallery_screen, gallery);
}
