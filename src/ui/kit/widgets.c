#include "ui/kit/widgets.h"

#include "base/utf8.h"
#include "ui/kit/scroll.h"

#include <math.h>

enum { TEXT_SIZE = 14, ICON_SIZE = 20, ICON_ROOM = 27, LONGEST_FIELD = 1000 };

/* A key with a darker side, into which it sinks. Returns its top. */
static Rect draw_raised(Ui *ui, Rect rect, SDL_Color fill, bool sunk)
{
    enum { DEPTH = 2 };
    if (sunk) {
        cut_top(&rect, DEPTH);
    } else {
        canvas_fill(ui->canvas, rect, ROUNDING, color_mix(fill, pixels_rgb(0), 0.35));
        cut_bottom(&rect, DEPTH);
    }
    canvas_fill(ui->canvas, rect, ROUNDING, fill);
    if (ui->high_contrast)
        canvas_outline(ui->canvas, rect, ROUNDING, 1, ui->colors[COLOR_MUTED]);
    return rect;
}

static double key_room(Ui *ui, const char *key)
{
    return ui_keycap_width(ui, key) + ICON_ROOM - ICON_SIZE;
}

/* A `key`, unless it is NULL, stands before the text in place of the icon. */
static bool run_button(Ui *ui, Touch touch, Rect rect, Icon icon, const char *key, const char *text,
                       int style)
{
    const SDL_Color *colors = ui->colors;
    bool enabled = !(style & BUTTON_DISABLED),
         lit = enabled && style & (BUTTON_PRIMARY | BUTTON_ON), hovered = enabled && touch.hovered;
    SDL_Color fill = colors[lit ? COLOR_ACCENT : COLOR_BUTTON],
              ink = lit ? ui_ink_on(fill) : colors[COLOR_TEXT];
    if (hovered)
        fill = color_mix(fill, colors[touch.held ? COLOR_BACKGROUND : COLOR_TEXT], 0.16);
    if (touch.focused)
        ui_focus_ring(ui, rect);
    if (enabled && !(style & BUTTON_QUIET))
        rect = draw_raised(ui, rect, fill, hovered && touch.held);
    else if (lit || hovered || !(style & BUTTON_QUIET))
        canvas_fill(ui->canvas, rect, ROUNDING, enabled ? fill : color_fade(fill, 0.45));
    if (!enabled)
        ink = color_fade(ink, 0.35);

    TextStyle face = {.size = TEXT_SIZE, .bold = style & BUTTON_PRIMARY, .color = ink};
    if (string_is_empty(text)) {
        canvas_icon(ui->canvas, icon, rect, ICON_SIZE, ink);
    } else {
        Rect content = inset(rect, style & BUTTON_LEFT ? 12 : 6, 0);
        double lead = key ? key_room(ui, key) : icon ? ICON_ROOM : 0;
        double width = lead + canvas_text_width(ui->canvas, face, text);
        if (!(style & BUTTON_LEFT) && width < content.w)
            cut_left(&content, (content.w - width) / 2);
        Rect sign = cut_left(&content, lead);
        cut_right(&sign, ICON_ROOM - ICON_SIZE);
        if (key)
            ui_keycap(ui, sign, key);
        else if (icon)
            canvas_icon(ui->canvas, icon, sign, ICON_SIZE - 2, ink);
        canvas_text(ui->canvas, content, face, text);
    }
    return (touch.clicked || (touch.focused && ui_take(ui, ACTION_CONFIRM))) && enabled;
}

bool ui_button(Ui *ui, Rect rect, Icon icon, const char *text, int style)
{
    Touch touch = ui_touch(ui, rect, !(style & BUTTON_NO_FOCUS));
    return run_button(ui, touch, rect, icon, NULL, text, style);
}

bool ui_icon_button(Ui *ui, Rect rect, Action action, int style)
{
    Touch touch = ui_touch(ui, rect, !(style & BUTTON_NO_FOCUS));
    if (touch.hovered || (touch.focused && !ui->tip.action))
        ui->tip = (Tip){.action = action, .rect = rect, .named = true};
    return run_button(ui, touch, rect, action_info(action)->icon, NULL, NULL, style);
}

/* Where it fits, the key stands in the button, and so covers no neighbour: at its end, or else in
 * place of its icon. */
bool ui_key_button(Ui *ui, Rect rect, Action action, Icon icon, const char *text, int style)
{
    if (!ui->live || !rect_holds(rect, ui->mouse_x, ui->mouse_y))
        return ui_button(ui, rect, icon, text, style);
    Label key = bindings_prompt(ui->bindings, action);
    double spare = text && *key.text ? rect.w - ui_button_width(ui, icon, text) : -INFINITY;
    double width = ui_keycap_width(ui, key.text);
    bool at_end = width <= spare / (style & BUTTON_LEFT ? 1 : 2);
    bool for_icon = icon && !at_end && key_room(ui, key.text) - ICON_ROOM <= spare + GAP;
    Touch touch = ui_touch(ui, rect, !(style & BUTTON_NO_FOCUS));
    bool pressed = run_button(ui, touch, rect, icon, for_icon ? key.text : NULL, text, style);
    Rect inside = inset(rect, GAP, 0);
    if (at_end)
        ui_keycap(ui, cut_right(&inside, width), key.text);
    else if (!for_icon)
        ui_key_tip(ui, rect, action);
    return pressed;
}

