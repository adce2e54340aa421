#include "base/text.h"
#include "base/utf8.h"
#include "support/support.h"

TEST(a_search_ignores_case_in_any_alphabet)
{
    assert_true(string_contains_nocase("Première étape", "É"));
    assert_true(string_contains_nocase("ÉTAPE", "éta"));
    assert_true(string_contains_nocase("Склад", "сКЛ"));
    assert_true(string_contains_nocase("Broken \xFF Name", "name"));
    assert_true(string_contains_nocase(NULL, ""));
    assert_false(string_contains_nocase("Etape", "é"));
}
