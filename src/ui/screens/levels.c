#include "ui/screens/levels.h"

#include "play/campaign.h"
#include "profile/par.h"
#include "ui/kit/list.h"
#include "ui/parts/bar.h"
#include "ui/parts/page.h"
#include "ui/parts/thumbnail.h"

enum { STOP_GRID, STOP_PACKS, STOP_SEARCH };
enum { CARD_WIDTH = 132, CARD_HEIGHT = 140, MOST_DIGITS = 7 };

typedef struct {
    ARRAY(Pack *) packs; /* those that the search leaves */
    Ints shown;          /* and the levels of the chosen one */
    Pack *pack;
    int pack_revision;
    List pack_list, grid;
    ARRAY(Standing) standings; /* of the cards in view, from first_standing on */
    int first_standing;
    Standing selected_standing;
    Field search;
    bool unsolved_only;
    Text number; /* as it is being typed */
} Levels;

static bool mentions(const Levels *levels, const char *title, const char *author)
{
    const char *query = text_string(&levels->search.text);
    return string_contains_nocase(title, query) || string_contains_nocase(author, query);
}

static void list_levels(App *app, const Levels *levels, const Pack *pack, Ints *shown)
{
    shown->count = 0;
    bool whole_pack = mentions(levels, pack_name(pack), pack->author);
    for (int i = 0; pack->collection && i < pack->collection->entries.count; i++) {
        const Entry *entry = &pack->collection->entries.items[i];
        if (!whole_pack && !mentions(levels, pack_text(pack, entry->title), entry->author))
            continue;
        if (!levels->unsolved_only || !progress_standing(app->progress, entry->board).solved)
            ARRAY_PUSH(shown, i);
    }
}

/* Selects the level at index, or the first shown after it. */
static void choose_pack(App *app, Levels *levels, Pack *pack, int index)
{
    levels->pack = pack;
    levels->shown.count = 0;
    levels->grid = (List){.reveal = true};
    if (!pack)
        return;
    pack_load(pack);
    levels->pack_revision = pack->revision;
    list_levels(app, levels, pack, &levels->shown);
    while (levels->grid.selected + 1 < levels->shown.count &&
           levels->shown.items[levels->grid.selected] < index)
        levels->grid.selected++;
}

static void list_packs(App *app, Levels *levels, Pack *wanted, int index)
{
    levels->packs.count = 0;
    levels->pack_list.selected = 0;
    levels->pack_list.reveal = true;
    for (int i = 0; i < app->library.packs.count; i++) {
        Pack *pack = app->library.packs.items[i];
        if (levels->search.text.length) {
            pack_load(pack);
            list_levels(app, levels, pack, &levels->shown);
            if (!levels->shown.count)
                continue;
        }
        if (pack == wanted)
            levels->pack_list.selected = levels->packs.count;
        ARRAY_PUSH(&levels->packs, pack);
    }
    choose_pack(app, levels,
                levels->packs.count ? levels->packs.items[levels->pack_list.selected] : NULL,
                index);
}

static int selected_index(const Levels *levels)
{
    return levels->shown.count
               ? levels->shown.items[CLAMP(levels->grid.selected, 0, levels->shown.count - 1)]
               : 0;
}

static void draw_pack(App *app, Rect row, const Pack *pack)
{
    Ui *ui = &app->ui;
    if (!pack->revision || (pack->collection && !pack->solved_revision))
        app_wake_at(app, app->now); /* for the tick that will load and count it */
    row = inset(row, 10, 6);
    canvas_text(ui->canvas, cut_top(&row, 18),
                ui_bold(ui, 13, pack->error ? COLOR_MUTED : COLOR_TEXT, ALIGN_LEFT),
                pack_name(pack));
    Rect track = cut_bottom(&row, 3), done = track;
    if (pack->collection) {
        int solved = pack->solved, count = pack->collection->entries.count;
        TextStyle style = ui_style(ui, 11, solved == count ? COLOR_GOOD : COLOR_MUTED, ALIGN_RIGHT);
        Label tally = label("%d/%d", solved, count);
        canvas_text(ui->canvas,
                    cut_right(&row, canvas_text_width(ui->canvas, style, tally.text) + 6), style,
                    tally.text);
        done.w *= (double)solved / MAX(count, 1);
        canvas_fill(ui->canvas, track, 1.5, ui->colors[COLOR_BACKGROUND]);
        canvas_fill(ui->canvas, done, 1.5, ui->colors[COLOR_GOOD]);
    }
    canvas_text(ui->canvas, row,
                ui_style(ui, 11, pack->error ? COLOR_BAD : COLOR_MUTED, ALIGN_LEFT),
                pack->error ? _("It cannot be opened.") : pack_text(pack, pack->author));
}

