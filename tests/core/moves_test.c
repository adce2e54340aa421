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

static SokFault fault_of(const char *notation)
{
    SokFault fault;
    assert_null(sok_moves_parse(notation, NULL, &fault));
    return fault;
}

TEST(bad_moves_give_a_code_and_the_facts)
{
    assert_int_equal(fault_of("rrx").code, SOK_FAULT_NOT_A_MOVE);
    assert_int_equal(fault_of("rrx").character, 3);
    assert_int_equal(fault_of("[rr]").code, SOK_FAULT_REVERSE_GAME);
    assert_int_equal(fault_of("r{1,2}").code, SOK_FAULT_PLAYER_CHANGE);
    assert_int_equal(fault_of("2(rr").code, SOK_FAULT_STRAY_COUNT_OR_BRACKET);
    assert_int_equal(fault_of("99999999r").code, SOK_FAULT_TOO_MANY_MOVES);
    assert_int_equal(fault_of("99999999r").limit, SOK_MOVES_LIMIT);
}
