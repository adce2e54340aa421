#include "support/support.h"

static const char *unused_name(const char *title, const char *extension)
{
    return path_name(later(path_unused(".", title, extension)));
}

TEST(no_file_is_named_as_a_device_of_windows)
{
    assert_string_equal(unused_name("CON", ".sok"), "_CON.sok");
    assert_string_equal(unused_name("nul.old", ".sok"), "_nul.old.sok");
    assert_string_equal(unused_name("Aux ", ".sok"), "_Aux .sok");
    assert_string_equal(unused_name("com1", ""), "_com1");
    assert_string_equal(unused_name("LPT²", ""), "_LPT²");
    assert_string_equal(unused_name("Console", ".sok"), "Console.sok");
    assert_string_equal(unused_name("COM10", ".sok"), "COM10.sok");
    assert_string_equal(unused_name("com", ".sok"), "com.sok");
}

TEST(no_name_ends_in_what_windows_would_drop)
{
    assert_string_equal(unused_name("Wait...", ""), "Wait.._");
    assert_string_equal(unused_name("skin ", ""), "skin_");
    assert_string_equal(unused_name("Wait...", ".sok"), "Wait....sok");
    assert_string_equal(unused_name(".a/b:c?", ".sok"), "_a_b_c_.sok");
}

TEST(no_two_names_differ_only_in_letter_case)
{
    put_file("Mine.sok", "");
    assert_string_equal(unused_name("MINE", ".sok"), "MINE 2.sok");
}

TEST(a_file_is_written_listed_and_read_at_any_depth_and_in_any_script)
{
    Text folder = {0};
    for (int depth = 0; depth < 30; depth++)
        text_add(&folder, "关卡-Уровни-📦/");
    const char *path = later(path_join(later(text_take(&folder)), "é.sok"));
    put_file(path, "old");
    put_file(path, "a\r\nb\n\x1a!");
    assert_string_equal(file_text(later(system_absolute_path(path))), "a\r\nb\n\x1a!");
    Strings names = {0};
    assert_true(system_list_folder(later(path_parent(path)), &names));
    assert_int_equal(names.count, 1);
    assert_string_equal(names.items[0], "é.sok");
    strings_free(&names);
}

TEST(a_failure_names_its_cause)
{
    Error error;
    Text bytes = {0};
    put_file("folder/file", "");
    assert_false(file_read("folder", &bytes, &error));
    assert_mentions(error.message, "it is a folder");
    assert_false(file_write("missing/file", slice_of(""), &error));
    assert_mentions(error.message, "no such file or folder");
}
