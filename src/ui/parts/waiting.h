/* The dialog that is up while a task runs. Closing it cancels the task. */
#pragma once

#include "ui/shell/app.h"

typedef struct {
    const char *title;
    Task *task;
    void (*ended)(App *app, const Task *task); /* called once the dialog has closed */
    const atomic_int *percent; /* part of the task's work; with it there is a progress bar */
    bool must_end;             /* there is no Cancel, and no key but Quit works */
} Waiting;

void waiting_open(App *app, Waiting waiting); /* takes the task */
