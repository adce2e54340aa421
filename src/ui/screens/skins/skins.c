#include "ui/screens/skins/skins.h"

#include "base/paths.h"
#include "play/campaign/chapters.h"
#include "render/board/backdrop.h"
#include "render/board/board.h"
#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "skin/manage/skin_install.h"
#include "ui/kit/list.h"
#include "ui/parts/page.h"
#include "ui/parts/picker.h"
#include "ui/screens/skins/skin_menu.h"
#include "ui/shell/current_skin.h"

static const char sample[] = "#######\n#  .  #\n# @$ *#\n#  #  #\n#######\n";
static const double watch_interval = 0.5;

typedef struct {
    char *id;
    Skin *skin; /* loaded while it is in view, or near */
    bool tried;
    bool is_worlds; /* it stands for all of them, and shows the first */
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

static bool is_worn(const App *app, const Exhibit *exhibit)
{
    if (exhibit->is_worlds || app->wears_worlds)
        return exhibit->is_worlds == app->wears_worlds;
    return string_equals_nocase(exhibit->id, app->skin->id);
}

static void hang(Gallery *gallery, const char *id)
{
    ARRAY_PUSH(&gallery->exhibits, (Exhibit){.id = string_copy(id)});
}

/* The single worlds come last, or they would bury the player's own skins. */
static void hang_exhibits(App *app, Gallery *gallery)
{
    gallery_close(app, gallery);
    hang(gallery, chapter_world_for(NULL));
    gallery->exhibits.items[0].is_worlds = true;
    Strings ids = skin_list();
    for (int worlds = 0; worlds <= 1; worlds++)
        for (int i = 0; i < ids.count; i++)
            if (slice_starts_with_nocase(slice_of(ids.items[i]), "world-") == worlds)
                hang(gallery, ids.items[i]);
    strings_free(&ids);
    int current = 0;
    while (current < gallery->exhibits.count && !is_worn(app, &gallery->exhibits.items[current]))
        current++;
    if (current == gallery->exhibits.count)
        hang(gallery, app->skin->id);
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
    *exhibit = (Exhibit){.id = exhibit->id, .is_worlds = exhibit->is_worlds};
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
        break; /* one to a frame, so that scrolling never waits for a whole page */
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
    SDL_Surface *image =
        board_image(tiles, &position, board_fit(tiles, &position.grid, preview->room, 0).tile,
                    SOK_RIGHT, false);
    tiles_free(tiles);
    sok_position_free(&position);
    return image;
}

static SDL_Surface *draw_scenery(void *context)
{
    const Preview *preview = context;
    SDL_Surface *image = pixels_new(preview->room.w, preview->room.h);
    backdrop_paint(preview->skin, image);
    return image;
}

static void draw_exhibit(App *app, Rect card, Exhibit *exhibit)
{
    Ui *ui = &app->ui;
    if (ui->canvas->dry)
        return;
    if (!exhibit->tried) {
        canvas_text(ui->canvas, card, ui_style(ui, 13, COLOR_MUTED, ALIGN_CENTER), exhibit->id);
        app_wake_at(app, app->now); /* for the tick that will load it */
        return;
    }
    const Skin *skin = exhibit->skin;
    card = inset(card, GAP, GAP);
    Rect caption = inset(cut_bottom(&card, 42), 4, 0);
    cut_top(&caption, 6);
    bool troubled = !skin || skin->problems.count;
    if (is_worn(app, exhibit))
        canvas_icon(ui->canvas, ICON_CHECK, cut_right(&caption, 24), 22, ui->colors[COLOR_GOOD]);
    if (troubled)
        canvas_icon(ui->canvas, ICON_WARNING, cut_right(&caption, 24), 18, ui->colors[COLOR_BAD]);
    const char *name = skin ? translate(skin->name) : exhibit->id;
    const char *detail = skin ? translate(string_or(skin->author, "")) : _("It cannot be opened.");
    canvas_text(ui->canvas, cut_top(&caption, 19), ui_bold(ui, 14, COLOR_TEXT, ALIGN_LEFT),
                exhibit->is_worlds ? _("All the worlds") : name);
    canvas_text(ui->canvas, caption, ui_style(ui, 12, COLOR_MUTED, ALIGN_LEFT),
                exhibit->is_worlds ? _("Each chapter has its own.") : detail);
    if (!skin)
        return;
    canvas_fill(ui->canvas, card, 6, skin->colors[COLOR_BACKGROUND]);
    Rect scene = inset(card, 2, 2);
    if (picture_exists(skin_picture(skin, SPRITE_BACKDROP)))
        canvas_image(ui->canvas, ~(string_hash(exhibit->id) ^ skin->stamp), scene, draw_scenery,
                     &(Preview){.skin = skin, .room = canvas_pixels(ui->canvas, scene)});
    card = inset(card, 6, 6);
    canvas_image(ui->canvas, string_hash(exhibit->id) ^ skin->stamp, card, draw_preview,
                 &(Preview){skin, canvas_pixels(ui->canvas, card)});
}

/* A zipped skin is somebody's finished work. A folder or a sheet may be meant for cutting up. */
static void open_pictures(App *app, const char *path)
{
    if (string_equals_nocase(path_extension(path), ".zip") &&
        skin_tell_contents(path) == CONTENTS_SKIN)
        current_skin_install(app, path);
    else
        app_go(app, (Route){.kind = ROUTE_WORKSHOP, .text = path});
}

/* It may have scrolled out of view, or not yet have had its turn to load. */
static const char *name_of(Exhibit *exhibit)
{
    if (!exhibit->tried)
        load(exhibit);
    return exhibit->skin ? translate(exhibit->skin->name) : exhibit->id;
}

static void exhibit_cards(App *app, Gallery *gallery, Rect area)
{
    enum { NARROWEST_CARD = 200, MOST_COLUMNS = 4, CAPTION = 46 };
    List *list = &gallery->list;
    int count = gallery->exhibits.count;
    int columns =
        count <= MOST_COLUMNS ? 2 : CLAMP((int)(area.w / NARROWEST_CARD), 2, MOST_COLUMNS);
    /* Part of a third row shows that there is more below. */
    double rows = count > 2 * columns ? 2.3 : 2;
    list_begin(&app->ui, list, area, count, columns,
               MIN(area.h / rows, area.w / columns * 0.7 + CAPTION));
    for (int i = list->first; i < list->end; i++)
        draw_exhibit(app, list_item(&app->ui, list, i), &gallery->exhibits.items[i]);
    if (!list_end(&app->ui, list))
        return;
    const Exhibit *chosen = &gallery->exhibits.items[list->selected];
    current_skin_choose(app, chosen->is_worlds ? NULL : chosen->id);
}

static void gallery_frame(App *app, void *state)
{
    Gallery *gallery = state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    body = centred(body, MIN(body.w - 2 * GAP, 1200), body.h - GAP);
    Rect footer = inset(cut_bottom(&body, BUTTON_HEIGHT + 12), 4, 6);
    exhibit_cards(app, gallery, body);
    if (ui_button_from_right(ui, &bar, ICON_PENCIL, _("Make my own"), BUTTON_PRIMARY))
        skin_menu_make_own(app);
    Exhibit *chosen = &gallery->exhibits.items[gallery->list.selected];
    if (ui_button_from_right(ui, &footer, ICON_MENU, _("More…"), BUTTON_PLAIN))
        skin_menu_open(app, chosen->id, name_of(chosen));
    if (ui_take(ui, ACTION_DELETE))
        skin_menu_ask_to_delete(app, chosen->id, name_of(chosen));
    if (ui_button_from_right(ui, &bar, ICON_FOLDER, _("From pictures…"), BUTTON_PLAIN))
        picker_open(app, _("Choose a picture, folder or zip"), PICK_ART, open_pictures);
    canvas_fill(ui->canvas, footer, ROUNDING,
                ui->colors[COLOR_PANEL]); /* a backdrop may be bright */
    canvas_text(ui->canvas, inset(footer, 12, 0), ui_style(ui, 13, COLOR_MUTED, ALIGN_LEFT),
                _("Drop a skin, a tile sheet or a pack of pictures on the window."));
    page_title(app, bar, _("Skins"));
}

/* A screen above may have changed the shelf. */
static void gallery_refresh(App *app, void *state)
{
    Gallery *gallery = state;
    gallery->checked_at = 0;
    watch_files(app, gallery);
}

static const ScreenType gallery_screen = {.context = IN_MENU,
                                          .notice_floor = BUTTON_HEIGHT + 2 * GAP,
                                          .frame = gallery_frame,
                                          .refresh = gallery_refresh,
                                          .tick = gallery_tick,
                                          .close = gallery_close};

void skins_open(App *app)
{
    if (app_find_screen(app, &gallery_screen))
        return;
    Gallery *gallery = NEW(Gallery);
    gallery_tick(app, gallery);
    app_open_screen(app, &gallery_screen, gallery);
}
