#include "formats/ini.h"
#include "support/support.h"

static bool note_setting(void *notes, const IniSetting *setting, Error *cause)
{
    (void)cause;
    text_add_format(notes, "%d %s.%s=<%s>\n", setting->line, setting->section, setting->name,
                    setting->value);
    return true;
}

/* The settings, and then the problems. */
static const char *reading_of(const char *file)
{
    Text bytes = {0}, notes = {0};
    Strings problems = {0};
    text_add(&bytes, file);
    ini_read(&bytes, "f", note_setting, &notes, &problems);
    for (int i = 0; i < problems.count; i++)
        text_add_format(&notes, "%s\n", problems.items[i]);
    strings_free(&problems);
    text_free(&bytes);
    return later(text_take(&notes));
}

TEST(quotes_indents_and_comments_are_not_part_of_a_value)
{
    assert_string_equal(reading_of("[s]\na = 'x ; y' ; z\n  b = #fff # white\n\tc: 1 ; one"),
                        "2 s.a=<x ; y>\n3 s.b=<#fff>\n4 s.c=<1>\n");
}

TEST(each_bad_line_is_named_and_costs_only_itself)
{
    assert_string_equal(reading_of("[s]\noops\n[t ;]\n# note\na = 1\nlast"),
                        "5 s.a=<1>\n"
                        "f: line 2: expected name = value\n"
                        "f: line 3: expected name = value\n"
                        "f: line 6: expected name = value\n");
}
