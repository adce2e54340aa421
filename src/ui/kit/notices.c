#include "ui/kit/notices.h"

#include "base/utf8.h"

#include <math.h>
#include <stdio.h>

enum { MOST_SHOWN = 3, ICON_ROOM = 40, WIDEST = 560 };
static const double news_seconds = 3.5, problem_seconds = 9, seconds_to_be_seen = 2;

static void drop(Notices *notices, int index)
{
    free(notices->list.items[index].text);
    ARRAY_REMOVE(&notices->list, index);
    notices->changed = true;
}

void notices_add(Notices *notices, NoticeKind kind, const char *text)
{
    bool bad = kind == NOTICE_PROBLEM;
    double seconds = kind == NOTICE_NEWS ? news_seconds : problem_seconds;
    char *printable = utf8_printable(slice_of(text));
    bool again = false;
    for (int i = notices->list.count - 1; i >= 0; i--) {
        bool same = string_equals(notices->list.items[i].text, printable);
        again |= same;
        if (same || !notices->list.items[i].bad)
            drop(notices, i);
    }
    if (bad && !again)
        fprintf(stderr, "boxman: %s\n", printable);
    if (notices->list.count == MOST_SHOWN)
        drop(notices, 0);
    ARRAY_PUSH(&notices->list, (Notice){.text = printable, .bad = bad, .seconds = seconds});
    notices->changed = true;
}

/* Draws them all, and returns the one under the mouse or -1. */
static int lay_out(const Notices *notices, Ui *ui)
{
    TextStyle style = ui_style(ui, 13, COLOR_TEXT, ALIGN_LEFT);
    Rect room = ui->screen;
    cut_top(&room, BAR_HEIGHT + GAP + notices->margin);
    cut_bottom(&room, notices->floor);
    int under_mouse = -1;
    for (int i = 0; i < notices->list.count; i++) {
        const Notice *shown = &notices->list.items[i];
        double width =
            MIN(canvas_text_width(ui->canvas, style, shown->text) + 2, WIDEST - ICON_ROOM);
        double height = canvas_paragraph_height(ui->canvas, width, style, shown->text) + 20;
        Rect strip = notices->floor > 0 ? cut_bottom(&room, height + GAP) : next_row(&room, height);
        Rect card = centred(strip, width + ICON_ROOM + PADDING, height);
        if (rect_holds(card, ui->mouse_x, ui->mouse_y))
            under_mouse = i;
        SDL_Color color = ui->colors[shown->bad ? COLOR_BAD : COLOR_GOOD];
        canvas_shadow(ui->canvas, card, ROUNDING, 10, 0.55);
        canvas_fill(ui->canvas, card, ROUNDING, ui->colors[COLOR_PANEL]);
        canvas_outline(ui->canvas, card, ROUNDING, 1, color_fade(color, 0.6));
        canvas_icon(ui->canvas, shown->bad ? ICON_WARNING : ICON_CHECK, cut_left(&card, ICON_ROOM),
                    18, color);
        canvas_paragraph(ui->canvas, (Rect){card.x, card.y + 10, width, 0}, style, shown->text);
    }
    return under_mouse;
}

void notices_draw(const Notices *notices, Ui *ui)
{
    lay_out(notices, ui);
}

bool notices_dismiss(Notices *notices, Ui *ui)
{
    int index = lay_out(notices, ui);
    if (index >= 0)
        drop(notices, index);
    return index >= 0;
}

void notices_retire(Notices *notices, bool problems_too)
{
    for (int i = notices->list.count - 1; i >= 0; i--) {
        const Notice *shown = &notices->list.items[i];
        if (shown->until > 0 && (problems_too || !shown->bad || shown->was_seen))
            drop(notices, i);
    }
}

double notices_tick(Notices *notices, double now)
{
    double next = INFINITY;
    for (int i = notices->list.count - 1; i >= 0; i--) {
        Notice *shown = &notices->list.items[i];
        if (shown->until == 0)
            shown->until = now + shown->seconds;
        shown->was_seen = now >= shown->until - shown->seconds + seconds_to_be_seen;
        if (now >= shown->until)
            drop(notices, i);
        else
            next = MIN(next, shown->until);
    }
    return next;
}

void notices_free(Notices *notices)
{
    while (notices->list.count)
        drop(notices, 0);
    ARRAY_FREE(&notices->list);
}
