#include "formats/bytes/ini.h"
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

static const char *const tables[] = {"table", NULL};
static const IniKey plain_key = {.section = "s", .name = "a", .tables = tables};

static const char *after_putting(const char *before, IniKey key, const char *value)
{
    Text file = {0};
    text_add(&file, before);
    ini_put(&file, key, value);
    return later(text_take(&file));
}

TEST(a_put_changes_one_line_and_tells_a_table_from_the_other_sections)
{
    const char *file = "; note\nA = 1\n[table]\na = 2\n";
    IniKey in_table = {.section = "table", .name = "a", .tables = tables};
    assert_string_equal(after_putting(file, plain_key, "3"), "; note\na = 3\n[table]\na = 2\n");
    assert_string_equal(after_putting(file, in_table, "3"), "; note\nA = 1\n[table]\na = 3\n");
    assert_string_equal(after_putting(file, in_table, NULL), "; note\nA = 1\n[table]\n");
    assert_string_equal(after_putting("", plain_key, "3"), "[s]\na = 3\n");
}

TEST(text_is_read_back_as_it_was_put)
{
    static const char *const texts[] = {"",      " x ", "a ; b", ";a",     "#a",    "a # b",
                                        "a = b", "\"",  "'a'",   "a\" ;b", "[箱子]"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Text file = {0};
        require(ini_put_text(&file, plain_key, texts[i], NULL));
        assert_string_equal(reading_of(later(text_take(&file))),
                            later(string_format("2 s.a=<%s>\n", texts[i])));
    }
}

TEST(text_that_no_line_can_hold_is_refused)
{
    Text file = {0};
    Error error;
    assert_false(ini_put_text(&file, plain_key, "x\nb = 1", &error));
    assert_mentions(error.message, "line break");
    assert_false(ini_put_text(&file, plain_key, later(string_format("%0*d", 5000, 1)), &error));
    assert_mentions(error.message, "too long");
    assert_int_equal(file.length, 0);
}
