#include "ui/screens/levels/level_grid.h"

#include "play/campaign/chapters.h"
#include "profile/progress/par.h"
#include "ui/board/thumbnail.h"
#include "ui/parts/bar.h"

enum { CARD_WIDTH = 132, CARD_HEIGHT = 140, WIDEST_CARD = 240, MOST_DIGITS = 7 };
static const double card_shape = 0.9; /* its height, for its width */

void level_grid_show(LevelGrid *grid, App *app, Pack *pack, int index, LevelFilter filter)
{
    grid->pack = pack;
    grid->shown.count = 0;
    grid->list = (List){.reveal = true};
    if (!pack)
        return;
    pack_load(pack);
    grid->pack_revision = pack->revision;
    level_filter_apply(filter, pack, app->progress, &grid->shown);
    for (int i = 0; i < grid->shown.count; i++)
        if (grid->shown.items[i] == index ||
            (filter.levels_by == BY_PLACE && i && grid->shown.items[i - 1] < index))
            grid->list.selected = i;
}

void level_grid_free(LevelGrid *grid)
{
    ARRAY_FREE(&grid->shown);
    ARRAY_FREE(&grid->in_view);
    ARRAY_FREE(&grid->recent);

    text_free(&grid->number);
}

int level_grid_selected(const LevelGrid *grid)
{
    return grid->shown.count
               ? grid->shown.items[CLAMP(grid->list.selected, 0, grid->shown.count - 1)]
               : 0;
}

static Label label_pushes(int pushes)
{
    return label(translate_plural("%d push", "%d pushes", pushes), pushes);
}

/* A finale has a frame and a bright tag, and a side level a quiet one. */
static void draw_role(Ui *ui, Rect card, LevelRole role)
{
    if (role == LEVEL_MAIN)
        return;
    bool is_finale = role == LEVEL_FINALE;
    SDL_Color fill = ui->colors[is_finale ? COLOR_ACCENT : COLOR_BUTTON];
    if (is_finale)
        canvas_outline(ui->canvas, inset(card, 3, 3), ROUNDING - 2, 1.5, fill);
    const char *name = is_finale ? _("Finale") : _("Side level");
    TextStyle style = ui_bold(ui, 10, COLOR_TEXT, ALIGN_LEFT);
    style.color = ui_ink_on(fill);
    Rect tag = {card.x + 3, card.y + 3, canvas_text_width(ui->canvas, style, name) + 26, 18};
    canvas_fill(ui->canvas, tag, 7, fill);
    canvas_icon(ui->canvas, is_finale ? ICON_STAR : ICON_FORK, cut_left(&tag, 20), 12, style.color);
    canvas_text(ui->canvas, tag, style, name);
}

