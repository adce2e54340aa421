#include "ui/screens/help.h"

#include "ui/kit/list.h"
#include "ui/parts/page.h"

enum { ROW = 26, WIDEST = 860 };

typedef struct {
    double scroll, height;
} Help;

static void heading(Ui *ui, Rect *page, const char *text)
{
    cut_top(page, 12);
    canvas_text(ui->canvas, cut_top(page, 30), ui_bold(ui, 15, COLOR_ACCENT, ALIGN_LEFT), text);
}

static void paragraph(Ui *ui, Rect *page, const char *text)
{
    cut_top(page,
            canvas_paragraph(ui->canvas, *page, ui_style(ui, 14, COLOR_TEXT, ALIGN_LEFT), text) +
                4);
}

static Label pad_name(Action action)
{
    static const struct {
        const char *button, *shown;
    } names[] = {
        {"a", "A"},
        {"b", "B"},
        {"x", "X"},
        {"y", "Y"},
        {"start", "Start"},
        {"back", "Select"},
        {"leftshoulder", "LB"},
        {"rightshoulder", "RB"},
        {"leftstick", "L3"},
        {"rightstick", "R3"},
    };
    for (int i = 0; i < COUNT_OF(names); i++)
        if (string_equals(names[i].button, action_info(action)->pad))
            return label("%s", names[i].shown);
    return (Label){""};
}

/* Draws a key cap at the right of the row, if there is room. */
static void key_cap(Ui *ui, Rect *row, Slice name, ColorName color, double rounding)
{
    Label text = label("%.*s", (int)name.length, name.data);
    TextStyle style = ui_style(ui, 11.5, color, ALIGN_CENTER);
    double width = MAX(canvas_text_width(ui->canvas, style, text.text) + 10, 20);
    if (!name.length || width > row->w)
        return;
    Rect cap = centred(cut_right(row, width), width, 20);
    cut_right(row, 4);
    canvas_fill(ui->canvas, cap, rounding, ui->colors[COLOR_BUTTON]);
    canvas_text(ui->canvas, cap, style, text.text);
}

static void action_row(App *app, Rect row, Action action)
{
    Ui *ui = &app->ui;
    if (app->gamepads.open.count)
        key_cap(ui, &row, slice_of(pad_name(action).text), COLOR_ACCENT, 10);
    KeyNames keys = bindings_names(&app->bindings, action, CHORDS_PER_ACTION);
    for (size_t end = strlen(keys.text); end;) {
        size_t start = end - 1;
        while (start && !(start >= 2 && strncmp(keys.text + start - 2, "  ", 2) == 0))
            start--;
        key_cap(ui, &row, (Slice){keys.text + start, end - start}, COLOR_TEXT, 5);
        end = start ? start - 2 : 0;
    }
    canvas_text(ui->canvas, row, ui_style(ui, 13, COLOR_MUTED, ALIGN_LEFT), action_label(action));
}

static void action_rows(App *app, Rect *page, ActionGroup group)
{
    Action bound[ACTION_COUNT];
    int count = 0;
    for (Action action = ACTION_LEFT; action < ACTION_COUNT; action++)
        if (action_group(action) == group && app->bindings.working[action].count)
            bound[count++] = action;
    int rows = (count + 1) / 2;
    heading(&app->ui, page, action_group_label(group));
    Rect table = cut_top(page, rows * ROW);
    double width = (table.w - 28) / 2;
    for (int i = 0; i < count; i++)
        action_row(app,
                   (Rect){table.x + (i < rows ? 0 : table.w - width), table.y + i % rows * ROW,
                          width, ROW},
                   bound[i]);
}

static void help_frame(App *app, void *state)
{
    Help *help = state;
    Ui *ui = &app->ui;
    Rect body = ui->screen, bar = page_bar(app, &body);
    double top = list_scroll_page(ui, &help->scroll, body, help->height),
           width = MIN(body.w - 48, WIDEST);
    Rect page = {(body.w - width) / 2, top, width, 0};
    canvas_clip(ui->canvas, &body);
    heading(ui, &page, _("How to play"));
    paragraph(
        ui, &page,
        _("Push every box onto a goal. You can push one box at a time and never pull, so think before you push into a corner. Any move can be undone."));
    heading(ui, &page, _("With the mouse"));
    paragraph(
        ui, &page,
        _("Click the floor to walk there. Click a box and then a lit cell, or drag it there. The wheel undoes and redoes, and with Ctrl it zooms; drag the floor to look around. Drop a pack or a skin on the window to add it."));
    for (ActionGroup group = GROUP_PLAY; group < GROUP_COUNT; group++)
        action_rows(app, &page, group);
    help->height = page.y - top + PADDING;
    canvas_clip(ui->canvas, NULL);
    Rect change = next_from_right(&bar, ui_button_width(ui, ICON_NONE, _("Change keys")));
    page_title(app, bar, _("Help"));
    if (ui_button(ui, change, ICON_NONE, _("Change keys"), BUTTON_PLAIN))
        app_go(app, (Route){.kind = ROUTE_KEYS});
}

static const ScreenType help_screen = {.context = IN_MENU, .frame = help_frame};

void help_open(App *app)
{
    void *open = app_find_screen(app, &help_screen);
    if (!open)
        app_open_screen(app, &help_screen, NEW(Help));
    else if (app_is_top(app, open))
        app_close_screen(app);
}
