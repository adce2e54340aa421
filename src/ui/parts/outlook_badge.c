#include "ui/parts/outlook_badge.h"

static const struct {
    const char *name;
    Icon icon;
    ColorName color;
} looks[] = {
    [OUTLOOK_UNKNOWN] = {.name = N_("Unknown"), .icon = ICON_HELP, .color = COLOR_MUTED},
    [OUTLOOK_WINNABLE] = {.name = N_("Winnable"), .icon = ICON_CHECK, .color = COLOR_GOOD},
    [OUTLOOK_LOST] = {.name = N_("Lost"), .icon = ICON_CROSS, .color = COLOR_BAD},
};

ColorName outlook_color(Outlook outlook)
{
    return looks[outlook].color;
}

const char *outlook_name(Outlook outlook)
{
    return translate(looks[outlook].name);
}

void outlook_badge(Ui *ui, Rect square, Outlook outlook)
{
    SDL_Color color = ui->colors[outlook_color(outlook)];
    canvas_fill(ui->canvas, square, square.h / 2, color);
    if (outlook == OUTLOOK_UNKNOWN) {
        /* The icon has a ring of its own, which leaves too little room for its mark. */
        TextStyle style = ui_bold(ui, square.h * 0.8, COLOR_TEXT, ALIGN_CENTER);
        style.color = ui_ink_on(color);
        canvas_text(ui->canvas, square, style, "?");
    } else {
        canvas_icon(ui->canvas, looks[outlook].icon, square, square.h * 0.78, ui_ink_on(color));
    }
}
