#include "ui/bindings.h"

static const struct {
    const char *prefix;
    int modifier;
} modifier_names[] = {{"Ctrl+", KMOD_CTRL}, {"Alt+", KMOD_ALT}, {"Shift+", KMOD_SHIFT}};

/* How a key is written where SDL's name would upset the file, and shown where it is long. */
static const struct {
    SDL_Keycode key;
    const char *written, *shown;
} special_names[] = {
    {SDLK_COMMA, "Comma", ","},
    {SDLK_SEMICOLON, "Semicolon", ";"},
    {SDLK_RETURN, "Return", "Enter"},
    {SDLK_ESCAPE, "Escape", "Esc"},
    {SDLK_LEFT, "Left", "←"},
    {SDLK_UP, "Up", "↑"},
    {SDLK_RIGHT, "Right", "→"},
    {SDLK_DOWN, "Down", "↓"},
    {SDLK_PAGEUP, "PageUp", "PgUp"},
    {SDLK_PAGEDOWN, "PageDown", "PgDn"},
    {SDLK_KP_PLUS, "Keypad +", "Num+"},
    {SDLK_KP_MINUS, "Keypad -", "Num-"},
    {SDLK_KP_ENTER, "Keypad Enter", "NumEnter"},
};

static bool parse_chord(Slice text, Chord *chord)
{
    *chord = (Chord){0};
    for (int round = 0; round < COUNT_OF(modifier_names); round++) {
        for (int i = 0; i < COUNT_OF(modifier_names); i++) {
            if (!slice_starts_with(text, modifier_names[i].prefix))
                continue;
            chord->modifiers |= modifier_names[i].modifier;
            text = slice_from(text, strlen(modifier_names[i].prefix));
        }
    }
    char *name = slice_copy(text);
    if (name[0] == '@' && name[1])
        chord->place = SDL_GetScancodeFromName(name + 1);
    else
        chord->key = SDL_GetKeyFromName(name);
    for (int i = 0; i < COUNT_OF(special_names); i++)
        if (string_equals_nocase(name, special_names[i].written) ||
            string_equals_nocase(name, special_names[i].shown))
            chord->key = special_names[i].key;
    free(name);
    return chord->key || chord->place;
}

static bool parse_binding(const char *text, Binding *binding)
{
    Binding parsed = {0};
    while (*text) {
        size_t length = strcspn(text, ",");
        if (parsed.count == CHORDS_PER_ACTION ||
            !parse_chord(slice_trim((Slice){text, length}), &parsed.chords[parsed.count++]))
            return false;
        text += length + (text[length] == ',');
    }
    *binding = parsed;
    return true;
}

void bindings_load(Bindings *bindings, const Settings *settings, Strings *problems)
{
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++)
        parse_binding(action_info(action)->keys, &bindings->of[action]);
    for (int i = 0; i < settings->keys.count; i++) {
        const KeySetting *setting = &settings->keys.items[i];
        Action action = ACTION_LEFT;
        while (action < ACTION_COUNT &&
               !string_equals_nocase(setting->action, action_info(action)->name))
            action++;
        Error problem;
        if (action == ACTION_COUNT)
            error_set(&problem, _("there is no setting called %s"), setting->action);
        else if (!parse_binding(setting->keys, &bindings->of[action]))
            error_set(&problem, _("“%s” is not a list of keys"), setting->keys);
        else
            continue;
        error_set(&problem, _("line %d: %s"), setting->line, problem.message);
        error_prefix(&problem, "settings.ini");
        ARRAY_PUSH(problems, string_copy(problem.message));
    }
}

static SDL_Keycode key_of(Chord chord)
{
    return chord.place ? SDL_GetKeyFromScancode(chord.place) : chord.key;
}

