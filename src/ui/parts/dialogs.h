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
