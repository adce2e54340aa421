#include "ui/screens/arcade_menu.h"

#include "base/paths.h"
#include "profile/library/scenes.h"
#include "profile/progress/scores.h"
#include "skin/load/skin_load.h"
#include "ui/arcade/beans_view.h"
#include "ui/arcade/snake_view.h"
#include "ui/kit/list.h"
#include "ui/parts/page.h"

#include <math.h>

enum { COLUMNS = 4 };

typedef struct {
    const ArcadeGame *game;
    char *path;
    Scene *scene;    /* NULL for Snake, and for a file that is no scene */
    Label score_key; /* of the high score, which depends on the choices */
    int high_score;
} GameCard;

typedef struct {
    ARRAY(GameCard) cards;
    List list;
    Skin *cellar; /* the world of Beans, while the menu wears that of Snake */
    Tiles *cellar_tiles;
} ArcadeMenu;

typedef struct {
    Tiles *tiles;
    const GameCard *card;
    SDL_Rect room;
} CardPicture;

static SDL_Surface *draw_preview(void *context)
{
    const CardPicture *preview = context;
    const ArcadeGame *game = preview->card->game;
    Round *round = game->start(preview->card->scene, true, 2);
    Placement placement = board_fit(preview->tiles, &round->grid, preview->room, 0);
    int above = (int)ceil(board_headroom(preview->tiles, &round->grid) * placement.tile);
    SDL_Surface *image =
        pixels_new(MIN(round->grid.width * placement.tile, preview->room.w),
                   MIN(above + round->grid.height * placement.tile, preview->room.h));
    placement = (Placement){.area = pixels_bounds(image), .y = above, .tile = placement.tile};
    board_draw_ground(preview->tiles, (Target){.surface = image}, &placement, &round->grid);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(image);
    Canvas canvas = canvas_new(renderer, NULL);
    game->draw(round, &(Stage){&canvas, preview->tiles, {.surface = image}, placement}, 1);
    canvas_free(&canvas);
    SDL_DestroyRenderer(renderer);
    game->end(round);
    return image;
}

static void draw_card(App *app, Rect rect, const GameCard *card, Tiles *tiles)
{
    Ui *ui = &app->ui;
    if (ui->canvas->dry)
        return;
    bool broken = card->path && !card->scene;
    rect = inset(rect, GAP, 7);
    Rect detail = cut_bottom(&rect, 16), name = cut_bottom(&rect, 20);
    Label title = !card->path
                      ? label("%s", translate(card->game->name))
                      : label("%s · %s", translate(card->game->name),
                              card->scene ? translate(card->scene->name) : path_name(card->path));
    ui_bold_text(ui, name, 12, broken ? COLOR_MUTED : COLOR_TEXT, ALIGN_CENTER, title.text);
    if (card->high_score)
        ui_bold_text(ui, detail, 11, COLOR_ACCENT, ALIGN_CENTER,
                     label(_("High score %d"), card->high_score).text);
    else
        ui_text(ui, detail, 11, COLOR_MUTED, ALIGN_CENTER,
                broken ? _("Cannot be played") : _("No score yet"));
    if (broken)
        canvas_icon(ui->canvas, ICON_WARNING, rect, 28, ui->colors[COLOR_MUTED]);
    else
        canvas_image(ui->canvas, string_hash(card->scene ? card->scene->rows : card->game->name),
                     inset(rect, 0, 2), draw_preview,
                     &(CardPicture){tiles, card, canvas_pixels(ui->canvas, inset(rect, 0, 2))});
}

static void menu_frame(App *app, void *state)
{
    static const char *const speeds[] = {N_("Classic"), N_("Lively"), N_("Fast")},
                             *const monsters[] = {N_("Wander"), N_("Chase")},
                             *const fields[] = {"30 × 30", "15 × 15"};
    ArcadeMenu *menu = state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body),
         choices = inset(cut_bottom(&body, 58), 12, 10);
    body = inset(body, 8, 4);
    list_begin(ui, &menu->list, body, menu->cards.count, COLUMNS,
               MIN(body.w / COLUMNS + 26, body.h / 2));
    for (int i = menu->list.first; i < menu->list.end; i++) {
        const GameCard *card = &menu->cards.items[i];
        bool in_cellar = app->wears_worlds && menu->cellar && card->game == &beans_game;
        draw_card(app, list_item(ui, &menu->list, i), card,
                  in_cellar ? menu->cellar_tiles : app->tiles);
    }
    if (list_end(ui, &menu->list)) {
        const char *path = menu->cards.items[menu->list.selected].path;
        app_go(app, (Route){.kind = ROUTE_ARCADE, .text = path});
    }
    setting_chooser(app, column_of(choices, 0, 3), SETTING_ARCADE_SPEED, _("Speed"), speeds);
    setting_chooser(app, column_of(choices, 1, 3), SETTING_MONSTERS_CHASE, _("Monsters"), monsters);
    setting_chooser(app, column_of(choices, 2, 3), SETTING_SMALL_FIELD, _("Snake"), fields);
    page_title(app, bar, action_label(ACTION_ARCADE));
}

static void read_scores(App *app, ArcadeMenu *menu, bool all)
{
    for (int i = 0; i < menu->cards.count; i++) {
        GameCard *card = &menu->cards.items[i];
        Label key = arcade_score_key(&app->settings, card->game, card->scene);
        if (all || !string_equals(key.text, card->score_key.text))
            card->high_score = high_score(app->progress, key.text);
        card->score_key = key;
    }
}

static void menu_refresh(App *app, void *state)
{
    ArcadeMenu *menu = state;
    read_scores(app, menu, true);
    if (menu->cellar || !app->wears_worlds)
        return;
    menu->cellar = skin_load_stack(beans_game.world, &app->skins, NULL, NULL);
    if (!menu->cellar)
        return;
    /* It is the largest picture, and no card shows it. */
    ARRAY_FREE_EACH(&menu->cellar->sprites[SPRITE_BACKDROP].variants, animation_free);
    menu->cellar_tiles = tiles_new(menu->cellar);
}

static void menu_tick(App *app, void *state)
{
    if (app_is_top(app, state))
        read_scores(app, state, false);
}

static void menu_clear(void *state)
{
    ArcadeMenu *menu = state;
    for (int i = 0; i < menu->cards.count; i++) {
        scene_free(menu->cards.items[i].scene);
        free(menu->cards.items[i].path);
    }
    ARRAY_FREE(&menu->cards);
    tiles_free(menu->cellar_tiles);
    skin_free(menu->cellar);
}

void arcade_menu_open(App *app)
{
    static const ScreenType screen = {.frame = menu_frame,
                                      .refresh = menu_refresh,
                                      .tick = menu_tick,

                                      .clear = menu_clear};
    ArcadeMenu *menu = NEW(ArcadeMenu);
    ARRAY_PUSH(&menu->cards, (GameCard){&snake_game});
    Strings paths = scenes_list();
    for (int i = 0; i < paths.count; i++)
        ARRAY_PUSH(&menu->cards,
                   (GameCard){&beans_game, paths.items[i], scene_load(paths.items[i], NULL)});
    ARRAY_FREE(&paths);
    app_open_screen(app, &screen, menu)->world = snake_game.world;
}
