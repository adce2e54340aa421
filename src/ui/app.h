/* The running game: one window, one event loop, and a stack of screens. */
#pragma once

#include "profile/library.h"
#include "render/tiles.h"
#include "ui/audio.h"
#include "ui/gamepad.h"
#include "ui/launch.h"
#include "ui/pump.h"
#include "ui/task.h"
#include "ui/text_input.h"
#include "ui/ui.h"
#include "ui/window.h"
#include "ui/x11_keys.h"

typedef struct App App;

/* What a kind of screen does. All but `frame` may be NULL. */
typedef struct {
    int context;
    bool overlay; /* it is drawn over the screen below */
    void (*frame)(App *app, void *state);
    bool (*act)(App *app, void *state, Action action); /* first refusal, before the widgets */
    void (*tick)(App *app, void *state); /* every turn of the loop, even when covered */
    Label (*title)(App *app, void *state);
    void (*close)(App *app, void *state); /* frees what the state owns */
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
    int focus;
} Screen;

typedef struct {
    char *text;
    bool bad;
    double until;
} Notice;

/* A key or button that repeats while it is held. */
typedef struct {
    Action action;
    int source;
    double next;
} Held;

struct App {
    Window window;
    Canvas canvas;
    Ui ui;
    Skin *skin;
    Tiles *tiles;

    Audio *audio;
    Gamepads gamepads;
    Settings settings;
    bool settings_have_failed; /* to be saved, and the player has been told */
    Bindings bindings;
    Progress *progress;
    double save_retry_at; /* 0 while the progress file is up to date */
    bool save_has_failed; /* and the player has been told */
    Library library;
    Tasks tasks;
    ARRAY(Screen) screens, closed;
    ARRAY(Notice) notices;
    Held held;
    Pump pump;
    X11Keys x11_keys;
    TextInput text_input;
    double now, wake_at, drawn_at, skin_checked_at, settings_due;
    bool stale, quitting, focused, full_screen;
    bool capturing_key; /* the next key goes to the top screen as it is */
};

App *app_new(const Launch *launch, Error *error);
void app_free(App *app);
void app_turn(App *app, bool may_sleep); /* one round of input, time and drawing */
void app_draw(App *app);
void app_handle_event(App *app, const SDL_Event *event);
void app_input(App *app, Input input);

/* Each takes a state from NEW(), and frees it when the screen has closed. */
void app_open_screen(App *app, const ScreenType *type, void *state);
void app_close_screen(App *app);
void app_close_to_title(App *app);
void app_free_closed(App *app);
void *app_find_screen(App *app, const ScreenType *type); /* the state of the topmost, or NULL */
bool app_is_top(const App *app, const void *state);

/* Offers the action to the top screen; failing that, does what it means everywhere. */
void app_do(App *app, Action action);
void app_do_everywhere(App *app, Action action);
void app_open_path(App *app, const char *path); /* levels or a skin */

void app_redraw(App *app); /* while drawing, it asks for one more frame */

void app_wake_at(App *app, double time);

int app_setting(const App *app, Setting setting);
void app_change_setting(App *app, Setting setting, int value);
void app_settings_changed(App *app);
void app_save_settings_if_due(App *app);
void app_use_language(App *app, const char *language);
bool app_use_skin(App *app, const char *id);
bool app_choose_skin(App *app, const char *id); /* and remembers it */
void app_watch_skin(App *app);
void app_sound(App *app, Sound sound);
