/* A number that is typed, or stepped by its buttons, the wheel, or the keys that turn a page. */
#pragma once

#include "ui/screens/workshop/workbench.h"

enum { STEPPER_HEIGHT = 46 };

typedef struct {
    const char *name;
    int value, least, most;
} Number;

/* Returns the new value. `typed` keeps the digits so far, between calls. */
int stepper(Workbench *bench, Ui *ui, Rect rect, Number number, int *typed);