static void draw_level(App *app, Rect card, const Pack *pack, int index, Standing standing)
{
    Ui *ui = &app->ui;
    if (ui->canvas->dry)
        return;
    const Entry *entry = &pack->collection->entries.items[index];
    Rect inside = inset(card, GAP, 6), result = cut_bottom(&inside, 16),
         name = cut_bottom(&inside, 19);
    thumbnail_draw(app, inset(inside, 0, 2), entry->board);
    TextStyle number_style = ui_bold(ui, 12, entry->error ? COLOR_MUTED : COLOR_ACCENT, ALIGN_LEFT);
    Label number = label("%d", index + 1);
    canvas_text(ui->canvas,
                cut_left(&name, canvas_text_width(ui->canvas, number_style, number.text) + 5),
                number_style, number.text);
    if (!string_equals(entry->title, number.text))
        canvas_text(ui->canvas, name,
                    ui_style(ui, 12, entry->error ? COLOR_MUTED : COLOR_TEXT, ALIGN_LEFT),
                    pack_text(pack, entry->title));
    TextStyle small = ui_style(ui, 11, COLOR_MUTED, ALIGN_LEFT);
    Par par = par_of(entry);
    if (entry->error) {
        canvas_fill(ui->canvas, inside, 4, color_fade(ui->colors[COLOR_PANEL], 0.75));
        canvas_icon(ui->canvas, ICON_WARNING, inside, 26, ui->colors[COLOR_MUTED]);
        canvas_text(ui->canvas, result, small, _("Cannot be played"));
    } else if (standing.solved) {
        Rect badge = {card.x + card.w - 26, card.y + 4, 22, 22};
        SDL_Color color = ui->colors[standing.helped ? COLOR_ACCENT : COLOR_GOOD];
        canvas_fill(ui->canvas, badge, 11, color);
        canvas_icon(ui->canvas, standing.helped ? ICON_HINT : ICON_CHECK, badge, 15,
                    ui_ink_on(color));
        if (par.moves)
            ui_stars(ui, centred(cut_right(&result, 42), 42, 14), par_stars(par, standing));
        canvas_text(
            ui->canvas, result, ui_style(ui, 11, COLOR_GOOD, ALIGN_LEFT),
            label("%d / %d", standing.fewest_moves.moves, standing.fewest_moves.pushes).text);
    } else if (par.moves) {
        canvas_text(ui->canvas, result, small, label(_("Par %d / %d"), par.moves, par.pushes).text);
    }
}

static void draw_footer(App *app, const Levels *levels, Rect footer)
{
    Ui *ui = &app->ui;
    canvas_fill(ui->canvas, footer, 0, ui->colors[COLOR_PANEL]);
    footer = inset(footer, PADDING, 6);
    if (levels->number.length) {
        canvas_text(ui->canvas, footer, ui_bold(ui, 15, COLOR_ACCENT, ALIGN_LEFT),
                    label(_("Go to level %s, then press Enter"), levels->number.data).text);
        return;
    }
    if (!levels->shown.count)
        return;
    int index = selected_index(levels);
    const Entry *entry = &levels->pack->collection->entries.items[index];
    Label name = label("%s %d", pack_name(levels->pack), index + 1);
    if (entry->title)
        name = label("%s · %s", name.text, pack_text(levels->pack, entry->title));
    if (entry->author)
        name = label("%s · %s", name.text, pack_text(levels->pack, entry->author));
    canvas_text(ui->canvas, cut_top(&footer, footer.h / 2),
                ui_style(ui, 13, COLOR_TEXT, ALIGN_LEFT), name.text);
    Standing standing = levels->selected_standing;
    Par par = par_of(entry);
    Label detail =
        !standing.solved
            ? label("%s", _("Not solved yet"))
            : label(standing.helped ? _("Solved with help: %s") : _("Best: %s"),
                    label_counts(standing.fewest_moves.moves, standing.fewest_moves.pushes).text);
    if (par.moves)
        detail = label("%s · %s", detail.text,
                       label(_("Par: %s"), label_counts(par.moves, par.pushes).text).text);
    canvas_text(ui->canvas, footer,
                ui_style(ui, 12, entry->error ? COLOR_BAD : COLOR_MUTED, ALIGN_LEFT),
                string_or(entry->error, detail.text));
}