static void add_name(Text *out, Chord chord, bool for_file)
{
    for (int i = 0; i < COUNT_OF(modifier_names); i++)
        if (chord.modifiers & modifier_names[i].modifier)
            text_add(out, modifier_names[i].prefix);
    const char *name = SDL_GetKeyName(key_of(chord));
    for (int i = 0; i < COUNT_OF(special_names); i++)
        if (special_names[i].key == key_of(chord))
            name = for_file ? special_names[i].written : special_names[i].shown;
    if (chord.place && (for_file || !*name))
        text_add_format(out, "%s%s", for_file ? "@" : "", SDL_GetScancodeName(chord.place));
    else
        text_add(out, name);
}

static Text list_names(const Binding *binding, int most, bool for_file)
{
    Text names = {0};
    for (int i = 0; i < MIN(binding->count, most); i++) {
        if (i)
            text_add(&names, for_file ? ", " : "  ");
        add_name(&names, binding->chords[i], for_file);
    }
    return names;
}

void bindings_store(const Bindings *bindings, Action action, Settings *settings)
{
    Text names = list_names(&bindings->of[action], CHORDS_PER_ACTION, true);
    bool usual = string_equals(names.data, action_info(action)->keys);
    settings_set_keys(settings, action_info(action)->name, usual ? NULL : text_string(&names));
    text_free(&names);
}

KeyNames bindings_names(const Bindings *bindings, Action action, int most)
{
    KeyNames shown;
    Text names = list_names(&bindings->of[action], most, false);
    SDL_utf8strlcpy(shown.text, text_string(&names), sizeof shown.text);
    text_free(&names);
    return shown;
}

Chord chord_of(SDL_Keysym pressed)
{
    enum { FIRST_NON_LATIN = 0x250 };
    Chord chord = {.key = pressed.sym};
    if (pressed.mod & (KMOD_CTRL | KMOD_GUI))
        chord.modifiers |= KMOD_CTRL;
    if (pressed.mod & KMOD_SHIFT)
        chord.modifiers |= KMOD_SHIFT;
    if (pressed.mod & KMOD_LALT)
        chord.modifiers |= KMOD_ALT;
    /* On a Russian or Greek layout, a letter shortcut stays where a US keyboard has it. */
    bool is_letter_key = pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z;
    if (is_letter_key && chord.key >= FIRST_NON_LATIN)
        chord.key = SDLK_a + (int)(pressed.scancode - SDL_SCANCODE_A);
    return chord;
}

static Action look_up(const Bindings *bindings, Chord wanted, int context, Action passed_over)
{
    for (Action action = ACTION_LEFT; action < ACTION_COUNT; action++) {
        if (action == passed_over || !(action_info(action)->contexts & context))
            continue;
        for (int i = 0; i < bindings->of[action].count; i++) {
            Chord chord = bindings->of[action].chords[i];
            bool same_key = wanted.place ? chord.place == wanted.place
                                         : (passed_over ? key_of(chord) : chord.key) == wanted.key;
            if (same_key && wanted.key && chord.modifiers == wanted.modifiers)
                return action;
        }
    }
    return ACTION_NONE;
}

Action bindings_action(const Bindings *bindings, SDL_Keysym pressed, int context)
{
    Chord exact = chord_of(pressed);
    int unshifted = exact.modifiers & ~KMOD_SHIFT;
    /* A key's place wins over its letter, and Shift is ignored where it means nothing. */
    Chord tries[] = {{1, pressed.scancode, exact.modifiers},
                     {1, pressed.scancode, unshifted},
                     exact,
                     {exact.key, 0, unshifted}};
    Action action = ACTION_NONE;
    for (int i = pressed.scancode ? 0 : 2; !action && i < COUNT_OF(tries); i++)
        action = look_up(bindings, tries[i], context, ACTION_NONE);
    return action;
}

Action bindings_clash(const Bindings *bindings, Action action)
{
    Action other = ACTION_NONE;
    for (int i = 0; !other && i < bindings->of[action].count; i++) {
        Chord chord = bindings->of[action].chords[i];
        other = look_up(bindings, (Chord){key_of(chord), 0, chord.modifiers},
                        action_info(action)->contexts, action);
    }
    return other;
}
