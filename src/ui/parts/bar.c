#include "ui/parts/bar.h"

Label label_counts(int moves, int pushes)
{
    return label_moves(moves, pushes, false);
}

Label label_moves(int moves, int pushes, bool backward)
{
    const char *boxes = backward ? translate_plural("%d pull", "%d pulls", pushes)
                                 : translate_plural("%d push", "%d pushes", pushes);
    return label(_("%s, %s"), label(translate_plural("%d move", "%d moves", moves), moves).text,
                 label(boxes, pushes).text);
}

void bar_counter(App *app, Rect *bar, double width, const char *name, const char *value)
{
    Ui *ui = &app->ui;
    Rect place = inset(cut_right(bar, width), 2, 0);
    canvas_text(ui->canvas, cut_top(&place, 22), ui_counter(ui, 16, COLOR_TEXT, ALIGN_CENTER),
                value);
    ui_text(ui, place, 11, COLOR_MUTED, ALIGN_CENTER, name);
}

void bar_names(App *app, Rect room, const char *name, const char *detail)
{
    Ui *ui = &app->ui;
    room = inset(room, 4, 0);
    ui_bold_text(ui, string_is_empty(detail) ? room : cut_top(&room, 22), 15, COLOR_TEXT,
                 ALIGN_LEFT, name);
    ui_text(ui, room, 12, COLOR_MUTED, ALIGN_LEFT, detail);
}

Rect bar_banner(App *app, Rect footer, Icon icon, ColorName color)
{
    Ui *ui = &app->ui;
    canvas_fill(ui->canvas, footer, 0, color_mix(ui->colors[COLOR_PANEL], ui->colors[color], 0.14));
    canvas_fill(ui->canvas, (Rect){footer.x, footer.y, footer.w, 2}, 0, ui->colors[color]);
    footer = inset(footer, GAP, 7);
    footer.y += 1;
    canvas_icon(ui->canvas, icon, cut_left(&footer, 34), 20, ui->colors[color]);
    return footer;
}

void bar_banner_text(App *app, Rect room, const char *text)
{
    TextStyle style = ui_style(&app->ui, 13, COLOR_TEXT, ALIGN_LEFT);
    double height = canvas_paragraph_height(&app->canvas, room.w, style, text);
    if (height > room.h + GAP)
        canvas_text(&app->canvas, room, style, text);
    else
        canvas_paragraph(&app->canvas, centred(room, room.w, height), style, text);
}
