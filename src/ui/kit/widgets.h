/* Buttons, choosers, sliders, fields and panels. */
#pragma once

#include "ui/kit/ui.h"

typedef enum {
    BUTTON_PLAIN = 0,
    BUTTON_PRIMARY = 1,
    BUTTON_QUIET = 2,
    BUTTON_ON = 4,
    BUTTON_DISABLED = 8,
    BUTTON_NO_FOCUS = 16,
    BUTTON_LEFT = 32
} ButtonStyle;

static inline int enabled_if(bool enabled)
{
    return enabled ? BUTTON_PLAIN : BUTTON_DISABLED;
}

bool ui_button(Ui *ui, Rect rect, Icon icon, const char *text, int style);
/* Its tip names the action and its key. */
bool ui_icon_button(Ui *ui, Rect rect, Action action, int style);
/* Any button that does what an action does. It shows that action's key under the mouse. */
bool ui_key_button(Ui *ui, Rect rect, Action action, Icon icon, const char *text, int style);
double ui_button_width(Ui *ui, Icon icon, const char *text);
bool ui_button_from_right(Ui *ui, Rect *row, Icon icon, const char *text, int style);

/* A row with a value that Left and Right change. Returns -1, 0 or 1. */
int ui_chooser(Ui *ui, Rect rect, const char *name, const char *value);
bool ui_switch(Ui *ui, Rect rect, const char *name, bool on); /* whether it was thrown */
bool ui_slider(Ui *ui, Rect rect, int *value, int most);      /* for the mouse */

/* Returns whether the text changed. */
bool ui_field(Ui *ui, Rect rect, Field *field, const char *placeholder);
void field_set(Field *field, const char *text);

void ui_panel(Ui *ui, Rect rect); /* a card that floats over the backdrop */
Rect ui_dialog(Ui *ui, const char *title, double width, double content_height); /* the content */
void ui_stars(Ui *ui, Rect rect, int stars);
void ui_progress_bar(Ui *ui, Rect track, double part_done);
