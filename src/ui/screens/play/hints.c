#include "ui/screens/play/hints.h"

#include "ui/parts/bar.h"
#include "ui/parts/marks.h"
#include "ui/screens/play/banner.h"

static const char *bad_news(const Coach *coach)
{
    bool lost = coach->outlook == OUTLOOK_LOST;
    if (!coach->has_turning)
        return lost ? _("This position is lost. Looking for where it went wrong…") : _("Thinking…");
    if (coach_can_rewind(coach) && coach->turning.certain)
        return _("This cannot be won any more. Rewind to where it still could?");
    if (coach_can_rewind(coach))
        return lost
                   ? _("This cannot be won any more. Rewind to where it surely could?")
                   : _("The solver could not decide. Rewind to the last position known to be winnable?");
    if (coach->turning.certain)
        return _("This level cannot be won, even from the start.");
    return lost ? _("This position is lost, and the solver found no earlier one that wins.")
                : _("The solver found no solution in the time it had.");
}

void hints_banner(App *app, const Coach *coach, Rect card)
{
    const char *text = bad_news(coach), *button = coach_can_rewind(coach) ? _("Rewind") : NULL;
    if (coach->asked == ASKED_REWIND) {
        text = coach->turning.certain
                   ? _("You can win from here. The marked push lost the game.")
                   : _("This is the last position known to be winnable. Your next push is marked.");
        button = action_label(ACTION_HINT);
    } else if (coach->hint.letters) {
        text = coach->asked == ASKED_WHICH ? _("Move the marked box next.")
                                           : _("Push it to the marked cell.");
        button = coach->asked == ASKED_WHICH ? _("Where to?") : _("Play it");
    }
    bool lost = coach->outlook == OUTLOOK_LOST;
    Rect room =
        banner_begin(app, card, lost ? ICON_WARNING : ICON_HINT, lost ? COLOR_BAD : COLOR_ACCENT);
    banner_close_button(app, &room);
    if (button)
        banner_button_with_key(app, &room, ACTION_HINT, button, BUTTON_PRIMARY);
    bar_banner_text(app, room, text);
}

static void draw_journey(App *app, const BoardView *view, const Ints *cells)
{
    SDL_Color accent = app->ui.colors[COLOR_ACCENT];
    for (int i = 1; i < cells->count; i++) {
        Rect from = board_view_cell(view, app, cells->items[i - 1]),
             to = board_view_cell(view, app, cells->items[i]);
        Rect between = {(from.x + to.x) / 2, (from.y + to.y) / 2, to.w, to.h};
        mark_dot(app, between, 0.14);
        if (i + 1 < cells->count)
            mark_dot(app, to, 0.2);
    }
    Rect end = board_view_cell(view, app, ARRAY_LAST(cells));
    canvas_fill(&app->canvas, inset(end, end.w * 0.06, end.h * 0.06), end.w * 0.14,
                color_fade(accent, 0.35));
    mark_piece(app, board_view_cell(view, app, ARRAY_LAST(cells)), ICON_CHECK, COLOR_ACCENT);
}

void hints_draw(App *app, const Coach *coach, const BoardView *view)
{
    if (coach->asked == ASKED_REWIND) {
        mark_piece(app, board_view_cell(view, app, coach->wrong_box),
                   (Icon)(ICON_LEFT + coach->wrong_way), COLOR_BAD);
        mark_piece(app,
                   board_view_cell(view, app,
                                   coach->wrong_box +
                                       sok_grid_offset(&view->shown.grid, coach->wrong_way)),
                   ICON_CROSS, COLOR_BAD);
    } else if (coach->asked && coach->hint.letters) {
        if (coach->asked == ASKED_WHERE)
            draw_journey(app, view, &coach->hint.cells);
        mark_piece(app, board_view_cell(view, app, coach->hint.cells.items[0]), ICON_HINT,
                   COLOR_ACCENT);
    }
}

void hints_light(App *app, const Coach *coach, const Session *session, Rect place)
{
    static const struct {
        const char *name;
        Icon icon;
        ColorName color;
    } looks[] = {
        [OUTLOOK_UNKNOWN] = {N_("Unknown"), ICON_HELP, COLOR_MUTED},
        [OUTLOOK_WINNABLE] = {N_("Winnable"), ICON_CHECK, COLOR_GOOD},
        [OUTLOOK_LOST] = {N_("Lost"), ICON_CROSS, COLOR_BAD},
    };
    Ui *ui = &app->ui;
    Outlook outlook = session->won ? OUTLOOK_WINNABLE : coach->outlook;
    Rect lamp = centred(cut_top(&place, 22), 18, 18);
    canvas_fill(ui->canvas, lamp, 9, ui->colors[looks[outlook].color]);
    canvas_icon(ui->canvas, looks[outlook].icon, lamp, 14,
                ui_ink_on(ui->colors[looks[outlook].color]));
    canvas_text(ui->canvas, place, ui_style(ui, 11, COLOR_MUTED, ALIGN_CENTER),
                outlook == OUTLOOK_UNKNOWN && coach->task ? _("Thinking…")
                                                          : translate(looks[outlook].name));
}
