/* The play screen's state, shared by the files that make it up. */
#pragma once

#include "core/routes.h"
#include "ui/board_view.h"
#include "ui/play/coach.h"

/* What the mouse is in the middle of. */
typedef struct {
    int box; /* selected, or SOK_NO_CELL */
    SokRoutes *routes;
    int edition; /* of the session, when it was selected */
    int pressed_cell;
    bool was_selected, panning, dragging;
    double last_x, last_y;
    int refused_cell;
    double refused_at;
} Gesture;

typedef struct {
    Session session;
    BoardView view;
    Gesture gesture;
    Coach coach;
    int wrong_box; /* and the way it was pushed, marked after a rewind */
    SokDirection wrong_way;
    Task *supply;       /* making the next level of an endless pack */
    double panel_since; /* when the win panel began to rise; 0 while it is away */
    double footer_height;
    bool scrubbing, scanned;
} Play;

#define FIRST_PACK SHIPPED_PREFIX "01-first-steps.sok"

bool history_travel(SokGame *game, Action action); /* false if it is not undo, redo or the like */
Label play_window_title(const Session *session, const SokGame *game, const char *state);
void play_mark_box(App *app, const Play *play, int cell, Icon icon, ColorName color);

void play_mark_dot(App *app, Rect cell, double share);
void play_advance(App *app, Play *play, int step);

void gesture_input(App *app, Play *play, Rect area);
void gesture_draw_floor(App *app, Play *play);
void gesture_draw_over(App *app, Play *play);
void gesture_end(Gesture *gesture);

bool hints_act(App *app, Play *play, Action action);
void hints_tick(App *app, Play *play);
bool hints_banner(App *app, Play *play, Rect footer); /* false if it has nothing to say */
void hints_draw(App *app, const Play *play);
void hints_light(App *app, const Play *play, Rect place);

void hud_bar(App *app, Play *play, Rect *screen);
void hud_footer(App *app, Play *play, Rect *screen);
Rect hud_banner(App *app, Rect footer, Icon icon,
                ColorName color); /* the room for buttons and text */
void hud_banner_text(App *app, Rect room, const char *text);
void hud_counter(App *app, Rect *bar, double width, const char *name, const char *value);
void hud_names(App *app, Rect room, const char *name, const char *detail);
void win_panel(App *app, Play *play, Rect *screen);

/* Watches letters from `start` on. If they stop being legal, says where. */
void replay_open(App *app, Play *play, const char *name, const char *letters, int start);
void solutions_open(App *app, Play *play);
void bookmarks_open(App *app, Play *play);
void share_copy(App *app, const Play *play);
bool share_paste_moves(App *app, Play *play); /* false if it holds something else */
