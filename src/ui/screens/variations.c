#include "ui/screens/variations.h"

#include "play/lines/line_judge.h"
#include "play/session/session_bookmarks.h"
#include "ui/board/thumbnail.h"
#include "ui/kit/list.h"
#include "ui/parts/bar.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/page.h"
#include "ui/parts/winnability_badge.h"

enum { CARD_WIDTH = 190, CARD_HEIGHT = 172, FOOTER_HEIGHT = BUTTON_HEIGHT + 2 * GAP };
enum { FEWEST_COLUMNS = 2 };

typedef struct {
    Session *session;
    LineEnds ends;
    LineJudge judge;
    List grid;
    bool just_selected;
} Overview;

static const LineEnd *selected(const Overview *overview)
{
    return &overview->ends.items[overview->grid.selected];
}

static void reload(Overview *overview, int line_to_select)
{
    task_drop(&overview->judge.task);
    line_ends_free(&overview->ends);
    overview->ends = line_ends_of(overview->session, true);
    for (int i = 0; line_to_select != NOT_A_LINE && i < overview->ends.count; i++)
        if (overview->ends.items[i].line == line_to_select)
            overview->grid.selected = i;
    overview->grid.selected = MIN(overview->grid.selected, overview->ends.count - 1);
    overview->grid.reveal = true;
}

static Label name_of(const LineEnd *end)
{
    if (end->name)
        return label("%s", end->name);
    return end->current ? label("%s", _("This line")) : label(_("Line %d"), end->line + 1);
}

static void go_there(App *app, const Overview *overview)
{
    const LineEnd *end = selected(overview);
    if (end->line == NOT_A_LINE)
        session_go_to_bookmark(overview->session, end->bookmark);
    else if (end->current)
        session_seek(overview->session, sok_game_extent(overview->session->now.game));
    else
        session_go_to_line(overview->session, end->line);
    app_close_screen(app);
}

static void rename_selected(App *app, void *context, const char *name)
{
    (void)app;
    Overview *overview = context;
    int line = selected(overview)->line;
    if (line != NOT_A_LINE)
        session_name_line(overview->session, line, name);
    else if (*name)
        session_rename_bookmark(overview->session, selected(overview)->bookmark, name);
    reload(overview, line);
}

static void delete_selected(App *app, void *context)
{
    (void)app;
    Overview *overview = context;
    const LineEnd *end = selected(overview);
    if (end->line == NOT_A_LINE)
        session_delete_bookmark(overview->session, end->bookmark);
    else
        session_delete_line(overview->session, end->line);
    reload(overview, NOT_A_LINE);
}

static void draw_badge(App *app, Rect *corner, Icon icon, ColorName color)
{
    Rect badge = cut_right(corner, corner->h);
    cut_right(corner, 4);
    canvas_fill(&app->canvas, badge, badge.h / 2, app->ui.colors[color]);
    canvas_icon(&app->canvas, icon, badge, 14, ui_ink_on(app->ui.colors[color]));
}

/* Unknown is worth saying only where the solver may look. */
static void draw_winnability(Ui *ui, Rect *row, const LineEnd *end, const SpoilerPolicy *spoilers)
{
    enum { BADGE_SIZE = 16 };
    if (end->winnability == WINNABILITY_UNKNOWN && (!spoilers->knowledge || end->backward))
        return;
    const char *word = end->solved      ? _("Solved")
                       : end->is_judged ? winnability_name(end->winnability)
                                        : _("Thinking…");
    TextStyle style = ui_style(ui, 11.5, COLOR_TEXT, ALIGN_RIGHT);
    canvas_text(ui->canvas, cut_right(row, canvas_text_width(ui->canvas, style, word) + 4), style,
                word);
    winnability_badge(ui, centred(cut_right(row, BADGE_SIZE + 4), BADGE_SIZE, BADGE_SIZE),
                      end->winnability);
}

static void draw_card(App *app, Rect card, LineEnd *end, const Overview *overview)
{
    Ui *ui = &app->ui;
    if (ui->canvas->dry)
        return;
    line_end_find(end, overview->session);
    Rect inside = inset(card, GAP, 6), counts = cut_bottom(&inside, 17),
         name = cut_bottom(&inside, 20);
    thumbnail_draw(app, inset(inside, 0, 3), end->board);
    draw_winnability(ui, &name, end, &overview->judge.spoilers);
    ui_bold_text(ui, name, 13, end->current ? COLOR_ACCENT : COLOR_TEXT, ALIGN_LEFT,
                 name_of(end).text);
    ui_text(ui, counts, 11.5, COLOR_MUTED, ALIGN_LEFT,
            label_moves(end->moves, end->pushes, end->backward).text);
    Rect corner = {card.x, card.y + 5, card.w - 5, 22};
    if (end->line == NOT_A_LINE)
        draw_badge(app, &corner, ICON_BOOKMARK, COLOR_GOOD);
    if (end->helped)
        draw_badge(app, &corner, ICON_HINT, COLOR_ACCENT);
}

