#include "base/paths.h"
#include "support/support.h"

TEST(a_file_url_escapes_all_but_plain_characters)
{
#ifdef _WIN32
    assert_string_equal(later(system_file_url("C:/a b/关#1.sok")), "file:///C:/a%20b/关%231.sok");
    assert_string_equal(later(system_file_url("//server/share/a")), "file://server/share/a");
#else
    assert_string_equal(later(system_file_url("/a b/关#1.sok")), "file:///a%20b/%E5%85%B3%231.sok");
#endif
}

TEST(every_seed_is_new)
{
    uint64_t last = system_entropy();
    for (int i = 0; i < 1000; i++) {
        uint64_t next = system_entropy();
        assert_int_not_equal(next, last);
        last = next;
    }
}

TEST(today_is_the_local_date)
{
#ifdef _WIN32
    skip_because("on Windows a process cannot choose its time zone");
#endif
    host_set_variable("TZ", "WEST+12");
    Date west = system_today();
    host_set_variable("TZ", "EAST-13"); /* 25 hours on, so never on the same day */
    Date east = system_today();
    host_set_variable("TZ", NULL);
    assert_int_equal(strlen(date_text(east).text), strlen("YYYY-MM-DD"));
    assert_true(date_compare(west, east) < 0);
}

TEST(a_path_is_within_a_folder_only_by_whole_names)
{
    assert_true(path_is_within("/a/boxman", "/a/boxman"));
    assert_true(path_is_within("/a/boxman/skins", "/a/boxman"));
    assert_false(path_is_within("/a/boxman2", "/a/boxman"));
}
