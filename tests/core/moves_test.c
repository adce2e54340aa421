#include "formats/faults.h"
#include "support/support.h"

TEST(moves_may_be_coded_spaced_and_wrapped)
{
    int current;
    assert_string_equal(later(sok_moves_parse("3r 2(d\n2L)* u", &current, NULL)), "rrrdLLdLLu");
    assert_int_equal(current, 9);
}

TEST(replaying_works_out_the_pushes)
{
    const SokPosition *start = &level_of("#######\n#@ $ .#\n#######\n")->start;
    char letters[] = "Rrr";
    SokOutcome outcome = sok_moves_replay(start, letters);
    assert_string_equal(letters, "rRR");
    assert_int_equal(outcome.verdict, SOK_VERDICT_SOLVED);
    assert_int_equal(outcome.pushes, 2);
    assert_int_equal(verdict_of(start, "rr"), SOK_VERDICT_UNSOLVED);
    assert_int_equal(verdict_of(start, "ru"), SOK_VERDICT_ILLEGAL);
}

TEST(bad_moves_are_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"rrx", "character 3"},
        {"[rr]", "reverse-mode"},
        {"r{1,2}", "changes player"},
        {"2(rr", "bracket"},
        {"99999999999999999999r", "10 million"},
        {"9999(9999(9999(r)))", "10 million"},
        {"(((((((((((((((((((((((((((((((((r)))))))))))))))))))))))))))))))))", "32"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(moves_parse(cases[i][0], NULL, &error));
        assert_mentions(error.message, cases[i][1]);
    }
}
