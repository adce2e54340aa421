#include "base/paths.h"
#include "support/driver.h"

#define ROOM "#########\n#       #\n#@$ $ ..#\n#########\n"
#define HALL "#######\n#@ $ .#\n#######\n"

enum { TOOL_UNDO = 1, TOOL_DETAILS, TOOL_SORT, TOOL_MY_GAMES };
enum { FAVOUR_LEVEL, FAVOUR_PACK, HIDE, RENAME, REMOVE };

static void open_library(App *app, const char *path)
{
    app_go(app, (Route){.kind = ROUTE_LEVELS, .pack = library_visit(&app->library, path)});
    loop_turn(app, false);
}

static void use_tool(App *app, int from_the_end)
{
    ARRAY_LAST(&app->screens).focus = 0;
    driver_press_times(app, "Shift+Tab", from_the_end);
    driver_press_times(app, "Return", 1);
}

static void use_details(App *app, int button)
{
    use_tool(app, TOOL_DETAILS);
    driver_press_times(app, "Tab", button);
    driver_press_times(app, "Return", 1);
}

/* Return does nothing until the index has filled the list. */
static void play_first_found(App *app, const char *title)
{
    double deadline = system_seconds() + 120; /* only a failing test waits this long */
    for (int depth = app->screens.count;
         app->screens.count == depth && system_seconds() < deadline;) {
        loop_turn(app, true);
        driver_press_times(app, "Return", 1);
    }
    driver_until(app, NULL, title);
}

TEST(a_game_in_progress_and_a_favourite_are_found_in_their_packs)
{
    const char *halls = put_library_pack("halls.sok", ROOM "\n" HALL),
               *other = put_library_pack("other.sok", "######\n#.$ @#\n######\n");
    App *app = driver_start((Launch){.file = halls, .level = 2});
    driver_press_times(app, "Right", 1);
    app_free(app);
    app = driver_start((Launch){.file = other});
    driver_press_times(app, "Left", 2);
    open_library(app, other);
    use_details(app, FAVOUR_LEVEL);
    app_free(app);

    static const char *const first_in_tab[] = {"other 1", "halls 2 — 1 moves", "other 1"};
    for (int tab = 0; tab < COUNT_OF(first_in_tab); tab++) {
        app = driver_start((Launch){0});
        open_library(app, halls);
        use_tool(app, TOOL_MY_GAMES);
        driver_press_times(app, "Right", tab);
        play_first_found(app, first_in_tab[tab]);
        app_free(app);
    }
}

TEST(levels_are_sorted_by_size)
{
    App *app = driver_start((Launch){0});
    open_library(app, put_library_pack("halls.sok", ROOM "\n" HALL));
    use_tool(app, TOOL_SORT);
    driver_press_times(app, "Right", 3);
    driver_press_times(app, "Escape", 1);
    ARRAY_LAST(&app->screens).focus = 0;
    driver_press_times(app, "Home", 1);
    driver_until(app, "Return", "halls 2");
    app_free(app);
}

TEST(a_removed_pack_waits_in_the_trash_and_undo_brings_it_back)
{
    const char *path = put_library_pack("halls.slc", HALL);
    App *app = driver_start((Launch){0});
    open_library(app, path);
    use_details(app, REMOVE);
    assert_false(system_file_info(path).exists);
    assert_string_equal(file_text(later(path_user_data("trash/halls.slc"))), HALL);
    use_tool(app, TOOL_UNDO);
    assert_string_equal(file_text(path), HALL);
    app_free(app);
}

TEST(a_name_is_kept_without_touching_the_file_and_a_hidden_pack_is_not_found)
{
    const char *path = put_library_pack("halls.sok", HALL);
    App *app = driver_start((Launch){0});
    open_library(app, path);
    use_details(app, RENAME);
    driver_type(app, "Zebra ; %s");
    driver_press_times(app, "Return", 1);
    app_free(app);
    assert_string_equal(file_text(path), HALL);

    put_library_pack("zebra2.sok", ROOM);
    app = driver_start((Launch){0});
    assert_string_equal(pack_name(library_visit(&app->library, path)), "Zebra ; %s");
    open_library(app, path);
    use_details(app, HIDE);
    driver_press_times(app, "Escape", 1);
    driver_press_times(app, "/", 1);
    driver_type(app, "zebra");
    driver_press_times(app, "Return", 1);
    driver_until(app, "Return", "zebra2 1");
    app_free(app);
}

TEST(many_packs_are_all_added_though_another_file_is_dropped_meanwhile)
{
    for (int i = 0; i < 20; i++)
        put_file(label("many/%d.sok", i).text, ROOM "\n" HALL);
    App *app = driver_start((Launch){0});
    commands_open_path(app, "many");
    commands_open_path(app, put_file("one.sok", HALL));
    for (int i = 0; i < 20; i++) /* each turn stores at least one */
        loop_turn(app, false);
    app_free(app);
    Strings names = {0};
    system_list_folder(later(path_user_data("levels")), &names);
    assert_int_equal(names.count, 21);
    strings_free(&names);
}

TEST(a_file_with_nothing_to_play_is_named_and_the_others_are_added)
{
    put_file("mixed/a.sok", "#-#-#-#-#\n#-@-$-.-#\n#-#-#-#-#\n");
    put_file("mixed/b.sok", ROOM "\n" HALL);
    App *app = driver_start((Launch){0});
    commands_open_path(app, "mixed");
    assert_true(system_file_info(later(path_user_data("levels/b.sok"))).exists);
    assert_false(system_file_info(later(path_user_data("levels/a.sok"))).exists);
    assert_int_equal(app->notices.list.count, 2);
    assert_non_null(strstr(app->notices.list.items[0].text, "1 pack was not added. a.sok: line 1"));
    app_free(app);
}