static void type_number(App *app, Levels *levels)
{
    Ui *ui = &app->ui;
    int digit = ui_digit(ui);
    if (digit >= 0 && levels->number.length < MOST_DIGITS)
        text_add_char(&levels->number, (char)('0' + digit));
    if (!levels->number.length)
        return;
    if (ui->input.key && ui->input.key->sym == SDLK_BACKSPACE)
        text_truncate(&levels->number, levels->number.length - 1);
    int number = 0;
    if (levels->pack && ui_take(ui, ACTION_CONFIRM) &&
        string_to_int(levels->number.data, 0, INT32_MAX, &number))
        app_go(app, (Route){.kind = ROUTE_PLAY, .pack = levels->pack, .index = number - 1});
    else if (!ui_take(ui, ACTION_BACK) && !ui->input.action && !ui->input.pressed)
        return;
    text_truncate(&levels->number, 0);
}

static Standing standing_at(App *app, const Levels *levels, int card)
{
    int known = card - levels->first_standing;
    if (known >= 0 && known < levels->standings.count)
        return levels->standings.items[known];
    if (!app->canvas.dry)
        app_redraw(app); /* the window has grown, and the next tick will catch up */
    return (Standing){0};
}

static void read_standings(App *app, Levels *levels)
{
    levels->standings.count = 0;
    levels->first_standing = levels->grid.first;
    if (!levels->shown.count)
        return;
    const Entry *entries = levels->pack->collection->entries.items;
    for (int i = levels->grid.first; i < MIN(levels->grid.end, levels->shown.count); i++)
        ARRAY_PUSH(&levels->standings,
                   progress_standing(app->progress, entries[levels->shown.items[i]].board));
    levels->selected_standing =
        progress_standing(app->progress, entries[selected_index(levels)].board);
}

static void level_grid(App *app, Levels *levels, Rect area)
{
    Ui *ui = &app->ui;
    list_begin(ui, &levels->grid, area, levels->shown.count, MAX((int)(area.w / CARD_WIDTH), 1),
               CARD_HEIGHT);
    for (int i = levels->grid.first; i < levels->grid.end; i++)
        draw_level(app, list_item(ui, &levels->grid, i), levels->pack, levels->shown.items[i],
                   standing_at(app, levels, i));
    if (list_end(ui, &levels->grid))
        app_go(app,
               (Route){.kind = ROUTE_PLAY, .pack = levels->pack, .index = selected_index(levels)});
    if (levels->shown.count)
        return;
    const char *why = levels->pack && levels->pack->error ? levels->pack->error
                      : levels->search.text.length || !levels->pack
                          ? _("Nothing matches.")
                          : _("Every level here is solved.");
    canvas_paragraph(ui->canvas, centred(area, area.w - 80, 60),
                     ui_style(ui, 14, COLOR_MUTED, ALIGN_CENTER), why);
}

static void pack_list(App *app, Levels *levels, Rect area)
{
    Ui *ui = &app->ui;
    list_begin(ui, &levels->pack_list, area, levels->packs.count, 1, 58);
    for (int i = levels->pack_list.first; i < levels->pack_list.end; i++)
        draw_pack(app, list_item(ui, &levels->pack_list, i), levels->packs.items[i]);
    if (list_end(ui, &levels->pack_list))
        ui->focus = STOP_GRID;
    Pack *chosen = levels->packs.count ? levels->packs.items[levels->pack_list.selected] : NULL;
    if (chosen && chosen != levels->pack)
        choose_pack(app, levels, chosen, campaign_last_index(app->progress, chosen));
}