static void buttons(App *app, Overview *overview, Rect row)
{
    Ui *ui = &app->ui;
    const LineEnd *end = selected(overview);
    Rect remove = next_from_right(&row, MAX(ui_button_width(ui, ICON_TRASH, _("Delete")), 104)),
         name = next_from_right(&row, MAX(ui_button_width(ui, ICON_TAG, _("Rename")), 104)),
         go = next_from_right(&row, MAX(ui_button_width(ui, ICON_PLAY, _("Go there")), 104));
    if (ui_button(ui, go, ICON_PLAY, _("Go there"), BUTTON_PRIMARY))
        go_there(app, overview);
    if (ui_button(ui, name, ICON_TAG, _("Rename"), BUTTON_PLAIN))
        prompt_open(app, _("Name"), end->name, rename_selected, overview);
    bool deletes = ui_key_button(ui, remove, ACTION_DELETE, ICON_TRASH, _("Delete"),
                                 end->current ? BUTTON_DISABLED : BUTTON_PLAIN);
    if (!end->current && (deletes || ui_take(ui, ACTION_DELETE)))
        confirm_open(app, _("Delete"),
                     end->line == NOT_A_LINE ? _("Delete this bookmark?") : _("Delete this line?"),
                     name_of(end).text, delete_selected, overview);
    cut_right(&row, GAP);
    bar_banner_text(app, row, _("Undo and make another push, and both lines are kept here."));
}

static double card_height(Rect body, int columns)
{
    return MIN(body.h, body.w / columns * CARD_HEIGHT / CARD_WIDTH);
}

/* The cards are as large as they can be while all of them show. */
static int column_count(Rect body, int cards)
{
    int most = MAX((int)(body.w / CARD_WIDTH), 1), columns = MIN(FEWEST_COLUMNS, most);
    for (; columns < most; columns++) {
        int rows = (cards + columns - 1) / columns;
        if (rows * card_height(body, columns) <= body.h)
            break;
    }
    return columns;
}

static void overview_frame(App *app, void *state)
{
    Overview *overview = state;
    Ui *ui = &app->ui;
    List *grid = &overview->grid;
    Rect body = ui->screen, bar = page_bar(app, &body), footer = cut_bottom(&body, FOOTER_HEIGHT);
    body = inset(body, GAP, 4);
    int before = grid->selected, columns = column_count(body, overview->ends.count);
    int first = grid->first, end = grid->end;
    list_begin(ui, grid, body, overview->ends.count, columns, card_height(body, columns));
    for (int i = grid->first; i < grid->end; i++)
        draw_card(app, list_item(ui, grid, i), &overview->ends.items[i], overview);
    if (grid->first != first || grid->end != end)
        app_wake_at(app, app->now); /* to judge the cards that have come into view */
    /* The first click on a card selects it, so that it can be named or deleted by mouse. */
    if (ui->input.pressed)
        overview->just_selected = grid->selected != before;
    if (list_end(ui, grid) && !(ui->input.released && overview->just_selected))
        go_there(app, overview);
    canvas_fill(ui->canvas, footer, 0, ui->colors[COLOR_PANEL]);
    buttons(app, overview, inset(footer, PADDING, GAP));
    page_title(
        app, bar,
        label("%s · %s", action_label(ACTION_VARIATIONS), session_name(overview->session).text)
            .text);
}

static void overview_tick(App *app, void *state)
{
    Overview *overview = state;
    if (line_judge_tick(&overview->judge, &overview->ends, overview->grid.first,
                        overview->grid.end))
        app_redraw(app);
}

static void overview_clear(void *state)
{
    Overview *overview = state;
    line_judge_free(&overview->judge);
    line_ends_free(&overview->ends);
}

static const ScreenType overview_screen = {
    .frame = overview_frame, .tick = overview_tick, .clear = overview_clear};

void variations_screen_open(App *app, const Route *route)
{
    Overview *overview = NEW(Overview);
    overview->judge = line_judge_new(&app->tasks, route->session, *route->spoilers);
    overview->session = route->session;
    reload(overview, NOT_A_LINE);
    app_open_screen(app, &overview_screen, overview);
}