double ui_button_width(Ui *ui, Icon icon, const char *text)
{
    return ceil(canvas_text_width(ui->canvas, ui_bold(ui, TEXT_SIZE, COLOR_TEXT, ALIGN_LEFT),
                                  text)) +
           (icon ? ICON_ROOM : 0) + 20;
}

bool ui_button_from_right(Ui *ui, Rect *row, Icon icon, const char *text, int style)
{
    return ui_button(ui, next_from_right(row, ui_button_width(ui, icon, text)), icon, text, style);
}

/* The card behind a chooser or a switch. */
static Touch option_row(Ui *ui, Rect rect)
{
    Touch touch = ui_touch(ui, rect, true);
    SDL_Color fill = color_mix(ui->colors[COLOR_PANEL], ui->colors[COLOR_BUTTON],
                               touch.hovered || touch.focused ? 1 : 0.4);
    canvas_fill(ui->canvas, rect, ROUNDING, fill);
    if (touch.focused)
        ui_focus_ring(ui, rect);
    return touch;
}

static int option_step(Ui *ui, Touch touch)
{
    if (!touch.focused)
        return 0;
    return ui_take(ui, ACTION_CONFIRM) + ui_take_step(ui, ACTION_LEFT, ACTION_RIGHT);
}

int ui_chooser(Ui *ui, Rect rect, const char *name, const char *value)
{
    Touch touch = option_row(ui, rect);
    Rect row = inset(rect, 4, 0), control = cut_right(&row, MIN(190, rect.w * 0.56)),
         less = cut_left(&control, 26);
    cut_left(&row, 10);
    ui_text(ui, row, TEXT_SIZE, COLOR_TEXT, ALIGN_LEFT, name);
    canvas_icon(ui->canvas, ICON_LEFT, less, 16, ui->colors[COLOR_MUTED]);
    canvas_icon(ui->canvas, ICON_RIGHT, cut_right(&control, 26), 16, ui->colors[COLOR_MUTED]);
    ui_bold_text(ui, control, TEXT_SIZE, COLOR_ACCENT, ALIGN_CENTER, value);
    if (touch.clicked)
        return rect_holds(inset(less, -12, 0), ui->mouse_x, ui->mouse_y) ? -1 : 1;
    return option_step(ui, touch);
}

bool ui_switch(Ui *ui, Rect rect, const char *name, bool on)
{
    enum { WIDTH = 38, HEIGHT = 20 };
    Touch touch = option_row(ui, rect);
    const SDL_Color *colors = ui->colors;
    Rect row = inset(rect, 14, 0), track = centred(next_from_right(&row, WIDTH), WIDTH, HEIGHT);
    ui_text(ui, row, 14, COLOR_TEXT, ALIGN_LEFT, name);
    canvas_fill(ui->canvas, track, HEIGHT,
                on ? colors[COLOR_ACCENT] : color_fade(colors[COLOR_MUTED], 0.3));
    Rect knob = on ? cut_right(&track, HEIGHT) : cut_left(&track, HEIGHT);
    canvas_fill(ui->canvas, inset(knob, 3, 3), HEIGHT,
                on ? ui_ink_on(colors[COLOR_ACCENT]) : colors[COLOR_MUTED]);
    return touch.clicked || option_step(ui, touch);
}

bool ui_slider(Ui *ui, Rect rect, int *value, int most)
{
    Touch touch = ui_touch(ui, rect, false);
    Rect track = centred(rect, rect.w - 20, 4), done = track;
    int before = *value;
    if (touch.held && (touch.pressed || ui->input.moved))
        *value = (int)lround(CLAMP((ui->mouse_x - track.x) / track.w, 0, 1) * most);
    done.w *= most ? (double)*value / most : 0;
    canvas_fill(ui->canvas, track, 2, ui->colors[COLOR_BUTTON]);
    canvas_fill(ui->canvas, done, 2, ui->colors[COLOR_ACCENT]);
    double knob = touch.hovered || touch.held ? 16 : 12;
    canvas_fill(ui->canvas, centred((Rect){done.x + done.w, done.y, 0, done.h}, knob, knob), knob,
                ui->colors[most ? COLOR_ACCENT : COLOR_BUTTON]);
    return *value != before;
}

void field_set(Field *field, const char *text)
{
    text_truncate(&field->text, 0);
    text_add(&field->text, string_or(text, ""));
    field->fresh = true;
}

