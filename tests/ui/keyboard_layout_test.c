/* Keyboard layouts. tests/window/keyboard_test.sh tries real ones. */
#include "base/utf8.h"
#include "support/driver.h"

/* What SDL reports for the places of these keys on a US keyboard. */
static const char us[] = "-=qwertyuiop[]asdfghjkl;'zxcvbnm,./";
static const char azerty[] = ")=azertyuiop^$qsdfghjklmùwxcvbn,;:!";
static const char colemak[] = "-=qwfpgjluy;[]arstdhneio'zxcvbkm,./";
static const char dvorak[] = "[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
static const char russian[] = "-=йцукенгшщзхъфывапролджэячсмитьбю.";
static const char german[] = "ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-";
static const char workman[] = "-=qdrwbjfup;[]ashtgyneoi'zxmcvkl,./";
static const char hebrew[] = "-=/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.";

static void lay_out(Keyboard *keyboard, const char *layout)
{
    Slice rest = slice_of(layout);
    for (const char *key = us; *key; key++)
        keyboard->keys[keyboard_us_place(*key)] = (SDL_Keycode)utf8_next(&rest);
    assert_int_equal(rest.length, 0);
}

static void use_layout(App *app, const char *layout)
{
    Keyboard *keyboard = &app->bindings.keyboard;
    lay_out(keyboard, layout);
    for (SDL_Scancode place = SDL_SCANCODE_A; place < SDL_NUM_SCANCODES; place++)
        keyboard->keys[place] = keyboard_latin_key(place, keyboard->keys[place]);
    bindings_fit(&app->bindings);
}

/* Presses what a player would on reading the chord's name. */
static void assert_works(const Bindings *bindings, Action action, Chord chord)
{
    SDL_Keysym pressed = {.mod = (Uint16)chord.modifiers};
    pressed.scancode = chord.place ? chord.place : keyboard_find(&bindings->keyboard, chord.key);
    pressed.sym = bindings->keyboard.keys[pressed.scancode];
    for (int context = IN_MENU; context < IN_ALL; context *= 2)
        if (action_info(action)->contexts & context)
            assert_string_equal(action_info(bindings_action(bindings, pressed, context))->name,
                                action_info(action)->name);
}

TEST(on_every_layout_each_action_keeps_a_key_and_each_key_shown_works)
{
    static const char *const layouts[] = {us,      azerty, colemak, dvorak,
                                          russian, german, workman, hebrew};
    App *app = driver_start((Launch){0});
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        use_layout(app, layouts[i]);
        for (Action action = ACTION_LEFT; action < ACTION_COUNT; action++) {
            const Binding *working = &app->bindings.working[action];
            assert_int_equal(working->count > 0, *action_info(action)->keys != '\0');
            assert_int_equal(bindings_clash(&app->bindings, action), ACTION_NONE);
            for (int j = 0; j < working->count; j++)
                assert_works(&app->bindings, action, working->chords[j]);
        }
    }
    app_free(app);
}

static void assert_shown(App *app, const char *layout, Action action, const char *names)
{
    use_layout(app, layout);
    assert_string_equal(bindings_names(&app->bindings, action, CHORDS_PER_ACTION).text, names);
}

TEST(help_names_the_keys_of_the_layout)
{
    App *app = driver_start((Launch){0});
    assert_shown(app, us, ACTION_UNDO, "Z  U  Backspace  Ctrl+Z");
    assert_shown(app, azerty, ACTION_UNDO, "U  Backspace  Ctrl+Z");
    assert_shown(app, azerty, ACTION_UP, "↑  Z");
    assert_shown(app, azerty, ACTION_UNDO_PUSH, "Shift+Z  ,");
    assert_shown(app, azerty, ACTION_ZOOM_OUT, "Num-  )");
    assert_shown(app, colemak, ACTION_RESTART, "Shift+R");
    assert_shown(app, dvorak, ACTION_EDIT, "Shift+E");
    assert_shown(app, workman, ACTION_HINT, "Alt+H");
    assert_shown(app, russian, ACTION_UP, "↑  W");
    app_free(app);
}

TEST(a_clash_of_the_players_own_making_is_shown)
{
    put_file(later(path_user_config("settings.ini")), "[keys]\nhint = W\n");
    App *app = driver_start((Launch){0});
    assert_int_equal(bindings_clash(&app->bindings, ACTION_HINT), ACTION_UP);
    assert_string_equal(bindings_names_to_edit(&app->bindings, ACTION_HINT).text, "W");
    assert_shown(app, us, ACTION_HINT, "Shift+W");
    app_free(app);
}
