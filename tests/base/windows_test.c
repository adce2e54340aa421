/* What only Windows has: drives, shares, devices, and files that cannot be replaced while open. */
#include "base/wide.h"
#include "support/support.h"

#include <windows.h>

TEST(a_drive_or_a_share_is_a_root)
{
    assert_string_equal(later(path_parent("C:/a")), "C:/");
    assert_string_equal(later(path_parent("C:\\")), "C:\\");
    assert_string_equal(later(path_parent("\\\\server\\share\\a")), "\\\\server\\share\\");
    assert_string_equal(later(path_parent("//server/share")), "//server/share");
    assert_string_equal(path_name("C:\\a\\b.sok"), "b.sok");
    assert_false(system_path_is_absolute("a\\b"));
}

TEST(the_working_drive_is_listed)
{
    const char *here = later(system_absolute_path("."));
    Strings drives = system_drives();
    int holders = 0;
    for (int i = 0; i < drives.count; i++)
        holders += slice_starts_with_nocase(slice_of(here), drives.items[i]);
    strings_free(&drives);
    assert_int_equal(holders, 1);
}

TEST(a_long_path_on_a_share_takes_the_prefix_and_loses_it_again)
{
    const char *path = later(string_format("//server/share/%0200d/%0100d", 0, 0));
    assert_mentions(later(system_native_path(path)), "\\\\?\\UNC\\server\\share\\000");
    assert_string_equal(later(wide_to_path(later(wide_from_path(path)))), path);
}

TEST(the_profile_is_in_appdata)
{
    host_set_variable("APPDATA", "D:\\用户\\Roaming");
    assert_string_equal(later(path_user_data("a")), "D:/用户/Roaming/Boxman/a");
    assert_string_equal(later(path_user_config("b")), "D:/用户/Roaming/Boxman/b");
}

TEST(a_save_does_not_vanish_into_a_device)
{
    assert_true(file_write("NUL", slice_of("text"), NULL));
    /* Windows 11 lets a file have this name. */
    if (file_write("nul.sok", slice_of("text"), NULL))
        assert_string_equal(file_text("nul.sok"), "text");
}

static HANDLE hold_like_a_scanner(const char *path)
{
    HANDLE file = CreateFileW(later(wide_from_path(path)), GENERIC_READ, FILE_SHARE_READ, NULL,
                              OPEN_EXISTING, 0, NULL);
    require(file != INVALID_HANDLE_VALUE);
    return file;
}

static void let_go_soon(void *file)
{
    system_sleep(0.05);
    CloseHandle(file);
}

TEST(a_save_waits_for_a_program_that_has_the_file_open)
{
    Thread *scanner =
        system_thread_start(let_go_soon, hold_like_a_scanner(put_file("a.sok", "old")));
    assert_true(file_write("a.sok", slice_of("new"), NULL));
    system_thread_join(scanner);
    assert_string_equal(file_text("a.sok"), "new");
}

TEST(a_file_that_stays_open_is_kept_whole_and_the_cause_is_named)
{
    HANDLE held = hold_like_a_scanner(put_file("a.sok", "old"));
    Error error;
    assert_false(file_write("a.sok", slice_of("new"), &error));
    CloseHandle(held);
    assert_mentions(error.message, "another program is using it");
    assert_string_equal(file_text("a.sok"), "old");
    assert_false(
        system_file_info(later(string_format(".boxman-%lu.tmp", GetCurrentProcessId()))).exists);
}

TEST(a_reader_does_not_stand_in_the_way_of_a_lock)
{
    HANDLE held = hold_like_a_scanner(put_file("lock", ""));
    FileLock *lock = system_lock_file("lock");
    assert_non_null(lock);
    assert_null(system_lock_file("lock"));
    system_unlock_file(lock);
    CloseHandle(held);
}
