#include "ui/kit/ui.h"

#include <math.h>

void ui_begin(Ui *ui, Input input, int focus, bool live)
{
    ui->input = input;
    ui->focus = focus;
    ui->live = live;
    ui->stops.count = ui->widgets = 0;
    ui->wants_text = false;
    ui->tip = ACTION_NONE;
    if (input.pressed)
        ui->held = 0;
}

typedef enum {
    SIDE_LEFT,
    SIDE_ABOVE,
    SIDE_RIGHT,
    SIDE_BELOW,
    SIDE_COUNT
} Side; /* as the actions */

/* The nearest stop that way; going up or down past the end comes round to the other end. */
static int stop_toward(const Ui *ui, Side side)
{
    enum { ROUND_THE_END = 100000, SIDEWAYS_COST = 4 };
    Rect from = ui->stops.items[ui->focus];
    bool vertical = side == SIDE_ABOVE || side == SIDE_BELOW;
    int best = ui->focus;
    double best_cost = INFINITY;
    for (int i = 0; i < ui->stops.count; i++) {
        Rect to = ui->stops.items[i];
        double gaps[SIDE_COUNT] = {from.x - to.x - to.w, from.y - to.y - to.h,
                                   to.x - from.x - from.w, to.y - from.y - from.h};
        double across = vertical ? MAX(gaps[SIDE_LEFT], gaps[SIDE_RIGHT])
                                 : MAX(gaps[SIDE_ABOVE], gaps[SIDE_BELOW]);
        bool ahead = gaps[side] >= -1, behind = gaps[(side + 2) % SIDE_COUNT] >= -1;
        if (i == ui->focus || !(ahead || (vertical && behind)))
            continue;
        double cost = gaps[side] + SIDEWAYS_COST * MAX(across + 1, 0) +
                      (ahead ? 0 : ROUND_THE_END) +
                      (vertical ? fabs(to.x - from.x) : fabs(to.y - from.y)) / 1000;
        if (cost < best_cost)
            best = i;
        best_cost = MIN(best_cost, cost);
    }
    return best;
}

static void draw_tip(Ui *ui)
{
    KeyNames keys = bindings_names(ui->bindings, ui->tip, 1);
    Label text = label(*keys.text ? "%s  (%s)" : "%s%s", action_label(ui->tip), keys.text);
    TextStyle style = ui_style(ui, 12, COLOR_BACKGROUND, ALIGN_CENTER);
    Rect tip = centred(ui->tip_rect, canvas_text_width(ui->canvas, style, text.text) + 18, 24);
    tip.x = CLAMP(tip.x, 4, ui->screen.w - tip.w - 4);
    tip.y += (ui->tip_rect.h / 2 + 18) * (tip.y < ui->screen.h - 90 ? 1 : -1);
    canvas_fill(ui->canvas, tip, 6, ui->colors[COLOR_TEXT]);
    canvas_text(ui->canvas, tip, style, text.text);
}

void ui_end(Ui *ui)
{
    if (ui->tip)
        draw_tip(ui);
    if (ui->input.released)
        ui->held = 0;
    int count = ui->stops.count;
    ui->focus = CLAMP(ui->focus, 0, count - 1);
    if (!count)
        return;
    if (ui_take(ui, ACTION_FOCUS_NEXT))
        ui->focus = (ui->focus + 1) % count;
    if (ui_take(ui, ACTION_FOCUS_PREVIOUS))
        ui->focus = (ui->focus + count - 1) % count;
    for (Side side = SIDE_LEFT; side < SIDE_COUNT; side++)
        if (ui_take(ui, ACTION_LEFT + side))
            ui->focus = stop_toward(ui, side);
}

bool ui_take(Ui *ui, Action action)
{
    if (ui->input.action != action)
        return false;
    ui->input.action = ACTION_NONE;
    return true;
}

int ui_digit(const Ui *ui)
{
    /* By place, since some layouts need Shift for their digits. Both rows run 1 to 9, then 0. */
    SDL_Scancode place = ui->input.key ? ui->input.key->scancode : SDL_SCANCODE_UNKNOWN;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0)
        return (int)(place - SDL_SCANCODE_1 + 1) % 10;
    return place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0
               ? (int)(place - SDL_SCANCODE_KP_1 + 1) % 10
               : -1;
}

Touch ui_touch(Ui *ui, Rect rect, bool focusable)
{
    int id = ++ui->widgets, stop = ui->stops.count;
    if (focusable)
        ARRAY_PUSH(&ui->stops, rect);
    if (!ui->live)
        return (Touch){0};
    Touch touch = {.hovered = rect_holds(rect, ui->mouse_x, ui->mouse_y)};
    touch.pressed = touch.hovered && ui->input.pressed == SDL_BUTTON_LEFT;
    if (touch.pressed)
        ui->held = id;
    if (touch.pressed && focusable)
        ui->focus = stop;
    touch.held = ui->held == id;
    touch.focused = focusable && ui->focus == stop;
    touch.clicked = touch.held && touch.hovered && ui->input.released == SDL_BUTTON_LEFT;
    return touch;
}

void ui_focus_ring(Ui *ui, Rect rect)
{
    canvas_outline(ui->canvas, inset(rect, -3, -3), ROUNDING + 3, 2, ui->colors[COLOR_TEXT]);
}

TextStyle ui_style(const Ui *ui, double size, ColorName color, Align align)
{
    return (TextStyle){size, false, ui->colors[color], align};
}

TextStyle ui_bold(const Ui *ui, double size, ColorName color, Align align)
{
    return (TextStyle){size, true, ui->colors[color], align};
}

SDL_Color ui_ink_on(SDL_Color fill)
{
    bool light = fill.r * 3 + fill.g * 6 + fill.b > 1300;
    return light ? color_mix(fill, (SDL_Color){.r = 0, .g = 0, .b = 0, .a = 255}, 0.85)
                 : (SDL_Color){.r = 255, .g = 255, .b = 255, .a = 255};
}
