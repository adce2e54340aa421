#include "base/catalogue.h"
#include "support/support.h"

/* The build compiles xx_YY.po as it does a real language. */
static Catalogue *made_up_language(void)
{
    Catalogue *catalogue = catalogue_read(MADE_UP_CATALOGUE);
    require(catalogue);
    return catalogue;
}

TEST(the_plural_rule_of_the_file_chooses_the_form_for_any_count)
{
    Catalogue *catalogue = made_up_language();
    for (int n = 0; n < 25000; n++) {
        bool few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
        const char *many = few ? "%d boxi" : "%d boxum";
        assert_string_equal(catalogue_find_plural(catalogue, "%d box", n),
                            n == 1 ? "%d boxo" : many);
    }
    assert_null(catalogue_find_plural(catalogue, "%d goal", 5));
    catalogue_free(catalogue);
}

TEST(a_catalogue_gives_its_messages_and_its_header)
{
    Catalogue *catalogue = made_up_language();
    assert_string_equal(catalogue_find(catalogue, "Settings"), "Knobbi");
    assert_null(catalogue_find(catalogue, "Quit"));
    assert_null(catalogue_find(catalogue, ""));
    assert_string_equal(later(catalogue_header(catalogue, "X-Language-Name")), "Boxish");
    assert_string_equal(later(catalogue_header(catalogue, "Language")), "xx_YY");
    assert_null(catalogue_header(catalogue, "X-Language"));
    catalogue_free(catalogue);
}

TEST(a_file_that_is_cut_short_is_refused)
{
    Text whole = {0};
    assert_true(file_read(MADE_UP_CATALOGUE, &whole, NULL));
    for (size_t length = sizeof(uint32_t); length < whole.length; length += 7) {
        assert_true(file_write("cut.mo", (Slice){.data = whole.data, .length = length}, NULL));
        assert_null(catalogue_read("cut.mo"));
    }
    text_free(&whole);
    assert_null(catalogue_read(put_file("text.mo", "not a catalogue")));
}
