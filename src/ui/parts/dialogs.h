/* A question to confirm, and a question to answer in words. A dialog closes before it calls
 * back. The context is borrowed from a screen under it. */
#pragma once

#include "ui/shell/app.h"

typedef void Confirmed(App *app, void *context);
typedef void Answered(App *app, void *context, const char *answer);

/* `deed` is the word on the button that agrees, such as Delete. */
void confirm_open(App *app, const char *deed, const char *question, const char *detail,
                  Confirmed *confirmed, void *context);
/* The same, but Cancel has the focus, so that a stray Enter loses nothing. */
void confirm_open_warily(App *app, const char *deed, const char *question, const char *detail,
                         Confirmed *confirmed, void *context);
void prompt_open(App *app, const char *question, const char *suggestion, Answered *answered,
                 void *context);

/* For dialogs with contents of their own. */
enum { DIALOG_BUTTON_WIDTH = 110 };
/* A title over a paragraph. Returns the row for the buttons. */
Rect dialog_with_text(Ui *ui, const char *title, double width, const char *text);
void dialog_cancel(App *app, Rect rect); /* the button, which closes the dialog */
/* The deed's button, and Cancel. True if the button was pressed, or Enter in a field. */
bool dialog_agrees(App *app, Rect row, const char *deed);
