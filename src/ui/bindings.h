/* Which keys do which actions. */
#pragma once

#include "profile/settings.h"
#include "ui/actions.h"

enum { CHORDS_PER_ACTION = 6 };

/* A key with its modifiers. It is known by its letter or by its place: one of the two is 0. */
typedef struct {
    SDL_Keycode key;
    SDL_Scancode place;
    int modifiers; /* KMOD_CTRL, KMOD_SHIFT and KMOD_ALT */
} Chord;

typedef struct {
    Chord chords[CHORDS_PER_ACTION];
    int count;
} Binding;
typedef struct {
    Binding of[ACTION_COUNT];
} Bindings;

/* The usual keys, then those of the settings. Each bad line adds a sentence to problems. */
void bindings_load(Bindings *bindings, const Settings *settings, Strings *problems);
void bindings_store(const Bindings *bindings, Action action, Settings *settings);

Action bindings_action(const Bindings *bindings, SDL_Keysym pressed, int context);
Action bindings_clash(const Bindings *bindings, Action action); /* another with one of its keys */
Chord chord_of(SDL_Keysym pressed);

/* For the player to read: at most `most` of the action's keys. */
typedef struct {
    char text[160];
} KeyNames;
KeyNames bindings_names(const Bindings *bindings, Action action, int most);
