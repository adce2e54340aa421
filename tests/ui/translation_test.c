/* A message that is marked with N_() must still be translated where it is drawn. */
#include "base/paths.h"
#include "support/driver.h"

#include <SDL_ttf.h>

static Text in_english;
static int translated;

/* These are messages too, but are drawn as half of our name and a key's cap. */
static bool is_name(const char *text)
{
    static const char *const names[] = {"Box", "Delete"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (string_equals(text, names[i]))
            return true;
    return false;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
int __real_TTF_SizeUTF8(TTF_Font *font, const char *text, int *w, int *h);

/* The linker puts it in front of SDL_ttf's, through which all text passes. */
int __wrap_TTF_SizeUTF8(TTF_Font *font, const char *text, int *w, int *h)
{
    bool has_translation = !string_equals(translate(text), text);
    if (has_translation && !is_name(text) && !strstr(text_string(&in_english), text))
        text_add_format(&in_english, "%s; ", text);
    translated += string_equals(text, "设置");
    return __real_TTF_SizeUTF8(font, text, w, h);
}
// NOLINTEND(bugprone-reserved-identifier)

static void try_every_action_after(Action opener)
{
    App *app = driver_start((Launch){.language = "zh"});
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        app_close_to_title(app);
        commands_open_path(app, "own.sok");
        loop_turn(app, false);
        loop_input(app, (Input){.action = ACTION_CONFIRM});
        loop_input(app, (Input){.action = opener});
        loop_input(app, (Input){.action = action});
        loop_turn(app, false);
    }
    app_free(app);
}

TEST(no_screen_in_chinese_draws_a_message_in_english)
{
    static const Action openers[] = {ACTION_NONE, ACTION_EDIT, ACTION_CHOOSE_LEVEL};
    put_file("own.sok", "#####\n#@$.#\n#####\n");
    for (int i = 0; i < COUNT_OF(openers); i++)
        try_every_action_after(openers[i]);
    assert_int_not_equal(translated, 0);
    assert_string_equal(text_string(&in_english), "");
    text_free(&in_english);
}

TEST(a_pack_that_the_game_made_in_english_is_shown_in_chinese_but_not_in_the_windows_title)
{
    const char *path = put_file(later(path_user_data("levels/endless-easy.sok")),
                                "Collection: Endless: Easy\n\n#####\n#@$.#\n#####\n");
    App *app = driver_start((Launch){.language = "zh", .file = path});
    assert_string_equal(pack_name(library_visit(&app->library, path)), "无尽：简单");
    assert_true(driver_title_has(app, "Endless: Easy 1 — 0 moves"));
    app_free(app);
}
