#include "ui/arcade/effects.h"

#include <math.h>

static const double full_turn = 6.283185307;

/* From 0 to 1 while it lasts, for which it asks for frames; otherwise 1. */
static double age_of(App *app, Moment moment, double seconds)
{
    double age = (app->now - moment.since) / seconds;
    if (!moment.cell || age >= 1 || app_setting(app, SETTING_REDUCED_MOTION))
        return 1;
    app_redraw(app);
    return age < 0 ? 1 : age;
}

void effect_ripple(App *app, Moment moment, Rect cell, ColorName color)
{
    enum { STEPS = 8 }; /* few, as each size is drawn once and kept */
    double age = age_of(app, moment, 0.4), side = cell.w * (0.6 + 0.8 * floor(age * STEPS) / STEPS);
    if (age < 1)
        canvas_outline(&app->canvas, centred(cell, side, side), side / 2, MAX(cell.w / 14, 2),
                       color_fade(app->ui.colors[color], 1 - age));
}

void effect_sparks(App *app, Moment moment, Rect cell, ColorName color, double reach_in_cells)
{
    enum { SPARKS = 8, SMALLEST = 9 };
    double age = age_of(app, moment, 0.35 + 0.15 * reach_in_cells);
    double reach = cell.w * reach_in_cells * (1 - 0.6 * pow(1 - age, 3));
    double size = MAX(cell.w * 0.3 * sqrt(reach_in_cells), SMALLEST);
    for (int i = 0; i < SPARKS && age < 1; i++) {
        double angle = full_turn * (i + 0.5) / SPARKS;
        Rect place = {cell.x + reach * cos(angle), cell.y + reach * sin(angle), cell.w, cell.h};
        canvas_icon(&app->canvas, ICON_STAR, place, i % 2 ? size : size * 0.7,
                    color_fade(app->ui.colors[color], MIN(2 - 2 * age, 1)));
    }
}

double effect_shake(App *app, Moment moment)
{
    enum { SWINGS = 3, WIDEST = 7 };
    double age = age_of(app, moment, 0.3);
    return WIDEST * (1 - age) * sin(full_turn * SWINGS * age);
}
