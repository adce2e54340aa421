#include "ui/parts/winnability_badge.h"

static const struct {
    const char *name;
    Icon icon;
    ColorName color;
} badges[] = {
    [WINNABILITY_UNKNOWN] = {.name = N_("Unknown"), .icon = ICON_HELP, .color = COLOR_MUTED},
    [WINNABILITY_WINNABLE] = {.name = N_("Winnable"), .icon = ICON_CHECK, .color = COLOR_GOOD},
    [WINNABILITY_LOST] = {.name = N_("Lost"), .icon = ICON_CROSS, .color = COLOR_BAD},
};

ColorName winnability_color(Winnability winnability)
{
    return badges[winnability].color;
}

const char *winnability_name(Winnability winnability)
{
    return translate(badges[winnability].name);
}

void winnability_badge(Ui *ui, Rect square, Winnability winnability)
{
    SDL_Color color = ui->colors[winnability_color(winnability)];
    canvas_fill(ui->canvas, square, square.h / 2, color);
    if (winnability == WINNABILITY_UNKNOWN) {
        /* The icon has a ring of its own, which leaves too little room for its mark. */
        TextStyle style = ui_bold(ui, square.h * 0.8, COLOR_TEXT, ALIGN_CENTER);
        style.color = ui_ink_on(color);
        canvas_text(ui->canvas, square, style, "?");
    } else {
        canvas_icon(ui->canvas, badges[winnability].icon, square, square.h * 0.78,
                    ui_ink_on(color));
    }
}
