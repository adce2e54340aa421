/* What every screen works with: the window, the player's profile, and the stack of screens. */
#pragma once

#include "base/date.h"
#include "base/task.h"
#include "generator/rating.h"
#include "play/campaign/chapters.h"
#include "play/solutions/pack_job.h"
#include "profile/library/library_change.h"
#include "profile/players.h"
#include "render/board/tiles.h"
#include "ui/kit/notices.h"
#include "ui/kit/reach.h"
#include "ui/kit/screen_keyboard.h"
#include "ui/kit/text_input.h"
#include "ui/kit/widgets.h"
#include "ui/platform/audio.h"
#include "ui/platform/gamepad.h"
#include "ui/platform/pump.h"
#include "ui/platform/window.h"
#include "ui/shell/fingers.h"
#include "ui/shell/motion.h"
#include "ui/shell/route.h"

typedef struct App App;

/* What a kind of screen does. All but `frame` may be NULL. */
typedef struct {
    int context;         /* which keys apply; IN_MENU if it is left out */
    bool borrows_state;  /* from a screen below, so it is not freed */
    bool overlay;        /* it is drawn over the screen below */
    double notice_floor; /* notices stand on a footer so high; at 0 they hang from the bar */
    void (*frame)(App *app, void *state);              /* without an input it only draws */
    void (*refresh)(App *app, void *state);            /* whenever it comes to the front */
    bool (*act)(App *app, void *state, Action action); /* first refusal, before the widgets */
    void (*tick)(App *app, void *state); /* every turn of the loop, even when covered */
    Label (*title)(void *state);
    const char *(*world)(App *app, void *state); /* or the look of a mod: see current_skin.h */
    bool shows_look_alone; /* as a friend will get it, with none of the player's skins */
    bool has_no_backdrop;  /* it has large pictures of its own, and needs the memory */
    void (*close)(App *app, void *state); /* last work, such as saving */
    void (*clear)(void *state);           /* frees what the state owns */
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
    int focus;
    Scroll scroll;
    const char *world; /* for a screen whose world never changes */
    bool refreshed;    /* since it was last covered */
} Screen;

/* A key or button that repeats while it is held. */
typedef struct {
    Action action;
    int source;
    double next;
} Held;

struct App {
    Window window;
    Pump pump;
    Gamepads gamepads;
    Audio *audio;
    bool focused, full_screen;

    Canvas canvas;
    Ui ui;
    Notices notices;
    Bindings bindings;
    TextInput text_input;
    ScreenKeyboard screen_keyboard;
    Reach reach;
    Held held;
    Fingers fingers;
    bool capturing_key; /* the next key goes to the top screen as it is */

    Skin *skin;
    Tiles *tiles;
    Strings skins;     /* the ids of those that are on, from the bottom up */
    bool wears_worlds; /* the skin changes with the world */
    char world[32];    /* the one that was last asked for */
    char *look;        /* the one that the screen has asked for, or NULL */
    bool look_is_alone;
    double skin_checked_at;
    Motion motion;
    struct Fade *fade; /* from one screen to the next */

    int player; /* whose settings and progress these are */
    Settings settings;
    double settings_due;       /* to be saved; 0 while they are */
    bool settings_have_failed; /* to be saved, and the player has been told */
    Progress *progress;
    int merges; /* counts the imports and restores, after which an open level is read again */

    double save_retry_at; /* 0 while the progress file is up to date */
    bool save_has_failed; /* and the player has been told */
    Task *checkup;        /* of the progress file, while it runs */
    bool checkup_has_begun;
    int unseen_changes[ALL_CHAPTERS]; /* to the island, since the map was last shown */
    Library library;
    LibraryChange library_change; /* the last */
    Tasks tasks;
    PackJob job;                            /* the last that was started from a pack's table */
    Task *endless_orders[DIFFICULTY_COUNT]; /* the next level of each, begun before it is needed */
    Task *daily_order;                      /* likewise, until the calendar takes it */
    Date daily_order_day;

    ARRAY(Screen) screens, closed;
    ARRAY(Route) routes;
    double now, wake_at, drawn_at, released_at;
    bool stale, quitting;
};

/* Takes a state from NEW(), and frees it when the screen has closed. */
Screen *app_open_screen(App *app, const ScreenType *type, void *state);
void app_close_screen(App *app);
void app_close_above(App *app, const void *state);
void app_close_to_title(App *app);
void app_free_closed(App *app);
void *app_find_screen(App *app, const ScreenType *type); /* the state of the topmost, or NULL */
int app_key_context(const App *app);                     /* that of the top screen */
bool app_is_top(const App *app, const void *state);

/* These are queued, and followed as soon as the screen has returned. */
void app_go(App *app, Route route);
void app_go_to_level(App *app, RouteKind kind, Pack *pack, int index);
void app_do(App *app, Action action);

void app_redraw(App *app); /* while drawing, it asks for one more frame */
void app_wake_at(App *app, double time);

int app_setting(const App *app, Setting setting);
void app_sound(App *app, Sound sound);

/* Tell the player something, in a notice over whatever screen is up. */
void notify(App *app, NoticeKind kind, const char *format, ...) PRINTF_LIKE(3);
void notify_error(App *app, const Error *error);