static void toolbar(App *app, Levels *levels, Rect bar)
{
    Ui *ui = &app->ui;
    Rect paste = next_from_right(&bar, BUTTON_HEIGHT), open = next_from_right(&bar, BUTTON_HEIGHT);
    Rect filter = next_from_right(&bar, ui_button_width(ui, ICON_CHECK, _("Unsolved")));
    bool changed = ui_field(ui, next_from_right(&bar, MIN(bar.w - 180, 260)), &levels->search,
                            _("Title or author"));
    if (ui->wants_text && (ui_take(ui, ACTION_CONFIRM) || ui_take(ui, ACTION_DOWN)))
        ui->focus = STOP_GRID;
    if ((ui->wants_text || levels->search.text.length) && ui_take(ui, ACTION_BACK)) {
        field_set(&levels->search, "");
        ui->focus = STOP_GRID;
        changed = true;
    }
    if (ui_button(ui, filter, levels->unsolved_only ? ICON_CHECK : ICON_NONE, _("Unsolved"),
                  levels->unsolved_only ? BUTTON_ON : BUTTON_PLAIN)) {
        levels->unsolved_only = !levels->unsolved_only;
        changed = true;
    }
    if (changed)
        list_packs(app, levels, levels->pack,
                   levels->search.text.length ? 0 : selected_index(levels));
    action_icon(app, open, ACTION_OPEN, BUTTON_PLAIN);
    action_icon(app, paste, ACTION_PASTE, BUTTON_PLAIN);
    page_title(app, bar, _("Choose level"));
}

static void levels_frame(App *app, void *state)
{
    Levels *levels = state;
    Ui *ui = &app->ui;
    if (ui_take(ui, ACTION_SEARCH))
        ui->focus = STOP_SEARCH;
    if (ui->focus != STOP_SEARCH)
        type_number(app, levels);
    Rect body = ui->screen, bar = page_bar(app, &body), footer = cut_bottom(&body, 48);
    body = inset(body, 6, 4);
    Rect side = cut_left(&body, CLAMP(body.w * 0.25, 200, 260));
    level_grid(app, levels, body);
    pack_list(app, levels, side);
    draw_footer(app, levels, footer);
    toolbar(app, levels, bar);
}

/* Another screen may have read the chosen pack again. */
static void levels_refresh(App *app, void *state)
{
    Levels *levels = state;
    if (levels->pack && levels->pack->revision != levels->pack_revision)
        choose_pack(app, levels, levels->pack, selected_index(levels));
}

/* One file a turn, so that the screen appears at once however large the library is. */
static void levels_tick(App *app, void *state)
{
    Levels *levels = state;
    levels_refresh(app, levels);
    int revision = progress_revision(app->progress);
    read_standings(app, levels);
    const List *list = &levels->pack_list;
    bool loaded_one = false;
    for (int i = list->first; i < MIN(list->end, levels->packs.count); i++) {
        Pack *pack = levels->packs.items[i];
        int solved = pack->solved;
        bool loads = !pack->revision && !loaded_one;
        if (loads)
            pack_load(pack);
        loaded_one |= loads;
        bool counted = pack_count_solved(pack, app->progress, revision);
        if (loads || !counted || pack->solved != solved)
            app_redraw(app);
    }
}

static bool levels_act(App *app, void *state, Action action)
{
    Levels *levels = state;
    if (action == ACTION_EDIT && levels->shown.count)
        app_go(app,
               (Route){.kind = ROUTE_EDIT, .pack = levels->pack, .index = selected_index(levels)});
    return action == ACTION_CHOOSE_LEVEL;
}

static void levels_close(App *app, void *state)
{
    (void)app;
    Levels *levels = state;
    ARRAY_FREE(&levels->packs);
    ARRAY_FREE(&levels->shown);
    ARRAY_FREE(&levels->standings);
    text_free(&levels->search.text);
    text_free(&levels->number);
}

static const ScreenType levels_screen = {.context = IN_MENU,
                                         .frame = levels_frame,
                                         .refresh = levels_refresh,
                                         .act = levels_act,
                                         .tick = levels_tick,
                                         .close = levels_close};

void levels_open(App *app, Pack *pack, int index)
{
    while (app_find_screen(app, &levels_screen))
        app_close_screen(app);
    if (!pack) {
        pack = campaign_last_pack(&app->library, app->progress);
        index = pack ? campaign_last_index(app->progress, pack) : 0;
    }
    library_scan(&app->library);
    Levels *levels = NEW(Levels);
    list_packs(app, levels, pack, index);
    app_open_screen(app, &levels_screen, levels);
}
