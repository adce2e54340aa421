#include "ui/screens/skins/skins.h"

#include "play/campaign/rewards.h"
#include "render/board/backdrop.h"
#include "render/board/board.h"
#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "skin/manage/skin_install.h"
#include "ui/kit/list.h"
#include "ui/parts/page.h"
#include "ui/parts/picker.h"
#include "ui/screens/skins/outfit_row.h"
#include "ui/screens/skins/skin_menu.h"
#include "ui/shell/current_skin.h"

static const char sample[] = "#######\n#  .  #\n# @$ *#\n#  #  #\n#######\n";
static const double watch_interval = 0.5;

typedef struct {
    char *id;
    Skin *skin; /* loaded while it is in view, or near */
    bool tried;
    bool is_worlds; /* it stands for all of them, and shows the first */
} GalleryCard;

typedef struct {
    ARRAY(GalleryCard) cards;
    List list;
    OutfitRow outfits;
    uint64_t shelf_stamp;
    double checked_at;
} Gallery;

static void free_cards(Gallery *gallery)
{
    for (int i = 0; i < gallery->cards.count; i++) {
        skin_free(gallery->cards.items[i].skin);
        free(gallery->cards.items[i].id);
    }
    ARRAY_FREE(&gallery->cards);
}

static void gallery_clear(void *state)
{
    Gallery *gallery = state;
    free_cards(gallery);
    outfit_row_free(&gallery->outfits);
}

static bool is_in_use(const App *app, const GalleryCard *entry)
{
    if (entry->is_worlds || app->wears_worlds)
        return entry->is_worlds == app->wears_worlds;
    return string_equals_nocase(entry->id, app->skin->id);
}

static void add_card(Gallery *gallery, const char *id)
{
    ARRAY_PUSH(&gallery->cards, (GalleryCard){.id = string_copy(id)});
}

static bool is_still_secret(const Gallery *gallery, const char *id)
{
    return gallery->outfits.stars < SECRET_STARS &&
           string_equals(id, chapter_at(SECRET_CHAPTER)->world);
}

/* The single worlds come last, or they would bury the player's own skins. */
static void list_skins(App *app, Gallery *gallery)
{
    free_cards(gallery);
    add_card(gallery, chapter_world_for(NULL));
    gallery->cards.items[0].is_worlds = true;
    Strings ids = skin_list();
    for (int worlds = 0; worlds <= 1; worlds++)
        for (int i = 0; i < ids.count; i++)
            if (slice_starts_with_nocase(slice_of(ids.items[i]), "world-") == worlds &&
                !is_still_secret(gallery, ids.items[i]))
                add_card(gallery, ids.items[i]);
    strings_free(&ids);
    int current = 0;
    while (current < gallery->cards.count && !is_in_use(app, &gallery->cards.items[current]))
        current++;
    if (current == gallery->cards.count)
        add_card(gallery, app->skin->id);
    gallery->list.selected = current;
    gallery->list.reveal = true;
    app_redraw(app);
}

static void load(GalleryCard *entry)
{
    entry->skin = skin_load(entry->id, NULL, NULL);
    entry->tried = true;
    if (entry->skin)
        skin_trim_to_preview(entry->skin);
}

static void unload(GalleryCard *entry)
{
    skin_free(entry->skin);
    *entry = (GalleryCard){.id = entry->id, .is_worlds = entry->is_worlds};
}

/* A few beyond the view are kept, so that scrolling back a row reads nothing. */
static void unload_distant(Gallery *gallery)
{
    enum { KEPT_EACH_SIDE = 4 };
    for (int i = 0; i < gallery->cards.count; i++)
        if (i < gallery->list.first - KEPT_EACH_SIDE || i >= gallery->list.end + KEPT_EACH_SIDE)
            unload(&gallery->cards.items[i]);
}

static void watch_files(App *app, Gallery *gallery)
{
    if (app->now < gallery->checked_at + watch_interval * 0.9)
        return;
    gallery->checked_at = app->now;
    char *shelf = path_user_data("skins");
    uint64_t stamp = system_file_info(shelf).stamp;
    free(shelf);
    if (stamp != gallery->shelf_stamp || !gallery->cards.count)
        list_skins(app, gallery);
    gallery->shelf_stamp = stamp;
    for (int i = 0; i < gallery->cards.count; i++) {
        GalleryCard *entry = &gallery->cards.items[i];
        if (!entry->skin || !skin_changed(entry->skin))
            continue;
        unload(entry);
        app_redraw(app);
    }
}

static void gallery_tick(App *app, void *state)
{
    Gallery *gallery = state;
    watch_files(app, gallery);
    unload_distant(gallery);
    for (int i = 0; i < MIN(gallery->list.end, gallery->cards.count); i++) {
        if (i < gallery->list.first || gallery->cards.items[i].tried)
            continue;
        load(&gallery->cards.items[i]);
        app_redraw(app);
        break; /* one to a frame, so that scrolling never waits for a whole page */
    }
}

typedef struct {
    const Skin *skin;
    SDL_Rect room;
} SkinPreview;

static SDL_Surface *draw_preview(void *context)
{
    const SkinPreview *preview = context;
    SokPosition position = sok_position_from_text(sample);
    Tiles *tiles = tiles_new(preview->skin);
    int tile = board_fit(tiles, &position.grid, preview->room, 0).tile;
    SDL_Surface *image =
        board_image(tiles, &position, tile, (PlayerMotion){.facing = SOK_RIGHT}, false);
    tiles_free(tiles);
    sok_position_free(&position);
    return image;
}

