/* Saving, leaving and naming: the editor's questions to the player. */
#pragma once

#include "edit/editor.h"
#include "ui/shell/app.h"

typedef struct {
    Editor *editor;
    Action then; /* what the player was doing when he was asked to save */
} Questions;

void questions_save(App *app, Questions *questions, Action then);
void questions_leave(App *app, Questions *questions, Action then); /* asks if work is unsaved */
void questions_rename(App *app, Questions *questions);
void questions_tip(App *app, Questions *questions);