static bool edit_field(Ui *ui, Field *field)
{
    char *pasted = ui_take(ui, ACTION_PASTE) ? SDL_GetClipboardText() : NULL;
    const char *added = pasted ? pasted : ui->input.typed;
    SDL_Keycode key = ui->input.key ? ui->input.key->sym : SDLK_UNKNOWN;
    bool erases = key == SDLK_BACKSPACE || (key == SDLK_DELETE && field->fresh);
    if (ui_take(ui, ACTION_SELECT_ALL))
        field->fresh = true;
    if (!added && !erases)
        return false;
    if (field->fresh || (erases && ui->input.key->mod & KMOD_CTRL))
        text_truncate(&field->text, 0);
    field->fresh = false;
    if (erases)
        utf8_drop_last(&field->text);
    if (added && field->text.length + strlen(added) < LONGEST_FIELD) {
        char *printable = utf8_printable(pasted ? slice_trim(slice_of(added)) : slice_of(added));
        text_add(&field->text, printable);
        free(printable);
    }
    SDL_free(pasted);
    return true;
}

bool ui_field(Ui *ui, Rect rect, Field *field, const char *placeholder)
{
    Touch touch = ui_touch(ui, rect, true);
    if (touch.pressed || (touch.focused && ui->input.action == ACTION_LAST))
        field->fresh = false;
    bool typing = touch.focused || (field->listens && ui->live);
    bool changed = typing && edit_field(ui, field);
    canvas_fill(ui->canvas, rect, ROUNDING, ui->colors[COLOR_BACKGROUND]);
    canvas_outline(ui->canvas, rect, ROUNDING, 1,
                   ui->colors[ui->high_contrast ? COLOR_MUTED : COLOR_BUTTON]);
    Rect inside = inset(rect, 10, 0);
    if (typing)
        cut_right(&inside, BUTTON_HEIGHT); /* for the button of the on-screen keyboard */
    TextStyle style = ui_style(ui, TEXT_SIZE, COLOR_TEXT, ALIGN_LEFT);
    char *shown = string_format("%s%s", text_string(&field->text), typing ? ui->composing : "");
    Slice tail = slice_of(shown); /* the end is what is being typed, so the start scrolls away */
    while (tail.length && canvas_text_width(ui->canvas, style, tail.data) > inside.w - 2)
        utf8_next(&tail);
    Rect typed = centred(inside, inside.w, 20);
    typed.w = canvas_text_width(ui->canvas, style, tail.data);
    if (touch.focused)
        ui_focus_ring(ui, rect);
    if (typing) {
        ui->wants_text = true;
        ui->field = field;
        ui->field_pixels = canvas_pixels(ui->canvas, rect);
        if (field->fresh)
            canvas_fill(ui->canvas, typed, 2, color_fade(ui->colors[COLOR_ACCENT], 0.35));
        canvas_fill(ui->canvas, (Rect){typed.x + typed.w, typed.y, 1.5, typed.h}, 0,
                    ui->colors[COLOR_ACCENT]);
    }
    if (*shown)
        canvas_text(ui->canvas, inside, style, tail.data);
    else
        ui_text(ui, inset(inside, 3, 0), TEXT_SIZE, COLOR_MUTED, ALIGN_LEFT, placeholder);
    free(shown);
    return changed;
}

void ui_panel(Ui *ui, Rect rect)
{
    enum { RADIUS = 16, SHADOW = 16 };
    canvas_shadow(ui->canvas, rect, RADIUS, SHADOW, 0.5);
    canvas_fill(ui->canvas, rect, RADIUS, ui->colors[COLOR_PANEL]);
    canvas_outline(ui->canvas, rect, RADIUS, 1, color_fade(ui->colors[COLOR_TEXT], 0.12));
}

Rect ui_dialog(Ui *ui, const char *title, double width, double content_height)
{
    enum { MARGIN = 20, HEADING = 40, RISE = 14 };
    canvas_fill(ui->canvas, ui->screen, 0, (SDL_Color){.r = 6, .g = 9, .b = 14, .a = 165});
    Rect panel = centred(ui->screen, MIN(width, ui->screen.w - 2 * GAP),
                         MIN(content_height + HEADING + 2 * MARGIN, ui->screen.h - 2 * GAP));
    panel.y += RISE * ui->unsettled;
    ui_panel(ui, panel);
    Rect content = inset(panel, MARGIN, MARGIN), heading = cut_top(&content, HEADING);
    ui_heading_text(ui, cut_top(&heading, 26), 20, COLOR_TEXT, ALIGN_LEFT, title);
    ui->dialog_title = label("%s", title);
    return scroll_begin(ui, content, content_height);
}

void ui_stars(Ui *ui, Rect rect, int stars)
{
    for (int i = 0; i < 3; i++) {
        Rect place = cut_left(&rect, rect.h);
        /* A star not yet won is small as well as dim. */
        if (i < stars)
            canvas_icon(ui->canvas, ICON_STAR, place, rect.h, ui->colors[COLOR_ACCENT]);
        else
            canvas_icon(ui->canvas, ICON_STAR, place, rect.h * 0.6,
                        color_fade(ui->colors[COLOR_MUTED], 0.45));
    }
}

void ui_progress_bar(Ui *ui, Rect track, double part_done)
{
    canvas_fill(ui->canvas, track, track.h / 2, ui->colors[COLOR_BUTTON]);
    track.w = MAX(track.w * part_done, track.h);
    canvas_fill(ui->canvas, track, track.h / 2, ui->colors[COLOR_ACCENT]);
}