static void draw_card(App *app, Rect card, GalleryCard *entry)
{
    Ui *ui = &app->ui;
    if (ui->canvas->dry)
        return;
    if (!entry->tried) {
        ui_text(ui, card, 13, COLOR_MUTED, ALIGN_CENTER, entry->id);
        app_wake_at(app, app->now); /* for the tick that will load it */
        return;
    }
    const Skin *skin = entry->skin;
    card = inset(card, GAP, GAP);
    Rect caption = inset(cut_bottom(&card, 42), 4, 0);
    cut_top(&caption, 6);
    bool troubled = !skin || skin->problems.count;
    if (is_in_use(app, entry))
        canvas_icon(ui->canvas, ICON_CHECK, cut_right(&caption, 24), 22, ui->colors[COLOR_GOOD]);
    if (troubled)
        canvas_icon(ui->canvas, ICON_WARNING, cut_right(&caption, 24), 18, ui->colors[COLOR_BAD]);
    const char *name = skin ? translate(skin->name) : entry->id;
    const char *detail = skin ? translate(string_or(skin->author, "")) : _("It cannot be opened.");
    ui_bold_text(ui, cut_top(&caption, 19), 14, COLOR_TEXT, ALIGN_LEFT,
                 entry->is_worlds ? _("All the worlds") : name);
    ui_text(ui, caption, 12, COLOR_MUTED, ALIGN_LEFT,
            entry->is_worlds ? _("Each chapter has its own.") : detail);
    if (!skin)
        return;
    canvas_fill(ui->canvas, card, 6, skin->colors[COLOR_BACKGROUND]);
    Rect scene = inset(card, 2, 2);
    if (skin_has(skin, SPRITE_BACKDROP))
        backdrop_show(ui->canvas, ~(string_hash(entry->id) ^ skin->stamp), scene, skin);
    card = inset(card, 6, 6);
    canvas_image(ui->canvas, string_hash(entry->id) ^ skin->stamp, card, draw_preview,
                 &(SkinPreview){skin, canvas_pixels(ui->canvas, card)});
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
static const char *name_of(GalleryCard *entry)
{
    if (!entry->tried)
        load(entry);
    return entry->skin ? translate(entry->skin->name) : entry->id;
}

static void skin_cards(App *app, Gallery *gallery, Rect area)
{
    enum { NARROWEST_CARD = 200, MOST_COLUMNS = 4, CAPTION = 46 };
    List *list = &gallery->list;
    int count = gallery->cards.count;
    int columns =
        count <= MOST_COLUMNS ? 2 : CLAMP((int)(area.w / NARROWEST_CARD), 2, MOST_COLUMNS);
    /* Part of a third row shows that there is more below. */
    double rows = count > 2 * columns ? 2.3 : 2;
    list_begin(&app->ui, list, area, count, columns,
               MIN(area.h / rows, area.w / columns * 0.7 + CAPTION));
    for (int i = list->first; i < list->end; i++)
        draw_card(app, list_item(&app->ui, list, i), &gallery->cards.items[i]);
    if (!list_end(&app->ui, list))
        return;
    const GalleryCard *chosen = &gallery->cards.items[list->selected];
    current_skin_choose(app, chosen->is_worlds ? NULL : chosen->id);
}

static void gallery_frame(App *app, void *state)
{
    Gallery *gallery = state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    body = centred(body, MIN(body.w - 2 * GAP, 1200), body.h - GAP);
    Rect footer = inset(cut_bottom(&body, BUTTON_HEIGHT + 12), 4, 6);
    Rect outfits = cut_top(&body, CLAMP(body.h / 7, 68, 92));
    skin_cards(app, gallery, body);
    if (ui_button_from_right(ui, &bar, ICON_PENCIL, _("Make my own"), BUTTON_PRIMARY))
        skin_menu_make_own(app);
    GalleryCard *chosen = &gallery->cards.items[gallery->list.selected];
    if (ui_button_from_right(ui, &footer, ICON_MENU, _("More…"), BUTTON_PLAIN))
        skin_menu_open(app, chosen->id, name_of(chosen));
    if (ui_take(ui, ACTION_DELETE))
        skin_menu_ask_to_delete(app, chosen->id, name_of(chosen));
    if (ui_button_from_right(ui, &bar, ICON_FOLDER, _("From pictures…"), BUTTON_PLAIN))
        picker_open(app, _("Choose a picture, folder or zip"), PICK_ART, open_pictures);
    outfit_row(app, &gallery->outfits, outfits);
    canvas_fill(ui->canvas, footer, ROUNDING,
                ui->colors[COLOR_PANEL]); /* a backdrop may be bright */
    ui_text(ui, inset(footer, 12, 0), 13, COLOR_MUTED, ALIGN_LEFT,
            _("Drop a skin, a tile sheet or a pack of pictures on the window."));
    page_title(app, bar, _("Skins"));
}

/* A screen above may have changed the shelf. */
static void gallery_refresh(App *app, void *state)
{
    Gallery *gallery = state;
    gallery->checked_at = 0;
    outfit_row_refresh(app, &gallery->outfits);
    watch_files(app, gallery);
}

static const ScreenType gallery_screen = {.notice_floor = BUTTON_HEIGHT + 2 * GAP,
                                          .frame = gallery_frame,
                                          .refresh = gallery_refresh,
                                          .tick = gallery_tick,
                                          .clear = gallery_clear};

void skins_open(App *app)
{
    if (app_find_screen(app, &gallery_screen))
        return;
    Gallery *gallery = NEW(Gallery);
    outfit_row_refresh(app, &gallery->outfits);
    gallery_tick(app, gallery);
    app_open_screen(app, &gallery_screen, gallery);
}
