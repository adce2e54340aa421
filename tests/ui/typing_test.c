#include "support/driver.h"
#include "ui/parts/picker.h"

static const char *typed(const App *app)
{
    require(app->ui.wants_text);
    return text_string(&app->ui.field->text);
}

static void compose(App *app, const char *text)
{
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING}};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    events_handle(app, &event);
}

static App *start_searching(void)
{
    App *app = driver_start((Launch){0});
    driver_press(app, "L");
    driver_press(app, "/");
    return app;
}

TEST(text_input_is_on_only_in_a_field)
{
    App *app = driver_start((Launch){.level = 3});
    driver_press(app, "L");
    assert_false(SDL_IsTextInputActive());
    driver_press(app, "/");
    assert_true(SDL_IsTextInputActive());
    driver_press(app, "Escape");
    assert_false(SDL_IsTextInputActive());
    app_free(app);
}

TEST(ctrl_a_selects_a_fields_text)
{
    App *app = start_searching();
    driver_type(app, "old");
    driver_press(app, "Ctrl+A");
    driver_type(app, "new");
    assert_string_equal(typed(app), "new");
    driver_press(app, "Ctrl+A");
    driver_press(app, "Delete");
    assert_string_equal(typed(app), "");
    app_free(app);
}

TEST(a_composition_ends_with_its_field)
{
    App *app = start_searching();
    compose(app, "xiang");
    driver_click(app, app->ui.stops.items[1]);
    compose(app, "late");
    driver_press(app, "/");
    driver_type(app, "ab");
    driver_press(app, "Backspace");
    assert_string_equal(typed(app), "a");
    app_free(app);
}

TEST(a_composition_is_not_carried_from_one_field_to_the_next)
{
    App *app = driver_start((Launch){0});
    driver_press(app, "Ctrl+N");
    driver_press(app, "N");
    compose(app, "xiang");
    driver_click(app, app->ui.stops.items[1]); /* OK, which asks for the author */
    assert_string_equal(typed(app), "");
    driver_press(app, "Escape");
    assert_false(app->ui.wants_text);
    app_free(app);
}

TEST(a_composition_keeps_its_keys_until_esc_ends_it)
{
    App *app = start_searching();
    driver_type(app, "ab");
    compose(app, "xiang");
    driver_press(app, "Backspace");
    driver_press(app, "Escape");
    assert_string_equal(typed(app), "ab");
    assert_true(SDL_IsTextInputActive());
    driver_press(app, "Backspace");
    assert_string_equal(typed(app), "a");
    app_free(app);
}

TEST(candidates_are_placed_in_window_units)
{
    App *app = start_searching();
    app->ui.field_pixels = (SDL_Rect){.x = 800, .y = 20, .w = 400, .h = 60};
    text_input_follow(&app->text_input, &app->ui, 2);
    SDL_Rect half = {.x = 400, .y = 10, .w = 200, .h = 30};
    assert_true(SDL_RectEquals(&app->text_input.place, &half));
    app_free(app);
}

static void pick(App *app, const char *path)
{
    (void)app;
    put_file(path, "picked");
}

/* The test's home has one folder that the picker shows. */
static App *start_picking(const char *name_to_save)
{
    put_file("packs/other.sok", "");
    App *app = driver_start((Launch){0});
    if (name_to_save)
        picker_save(app, "Pick", name_to_save, pick);
    else
        picker_open(app, "Pick", true, pick);
    loop_input(app, (Input){0});
    return app;
}

static void click_the_folder(App *app)
{
    Rect list = app->ui.stops.items[2];
    driver_click(app, (Rect){.x = list.x, .y = list.y + 40, .w = list.w, .h = 20});
}

TEST(a_name_may_be_typed_after_a_folder_is_clicked)
{
    App *app = start_picking(NULL);
    click_the_folder(app);
    driver_type(app, "mine.sok");
    driver_press(app, "Return");
    assert_string_equal(file_text("packs/mine.sok"), "picked");
    app_free(app);
}

TEST(a_name_typed_before_a_folder_is_clicked_is_kept)
{
    App *app = start_picking("suggested.sok");
    driver_type(app, "mine.sok");
    click_the_folder(app);
    driver_press(app, "Return");
    assert_string_equal(file_text("packs/mine.sok"), "picked");
    app_free(app);
}

TEST(a_name_may_be_typed_after_a_folder_is_entered_by_keys)
{
    App *app = start_picking(NULL);
    static const char *const keys[] = {"Up", "Down", "Return", "L"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        driver_press(app, keys[i]);
    driver_type(app, "level.sok");
    driver_press(app, "Return");
    assert_string_equal(file_text("packs/level.sok"), "picked");
    app_free(app);
}

TEST(a_typed_folder_gives_way_to_the_suggested_name)
{
    App *app = start_picking("suggested.sok");
    driver_type(app, "packs");
    driver_press(app, "Return");
    driver_press(app, "Return");
    assert_string_equal(file_text("packs/suggested.sok"), "picked");
    app_free(app);
}
