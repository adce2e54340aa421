/* The way into each screen, and the pieces that screens share. */
#pragma once

#include "ui/app.h"

void title_open(App *app);
void pause_open(App *app);
void levels_open(App *app, Pack *pack, int index); /* NULL: where the player last was */
void help_open(App *app);
void settings_open(App *app);
void keys_open(App *app);
void skins_open(App *app);
void import_open(App *app, const char *path); /* takes in a file's solutions */
void arcade_menu_open(App *app);
void beans_open(App *app, const char *scene, const uint64_t *seed); /* either may be NULL */
void snake_open(App *app, const uint64_t *seed);
void editor_open(App *app, Pack *pack, int index); /* NULL: a new level */

/* These return false, and tell the player why, if there is nothing to play. */
bool play_open(App *app, Pack *pack, int index);
bool play_resume(App *app, Pack *pack);        /* NULL: in whichever pack he last played */
void play_trial(App *app, const Entry *entry); /* from the editor; nothing of it is kept */
Pack *play_last_pack(App *app);
int play_last_index(App *app, Pack *pack);

/* A dialog closes before it calls back. The context is borrowed from a screen under it. */
typedef void Confirmed(App *app, void *context);
typedef void Answered(App *app, void *context, const char *answer);
void confirm_open(App *app, const char *question, const char *detail, Confirmed *confirmed,
                  void *context);
void prompt_open(App *app, const char *question, const char *suggestion, Answered *answered,
                 void *context);
void picker_open(App *app, const char *title, const char *name_to_save,
                 Answered *picked); /* NULL: to read */

/* Buttons that take their label and icon from the table of actions, and do the action. */
void action_button(App *app, Rect rect, Action action, int style);
void action_icon(App *app, Rect rect, Action action, int style);

void setting_chooser(App *app, Rect rect, Setting setting, const char *name,
                     const char *const *names);
Rect page_bar(App *app, Rect *screen); /* cuts it off the top; returns the room for its buttons */
void page_title(App *app, Rect bar,
                const char *title); /* with Back; last, so that it has no first focus */
void board_thumbnail(App *app, Rect rect, const char *board);
void board_ring(App *app, Rect cell, SDL_Color color); /* it shows on any floor or box */
