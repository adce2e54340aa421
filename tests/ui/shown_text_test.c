#include "support/driver.h"

static const char *sought;
static bool was_found;

// NOLINTBEGIN(bugprone-reserved-identifier)
void __real_canvas_text(Canvas *canvas, Rect rect, TextStyle style, const char *text);

void __wrap_canvas_text(Canvas *canvas, Rect rect, TextStyle style, const char *text)
{
    was_found |= sought && string_equals(text, sought);
    __real_canvas_text(canvas, rect, style, text);
}
// NOLINTEND(bugprone-reserved-identifier)

static bool shows(App *app, const char *line)
{
    sought = line;
    was_found = false;
    loop_turn(app, false);
    loop_draw(app);
    return was_found;
}

TEST(settings_show_the_version)
{
    App *app = driver_start((Launch){0});
    commands_do(app, ACTION_SETTINGS);
    assert_true(shows(app, "Boxman " BOXMAN_VERSION));
    app_free(app);
}

TEST(a_title_that_is_the_levels_number_is_not_repeated_in_the_footer)
{
    App *app = driver_start((Launch){0});
    commands_open_path(app, put_file("halls.sok", "; 1\n#####\n#@$.#\n#####\n"));
    assert_true(shows(app, "halls 1"));
    app_free(app);
}
