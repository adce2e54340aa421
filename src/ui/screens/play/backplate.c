#include "ui/screens/play/backplate.h"

enum { RADIUS = 14 };

void backplate_draw(App *app, Rect rect)
{
    const SDL_Color *colors = app->ui.colors;
    canvas_fill(&app->canvas, rect, RADIUS, colors[COLOR_PANEL]);
    canvas_outline(&app->canvas, rect, RADIUS, 1, color_fade(colors[COLOR_TEXT], 0.1));
}
