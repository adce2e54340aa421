#include "support/packs.h"
#include "support/support.h"

#define ROWS "<L>#####</L><L>#@$.#</L><L>#####</L>"
#define NAMES_A_DTD "<!DOCTYPE SokobanLevels SYSTEM 'SokobanLev.dtd'>"

static const char *slc(const char *prolog, const char *title, const char *id)
{
    return later(string_format("%s<SokobanLevels><Title>%s</Title><LevelCollection>"
                               "<Level Id='%s'>" ROWS "</Level></LevelCollection></SokobanLevels>",
                               prolog, title, id));
}

static const char *doctype(const char *declarations)
{
    return later(string_format("<!DOCTYPE SokobanLevels [%s]>", declarations));
}

static const char *repeated(const char *format, int times)
{
    Text text = {0};
    for (int i = 0; i < times; i++)
        text_add_format(&text, format, i);
    return later(text_take(&text));
}

/* &e30; stands for the seed, three to the power of thirty times. */
static const char *bomb(const char *seed)
{
    Text text = {0};
    text_add_format(&text, "<!ENTITY e0 '%s'>", seed);
    for (int i = 0; i < 30; i++)
        text_add_format(&text, "<!ENTITY e%d '&e%d;&e%d;&e%d;'>", i + 1, i, i, i);
    return doctype(later(text_take(&text)));
}

TEST(the_files_own_entities_are_replaced)
{
    const char *prolog = doctype("<!ENTITY a 'A&b;'><!ENTITY b '&amp;&#233;'>");
    Collection *pack = pack_of(slc(prolog, "&a;<![CDATA[<]]>&a;", "&a;&lt;"));
    assert_string_equal(pack->title, "A&é<A&é");
    assert_string_equal(pack->entries.items[0].title, "A&é<");
}

TEST(an_unknown_entity_is_a_fault_unless_a_dtd_might_hold_it)
{
    assert_string_equal(pack_of(slc(NAMES_A_DTD, "a&nbsp;b&eacute;", ""))->title, "a b?");
    assert_mentions(refusal_of(slc("", "\n&nbsp;", "")), "line 2: the XML is broken");
}

TEST(no_other_file_is_read)
{
    put_file("other.txt", "secret");
    put_file("SokobanLev.dtd", "<!ENTITY s 'secret'>");
    assert_string_equal(pack_of(slc(NAMES_A_DTD, "[&s;]", ""))->title, "[?]");
    const char *general = doctype("<!ENTITY s SYSTEM 'other.txt'>");
    assert_string_equal(pack_of(slc(general, "[&s;]", ""))->title, "[]");
    const char *parameter = doctype("<!ENTITY % p SYSTEM 'SokobanLev.dtd'>%p;");
    assert_mentions(refusal_of(slc(parameter, "[&s;]", "")), "the XML is broken");
}

TEST(entity_expansion_is_refused)
{
    const char *wide = doctype(later(string_format("<!ENTITY a '%s'>", repeated("%d", 20000))));
    const char *const files[] = {
        slc(bomb("##########"), "&e30;", ""),
        slc(bomb("##########"), "", "&e30;"),
        slc(bomb(""), "&e30;", ""),
        slc(wide, repeated("&a;%d", 20000), ""),
        slc(wide, "", repeated("&a;%d", 20000)),
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_mentions(refusal_of(files[i]), "pack.txt: line 1: ");
}

TEST(an_entity_that_holds_itself_is_refused)
{
    const char *prolog = doctype("<!ENTITY a '&b;'><!ENTITY b '&a;'>");
    assert_mentions(refusal_of(slc(prolog, "&a;", "")), "the XML is broken");
}

TEST(nesting_and_attributes_are_limited_but_quotes_in_text_are_not)
{
    assert_mentions(refusal_of(slc("", repeated("<a%d>", 1000), "")), "the XML is broken");
    const char *tag = later(string_format("<a%s/>", repeated(" a%d=''", 100000)));
    assert_mentions(refusal_of(slc("", tag, "")), "limit of 5000 attributes");
    assert_int_equal(pack_of(slc("", repeated("'%d' ", 100000), ""))->entries.count, 1);
}

TEST(a_bad_level_names_the_line_where_its_first_row_begins)
{
    Collection *pack = pack_of("\n<SokobanLevels>\n<Level\nId='a'><!--\n--><L>#####</L>"
                               "<L>#@@.#</L><L>#####</L></Level></SokobanLevels>");
    assert_mentions(pack->entries.items[0].error, "line 5");
}

TEST(the_text_is_not_decoded_a_second_time)
{
    const char *prolog = "<?xml version='1.0' encoding='UTF-16'?>";
    assert_string_equal(pack_of(slc(prolog, "é", ""))->title, "é");
}