static void draw_level(App *app, Rect card, const Pack *pack, int index, CardProgress done)
{
    Ui *ui = &app->ui;
    if (ui->canvas->dry)
        return;
    const Entry *entry = &pack->collection->entries.items[index];
    Rect inside = inset(card, GAP, 6), result = cut_bottom(&inside, 16),
         name = cut_bottom(&inside, 19);
    thumbnail_draw(app, inset(inside, 0, 2), entry->board);
    if (chapter_of(pack->id) != NO_CHAPTER)
        draw_role(ui, card, level_role(entry));
    TextStyle number_style = ui_bold(ui, 12, entry->error ? COLOR_MUTED : COLOR_ACCENT, ALIGN_LEFT);
    Label number = label("%d", index + 1);
    canvas_text(ui->canvas,
                cut_left(&name, canvas_text_width(ui->canvas, number_style, number.text) + 5),
                number_style, number.text);
    ui_text(ui, name, 12, entry->error ? COLOR_MUTED : COLOR_TEXT, ALIGN_LEFT,
            pack_level_title(pack, index));
    TextStyle small = ui_style(ui, 11, COLOR_MUTED, ALIGN_LEFT);
    int moves = done.moves_under_way;
    Par par = par_of(entry);
    if (entry->error) {
        canvas_fill(ui->canvas, inside, 4, color_fade(ui->colors[COLOR_PANEL], 0.75));
        canvas_icon(ui->canvas, ICON_WARNING, inside, 26, ui->colors[COLOR_MUTED]);
        canvas_text(ui->canvas, result, small, _("Cannot be played"));
    } else if (done.standing.solved) {
        Rect badge = {card.x + card.w - 26, card.y + 4, 22, 22};
        SDL_Color color = ui->colors[done.standing.helped ? COLOR_ACCENT : COLOR_GOOD];
        canvas_fill(ui->canvas, badge, 11, color);
        canvas_icon(ui->canvas, done.standing.helped ? ICON_HINT : ICON_CHECK, badge, 15,
                    ui_ink_on(color));
        if (par.moves)
            ui_stars(ui, centred(cut_right(&result, 42), 42, 14), par_stars(par, done.standing));
        ui_text(ui, result, 11, COLOR_GOOD, ALIGN_LEFT,
                label_pushes(done.standing.fewest_pushes.pushes).text);
    } else if (moves) {
        canvas_icon(ui->canvas, ICON_PLAY, cut_left(&result, 12), 10, ui->colors[COLOR_ACCENT]);
        ui_text(ui, inset(result, 3, 0), 11, COLOR_ACCENT, ALIGN_LEFT,
                label(translate_plural("%d move made", "%d moves made", moves), moves).text);
    } else if (par.moves) {
        canvas_text(ui->canvas, result, small,
                    label(_("Par: %s"), label_pushes(par.pushes).text).text);
    }
}

void level_grid_footer(const LevelGrid *grid, App *app, Rect footer)
{
    Ui *ui = &app->ui;
    footer = inset(footer, PADDING, 6);
    if (grid->number.length) {
        ui_bold_text(ui, footer, 15, COLOR_ACCENT, ALIGN_LEFT,
                     label(_("Go to level %s, then press Enter"), grid->number.data).text);
        return;
    }
    if (!grid->shown.count)
        return;
    int index = level_grid_selected(grid);
    const Entry *entry = &grid->pack->collection->entries.items[index];
    Label name = label("%s %d", pack_name(grid->pack), index + 1);
    const char *title = pack_level_title(grid->pack, index);
    if (*title)
        name = label("%s · %s", name.text, title);
    if (entry->author)
        name = label("%s · %s", name.text, pack_text(grid->pack, entry->author));
    ui_text(ui, cut_top(&footer, footer.h / 2), 13, COLOR_TEXT, ALIGN_LEFT, name.text);
    Standing standing = grid->selected_standing;
    Par par = par_of(entry);
    Label detail =
        !standing.solved
            ? label("%s", _("Not solved yet"))
            : label(standing.helped ? _("Solved with help: %s") : _("Best: %s"),
                    label_counts(standing.fewest_moves.moves, standing.fewest_moves.pushes).text);
    if (par.moves)
        detail = label("%s · %s", detail.text,
                       label(_("Par: %s"), label_counts(par.moves, par.pushes).text).text);
    ui_text(ui, footer, 12, entry->error ? COLOR_BAD : COLOR_MUTED, ALIGN_LEFT,
            string_or(entry->error, detail.text));
}

void level_grid_take_number(LevelGrid *grid, App *app)
{
    Ui *ui = &app->ui;
    int digit = ui_digit(ui);
    if (digit >= 0 && grid->number.length < MOST_DIGITS)
        text_add_char(&grid->number, (char)('0' + digit));
    if (!grid->number.length)
        return;
    if (ui->input.key && ui->input.key->sym == SDLK_BACKSPACE)
        text_truncate(&grid->number, grid->number.length - 1);
    int number = 0;
    if (grid->pack && ui_take(ui, ACTION_CONFIRM) &&
        string_to_int(grid->number.data, 0, INT32_MAX, &number))
        app_go_to_level(app, ROUTE_PLAY, grid->pack, number - 1);
    else if (!ui_take(ui, ACTION_BACK) && !ui->input.action && !ui->input.pressed)
        return;
    text_truncate(&grid->number, 0);
}

