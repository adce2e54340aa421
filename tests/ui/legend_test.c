#include "support/driver.h"

static const char grid[] = "XXXXXX\nX@* .X\nXXXXXX\n";

static const char *first_board(App *app, const char *path)
{
    Pack *pack = library_visit(&app->library, path);
    require(pack_load(pack));
    return pack->collection->entries.items[0].board;
}

TEST(a_symbol_can_be_reassigned_and_the_choice_is_remembered)
{
    const char *path = put_file("grid.txt", "8888888\n8970658\n8000008\n8888888\n");
    App *app = driver_start((Launch){.file = path});
    driver_until(app, NULL, "Legend");
    driver_press(app, "Return");
    const char *proposed = later(string_copy(first_board(app, path)));
    app_free(app);

    app = driver_start((Launch){.file = path});
    driver_until(app, NULL, "0 moves");
    assert_string_equal(first_board(app, path), proposed);
    app_free(app);

    path = put_file("other.txt", "8888888\n8970658\n8000008\n8888888\n");
    app = driver_start((Launch){.file = path});
    driver_press(app, "Tab");
    driver_press(app, "Right"); /* the floor becomes wall */
    driver_press(app, "Shift+Tab");
    driver_press(app, "Return");
    assert_mentions(first_board(app, path), "\n#######\n#######\n");
    app_free(app);
}

TEST(a_dropped_file_goes_into_the_library_in_the_usual_symbols)
{
    App *app = driver_start((Launch){0});
    commands_open_path(app, put_file("grid.txt", grid));
    driver_until(app, NULL, "Legend");
    driver_press(app, "Return");
    driver_until(app, "Return", "grid 1");
    assert_mentions(file_text(later(path_user_data("levels/grid.sok"))), "#@$ .#");
    assert_string_equal(file_text("grid.txt"), grid);
    app_free(app);
}

TEST(a_path_in_quotes_opens_from_the_picker)
{
    App *app = driver_start((Launch){0});
    driver_press(app, "Ctrl+O");
    loop_turn(app, false);
    put_file("grid.txt", grid);
    driver_type(app, "\"~/grid.txt\"");
    driver_until(app, "Return", "Legend");
    app_free(app);
}

TEST(a_file_put_into_the_library_by_hand_opens_the_preview_from_there)
{
    const char *path = put_file(later(path_user_data("levels/grid.txt")), grid);
    App *app = driver_start((Launch){0});
    app_go(app, (Route){.kind = ROUTE_LEVELS, .pack = library_visit(&app->library, path)});
    loop_turn(app, false);
    driver_until(app, "Return", "Legend");
    driver_press(app, "Return");
    driver_until(app, "Return", "grid 1");
    app_free(app);
}
