/* Immediate-mode widgets. A screen lists what is on it, and that list is run once for each input,
 * with drawing off, and once for each frame. Widgets are known by their order in it. */
#pragma once

#include "render/skin.h"
#include "ui/bindings.h"
#include "ui/layout.h"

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

typedef enum {
    BUTTON_PLAIN = 0,
    BUTTON_PRIMARY = 1,
    BUTTON_QUIET = 2,
    BUTTON_ON = 4,
    BUTTON_DISABLED = 8,
    BUTTON_NO_FOCUS = 16,
    BUTTON_LEFT = 32
} ButtonStyle;

/* Text for one use, as in canvas_text(canvas, rect, style, label("%d", count).text). */
typedef struct {
    char text[400];
} Label;
Label label(const char *format, ...) PRINTF_LIKE(1);
Label label_counts(int moves, int pushes);

void ui_begin(Ui *ui, Input input, int focus, bool live);
void ui_end(Ui *ui); /* moves the focus, if no widget took the action */
bool ui_take(Ui *ui, Action action);
int ui_digit(const Ui *ui); /* the number key that was pressed, or -1 */
Touch ui_touch(Ui *ui, Rect rect, bool focusable);
void ui_focus_ring(Ui *ui, Rect rect);

TextStyle ui_style(const Ui *ui, double size, ColorName color, Align align);
TextStyle ui_bold(const Ui *ui, double size, ColorName color, Align align);
SDL_Color ui_ink_on(SDL_Color fill); /* dark or light, whichever reads better */

bool ui_button(Ui *ui, Rect rect, Icon icon, const char *text, int style);
bool ui_icon_button(Ui *ui, Rect rect, Action action,
                    int style); /* with a tip that names its key */
double ui_button_width(Ui *ui, Icon icon, const char *text);
bool ui_button_from_right(Ui *ui, Rect *row, Icon icon, const char *text, int style);

/* A row with a value that Left and Right change. Returns -1, 0 or 1. */
int ui_chooser(Ui *ui, Rect rect, const char *name, const char *value);
bool ui_slider(Ui *ui, Rect rect, int *value, int most); /* for the mouse */

/* Returns whether the text changed. */
bool ui_field(Ui *ui, Rect rect, Field *field, const char *placeholder);
void field_set(Field *field, const char *text);

Rect ui_dialog(Ui *ui, const char *title, double width, double content_height); /* the content */
void ui_stars(Ui *ui, Rect rect, int stars);
