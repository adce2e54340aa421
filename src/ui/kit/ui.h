/* Immediate-mode widgets. A screen lists what is on it, and that list is run once for each input,
 * with drawing off, and once for each frame. Widgets are known by their order in it. */
#pragma once

#include "base/label.h"
#include "render/skin.h"
#include "ui/kit/bindings.h"
#include "ui/kit/layout.h"

/* One event. A widget that uses the action clears it. */
typedef struct {
    Action action;
    bool repeated;
    const SDL_Keysym *key;
    const char *typed;
    int pressed, released; /* a mouse button */
    bool moved;
    double wheel;
} Input;

typedef struct {
    Text text;
    bool fresh;   /* the text is selected, so that the first thing typed replaces it */
    bool listens; /* it takes typing although the focus is elsewhere */
} Field;

typedef struct {
    Canvas *canvas;
    const SDL_Color *colors;
    const Bindings *bindings;
    Rect screen;
    Input input;
    double mouse_x, mouse_y;
    bool live; /* this is the top screen */
    int focus;
    ARRAY(Rect) stops; /* the widgets that can take the focus */
    int widgets, held; /* how many so far, and the one that the mouse went down on */
    double grab;       /* where on a scroll bar's thumb */
    bool wants_text;   /* a field takes typing: */
    const Field *field;
    SDL_Rect field_pixels;
    char composing[SDL_TEXTEDITINGEVENT_TEXT_SIZE];
    Action tip; /* the icon button under the mouse */
    Rect tip_rect;
} Ui;

typedef struct {
    bool hovered, focused, held, pressed, clicked;
} Touch;

void ui_begin(Ui *ui, Input input, int focus, bool live);
void ui_end(Ui *ui); /* moves the focus, if no widget took the action */
bool ui_take(Ui *ui, Action action);
int ui_digit(const Ui *ui); /* the number key that was pressed, or -1 */
Touch ui_touch(Ui *ui, Rect rect, bool focusable);
void ui_focus_ring(Ui *ui, Rect rect);

TextStyle ui_style(const Ui *ui, double size, ColorName color, Align align);
TextStyle ui_bold(const Ui *ui, double size, ColorName color, Align align);
SDL_Color ui_ink_on(SDL_Color fill); /* dark or light, whichever reads better */
