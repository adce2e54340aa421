#include "base/system.h"
#include "formats/text/pasted_moves.h"
#include "support/support.h"

static const char *moves_of(const char *text)
{
    char *moves = pasted_moves(text);
    return moves ? later(moves) : "(refused)";
}

TEST(the_letters_lurd_are_moves_wherever_they_fall)
{
    assert_string_equal(moves_of("lurd"), "lurd");
    assert_string_equal(moves_of("LURD\n"), "LURD");
    assert_string_equal(moves_of("rrLurdd\nuu"), "rrLurdduu");
    assert_string_equal(moves_of("Solution:\nlurd\nlurd"), "lurdlurd");
}

TEST(a_caption_is_left_out)
{
    assert_string_equal(moves_of("Best solution (3 moves)\r\nrrU\r\n"), "rrU");
    assert_string_equal(moves_of("Solution: rr\nU"), "rrU");
    assert_string_equal(moves_of("LURD: rrU"), "rrU");
    assert_string_equal(moves_of("LURD\nrrU"), "rrU");
    assert_string_equal(moves_of("Solution: by Ann\n```\nrrU\n```"), "rrU");
}

TEST(a_line_may_hold_only_a_count_or_a_bracket)
{
    assert_string_equal(moves_of("12\n(ud\n)"), "12(ud)");
}

TEST(anything_else_is_not_moves)
{
    assert_null(pasted_moves(""));
    assert_null(pasted_moves("2024"));
    assert_null(pasted_moves("Solution:"));
    assert_null(pasted_moves("rrU\nand so on"));
    assert_null(pasted_moves("#####\n#@$.#\n#####\nSolution: R"));
}

static void assert_whole_when_wrapped(const char *moves, int width, const char *caption)
{
    Text wrapped = {0};
    text_add(&wrapped, caption);
    for (size_t at = 0, length = strlen(moves); at < length; at += (size_t)width)
        text_add_format(&wrapped, "%.*s\n", width, moves + at);
    assert_string_equal(moves_of(later(text_take(&wrapped))), moves);
}

TEST(every_solution_of_debians_is_pasted_whole)
{
    static const int widths[] = {1, 7, 70, 80};
    Strings names = {0};
    if (!system_list_folder(SYSTEM_LEVELS, &names))
        skip_because("cavepacker-data is not installed");
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        if (!strstr(names.items[i], ".sol"))
            continue;
        const char *raw = file_text(later(path_join(SYSTEM_LEVELS, names.items[i])));
        const char *moves = later(slice_copy(slice_trim((Slice){raw, strcspn(raw, "\r\n")})));
        assert_string_equal(moves_of(raw), moves);
        for (int j = 0; j < COUNT_OF(widths); j++) {
            assert_whole_when_wrapped(moves, widths[j], "");
            assert_whole_when_wrapped(moves, widths[j], "Solution\n");
        }
        count++;
    }
    strings_free(&names);
    assert_true(count > 0);
}
