#include "formats/model/faults.h"
#include "support/support.h"

TEST(a_board_that_cannot_be_played_says_why)
{
    static const char *const cases[][2] = {
        {"#$.#\n", "no player"},
        {"#@@$.#\n", "2 players"},
        {" # # # #\n# @ $ . #\n # # # #\n", "Hexoban"},
        {"#@ #\n", "no box"},
        {"#@$$.#\n", "2 boxes, 1 goal"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(level_new(cases[i][0], &error));
        assert_mentions(error.message, cases[i][1]);
    }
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
