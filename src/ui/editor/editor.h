/* The editor screen's state, shared by the files that make it up. */
#pragma once

#include "edit/draft.h"
#include "edit/easel.h"
#include "generator/rating.h"
#include "ui/app.h"
#include "ui/camera.h"

typedef struct {
    Easel easel;
    Document document;
    Draft draft;
    int edition; /* of the easel, when the document last took its board */
    bool unsaved;
    double draft_due; /* 0 if the draft is up to date */
    Task *check;
    bool checked;
    Action after_saving; /* what the player was doing when he was asked to save */
    Camera camera;
    SokPosition shown;
    int button; /* of the mouse, that is drawing */
    bool has_gap, uses_keys;
} Editor;

void editor_edit(App *app, Document document); /* takes it */
void editor_touch(App *app, Editor *editor);   /* after any change */
void editor_board(App *app, Editor *editor, Rect area);

void check_start(App *app, Editor *editor);
void check_draw(App *app, const Editor *editor, Rect footer);

void editor_save(App *app, Editor *editor, Action then);
void editor_leave(App *app, Editor *editor, Action then); /* asks first, if work is unsaved */
void editor_rename(App *app, Editor *editor);
void packs_open(App *app);
