#include "edit/pack_file.h"
#include "edit/redrawn_level.h"
#include "support/packs.h"
#include "support/support.h"

#define ONE "######\n#@$ .#\n######\n"
#define MIRRORED "######\n#. $@#\n######\n"
#define TWO "#######\n#@ $ .#\n#######\n"

TEST(a_solution_behind_a_mark_turns_with_its_board)
{
    static const char *const texts[] = {
        ONE "\n; Solution\n; R\n; R\n\n" TWO,
        ONE "steps = \"RR\";\n\n" TWO,
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        PackFile *file = pack_file_open(put_file("pack.sok", texts[i]), NULL, NULL);
        Entry turned = entry_redrawn(&pack_file_levels(file)->entries.items[0], MIRRORED);
        Error error;
        if (!pack_file_replace(file, 0, &turned, &error))
            fail_msg("%s", error.message);
        entry_free(&turned);
        pack_file_free(file);
        const Entry *saved = &pack_at("pack.sok")->entries.items[0];
        assert_int_equal(saved->games.count, 1);
        assert_string_equal(saved->games.items[0].moves, "LL");
    }
}

TEST(a_change_that_would_strand_a_solution_in_the_header_is_refused)
{
    const char *text = "RR\nMoves: 2\n\n" ONE "\n" TWO;
    PackFile *file = pack_file_open(put_file("pack.sok", text), NULL, NULL);
    Entry turned = entry_redrawn(&pack_file_levels(file)->entries.items[0], MIRRORED);
    assert_false(pack_file_replace(file, 0, &turned, NULL));
    assert_string_equal(file_text("pack.sok"), text);
    entry_free(&turned);
    pack_file_free(file);
}
