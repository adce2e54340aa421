#include "ui/notices.h"

#include "base/utf8.h"

enum { MOST_SHOWN = 3, ICON_ROOM = 40, WIDEST = 560, MARK_ROOM = 12 };
static const double news_seconds = 3.5, problem_seconds = 9;

static void drop(App *app, int index)
{
    free(app->notices.items[index].text);
    ARRAY_REMOVE(&app->notices, index);
    app_redraw(app);
}

static void show(App *app, const char *text, bool bad, double seconds)
{
    char *printable = utf8_printable(slice_of(text));
    bool again = false;
    for (int i = app->notices.count - 1; i >= 0; i--) {
        bool same = string_equals(app->notices.items[i].text, printable);
        again |= same;
        if (same || !app->notices.items[i].bad)
            drop(app, i);
    }
    if (bad && !again)
        fprintf(stderr, "boxman: %s\n", printable);
    if (app->notices.count == MOST_SHOWN)
        drop(app, 0);
    ARRAY_PUSH(&app->notices, (Notice){printable, bad, app->now + seconds});
    app_redraw(app);
}

void notice(App *app, const char *text)
{
    show(app, text, false, news_seconds);
}

void notice_lasting(App *app, const char *text)
{
    show(app, text, false, problem_seconds);
}

void notice_problem(App *app, const char *text)
{
    show(app, text, true, problem_seconds);
}

void notice_problems(App *app, const Strings *texts)
{
    for (int i = 0; i < texts->count; i++)
        notice_problem(app, texts->items[i]);
}

/* Draws them all, and returns the one under the mouse or -1. */
static int lay_out(App *app)
{
    Ui *ui = &app->ui;
    TextStyle style = ui_style(ui, 13, COLOR_TEXT, ALIGN_LEFT);
    Rect room = ui->screen;
    cut_top(&room, BAR_HEIGHT + GAP + (app->save_has_failed ? MARK_ROOM : 0));
    int under_mouse = -1;
    for (int i = 0; i < app->notices.count; i++) {
        const Notice *shown = &app->notices.items[i];
        double width =
            MIN(canvas_text_width(ui->canvas, style, shown->text) + 2, WIDEST - ICON_ROOM);
        double height = canvas_paragraph_height(ui->canvas, width, style, shown->text) + 20;
        Rect card = centred(next_row(&room, height), width + ICON_ROOM + PADDING, height);
        if (rect_holds(card, ui->mouse_x, ui->mouse_y))
            under_mouse = i;
        SDL_Color color = ui->colors[shown->bad ? COLOR_BAD : COLOR_GOOD];
        canvas_fill(ui->canvas, card, ROUNDING, ui->colors[COLOR_PANEL]);
        canvas_outline(ui->canvas, card, ROUNDING, 1.5, color);
        canvas_icon(ui->canvas, shown->bad ? ICON_WARNING : ICON_CHECK, cut_left(&card, ICON_ROOM),
                    18, color);
        canvas_paragraph(ui->canvas, (Rect){card.x, card.y + 10, width, 0}, style, shown->text);
    }
    return under_mouse;
}

void notices_draw(App *app)
{
    lay_out(app);
}

bool notices_dismiss(App *app)
{
    int index = lay_out(app);
    if (index >= 0)
        drop(app, index);
    return index >= 0;
}

void notices_expire(App *app)
{
    for (int i = app->notices.count - 1; i >= 0; i--) {
        if (app->now >= app->notices.items[i].until)
            drop(app, i);
        else
            app_wake_at(app, app->notices.items[i].until);
    }
}

void notices_free(App *app)
{
    while (app->notices.count)
        drop(app, 0);
    ARRAY_FREE(&app->notices);
}
