#include "base/catalogue.h"
#include "support/support.h"

static Catalogue *made_up_language(void)
{
    // NOLINTNEXTLINE(cert-env33-c): the build's own script is what is under test
    assert_int_equal(system("PATH=/usr/local/bin:/usr/bin:/bin sh '" SOURCE_DIR
                            "/scripts/compile-language' '" SOURCE_DIR
                            "/tests/base/xx_YY.po' made-up.mo"),
                     0);
    Catalogue *catalogue = catalogue_read("made-up.mo");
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
    catalogue_free(made_up_language());
    Text whole = {0};
    assert_true(file_read("made-up.mo", &whole, NULL));
    for (size_t length = sizeof(uint32_t); length < whole.length; length += 7) {
        assert_true(file_write("cut.mo", (Slice){.data = whole.data, .length = length}, NULL));
        assert_null(catalogue_read("cut.mo"));
    }
    text_free(&whole);
    assert_null(catalogue_read(put_file("text.mo", "not a catalogue")));
}
