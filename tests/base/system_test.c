#include "base/paths.h"
#include "support/support.h"

TEST(a_file_url_escapes_all_but_plain_characters)
{
    assert_string_equal(later(system_file_url("/a b/关#1.sok")), "file:///a%20b/%E5%85%B3%231.sok");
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
    char east[11], west[11]; /* 25 hours apart, so never on one day */
    setenv("TZ", "WEST+12", 1);
    system_today(west);
    setenv("TZ", "EAST-13", 1);
    system_today(east);
    unsetenv("TZ");
    assert_int_equal(strlen(east), strlen("YYYY-MM-DD"));
    assert_true(strcmp(west, east) < 0);
}

TEST(a_path_is_within_a_folder_only_by_whole_names)
{
    assert_true(path_is_within("/a/boxman", "/a/boxman"));
    assert_true(path_is_within("/a/boxman/skins", "/a/boxman"));
    assert_false(path_is_within("/a/boxman2", "/a/boxman"));
}