static CardProgress progress_at(App *app, const LevelGrid *grid, int card)
{
    int known = card - grid->first_in_view;
    if (known >= 0 && known < grid->in_view.count)
        return grid->in_view.items[known];
    if (!app->canvas.dry)
        app_redraw(app); /* the window has grown, and the next tick will catch up */
    return (CardProgress){0};
}

void level_grid_tick(LevelGrid *grid, App *app)
{
    grid->in_view.count = 0;
    grid->first_in_view = grid->list.first;
    if (!grid->shown.count)
        return;
    const Entry *entries = grid->pack->collection->entries.items;
    for (int i = grid->list.first; i < MIN(grid->list.end, grid->shown.count); i++) {
        const char *board = entries[grid->shown.items[i]].board;
        ARRAY_PUSH(&grid->in_view, (CardProgress){progress_standing(app->progress, board),
                                                  recent_moves_under_way(&grid->recent, board)});
    }
    grid->selected_standing =
        progress_standing(app->progress, entries[level_grid_selected(grid)].board);
}

/* The cards of a short pack grow to fill the room. */
static int columns_for(const LevelGrid *grid, Rect area)
{
    int columns = MAX((int)(area.w / CARD_WIDTH), 1);
    for (; columns > 1; columns--) {
        int fewer = columns - 1, rows = (grid->shown.count + fewer - 1) / fewer;
        double width = area.w / fewer;
        if (width > WIDEST_CARD || rows * width * card_shape > area.h)
            break;
    }
    return columns;
}

static const char *why_none_is_shown(const Pack *pack, LevelFilter filter)
{
    if (pack && (pack->is_blank || pack->error))
        return pack->is_blank ? _("This pack has no levels yet.") : pack->error;
    bool is_narrowed = *filter.query || filter.size || filter.difficulty || !pack;
    return is_narrowed ? _("Nothing matches.") : _("Every level here is solved.");
}

void level_grid_frame(LevelGrid *grid, App *app, Rect area, LevelFilter filter)
{
    Ui *ui = &app->ui;
    int columns = columns_for(grid, area);
    double row_height = MAX(area.w / columns * card_shape, CARD_HEIGHT);
    list_begin(ui, &grid->list, area, grid->shown.count, columns, row_height);
    for (int i = grid->list.first; i < grid->list.end; i++)
        draw_level(app, list_item(ui, &grid->list, i), grid->pack, grid->shown.items[i],
                   progress_at(app, grid, i));
    bool chosen = list_end(ui, &grid->list);
    const Pack *pack = grid->pack;
    bool lacks_legend = pack && strstr(string_or(pack->error, ""), "--legend");
    bool is_unread =
        pack && pack->path && (lacks_legend || strstr(string_or(pack->error, ""), "--encoding"));
    if (is_unread)
        chosen =
            ui_button(ui, centred(cut_bottom(&area, area.h / 2), 200, BUTTON_HEIGHT), ICON_NONE,
                      lacks_legend ? _("Choose its symbols") : _("Choose its encoding"),
                      BUTTON_PRIMARY | BUTTON_NO_FOCUS) ||
            (grid->list.touch.focused && ui_take(ui, ACTION_CONFIRM));
    if (chosen && pack) {
        bool needs_legend =
            is_unread || (pack->path && !collection_count_playable(pack->collection));
        app_go_to_level(app, needs_legend ? ROUTE_LEGEND : ROUTE_PLAY, grid->pack,
                        level_grid_selected(grid));
    }
    if (grid->shown.count)
        return;
    const char *why = why_none_is_shown(pack, filter);
    TextStyle style = ui_style(ui, 14, COLOR_MUTED, ALIGN_CENTER);
    double width = MIN(area.w - 80, canvas_text_width(ui->canvas, style, why) + 2);
    Rect note = centred(area, width, canvas_paragraph_height(ui->canvas, width, style, why));
    ui_panel(ui, inset(note, -PADDING, -PADDING));
    canvas_paragraph(ui->canvas, note, style, why);
}
