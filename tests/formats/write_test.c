#include "formats/format.h"
#include "support/packs.h"
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"

static Collection *round_trip(const Collection *pack, Format format, bool run_length)
{
    return pack_of(later(collection_write(pack, format, run_length)));
}

TEST(any_title_stays_a_title)
{
    static const char *const titles[] = {
        "<b> & \"c\"", "%s%n", "#####",    "#@$.#", "rrUULd", "3r",     "; x",    ":: y",
        "Author: z",   "[1]",  "Comment:", "```",   "> q",    "推箱子", "111111",
    };
    for (int i = 0; i < COUNT_OF(titles); i++)
        for (Format format = FORMAT_XSB; format <= FORMAT_SLC; format++) {
            Collection *pack = pack_of(BOARD "\n" BOARD);
            string_set(&pack->title, titles[i]);
            string_set(&pack->entries.items[1].title, titles[i]);
            string_set(&pack->entries.items[1].author, titles[i]);
            Collection *again = round_trip(pack, format, false);
            assert_int_equal(again->entries.count, 2);
            assert_string_equal(again->title, titles[i]);
            assert_string_equal(again->entries.items[1].title, titles[i]);
            assert_string_equal(again->entries.items[1].author, titles[i]);
            assert_int_equal(again->entries.items[0].games.count, 0);
        }
}

TEST(sok_keeps_notes_and_games_even_those_it_cannot_play)
{
    Collection *pack = pack_of("One\n" BOARD "A note\n\nBack\n[ul]Rr\n\nSolution\nR\n");
    const Entry *entry = &round_trip(pack, FORMAT_SOK, false)->entries.items[0];
    assert_mentions(entry->notes, "A note");
    assert_int_equal(entry->games.count, 2);
    assert_string_equal(entry->games.items[0].title, "Back");
    assert_string_equal(entry->games.items[0].moves, "[ul]Rr");
}

TEST(a_control_character_never_turns_into_floor)
{
    Collection *pack = pack_of("######\n#@\x05$.#\n######\n");
    assert_mentions(pack->entries.items[0].error, "U+0005");
    assert_non_null(round_trip(pack, FORMAT_SLC, false)->entries.items[0].error);
}

TEST(random_boards_survive_every_format)
{
    Random random = {4};
    Collection *pack = pack_of(BOARD);
    for (int i = 0; i < 300; i++)
        collection_add(pack, entry_new(random_level(&random, 12, 6)->board, NULL), NULL);
    for (Format format = FORMAT_XSB; (int)format < format_count(); format++) {
        Collection *again = round_trip(pack, format, format == FORMAT_SOK);
        assert_int_equal(again->entries.count, pack->entries.count);
        for (int i = 0; i < pack->entries.count; i++)
            assert_string_equal(again->entries.items[i].board, pack->entries.items[i].board);
    }
}

TEST(a_title_with_a_colon_stands_above_its_board_too)
{
    Collection *pack = pack_of(BOARD "Title: Set 1: why?\n");
    assert_mentions(later(collection_write(pack, FORMAT_SOK, false)), "; Set 1: why?\n\n#####");
}

TEST(slc_keeps_every_solution_whatever_its_caption_or_coding)
{
    Collection *pack =
        pack_of("######\n#@$ .#\n######\n\nSolution\nRR\n\nBest\n2R\n\nBack\n[rr]LL\n");
    const Entry *entry = &round_trip(pack, FORMAT_SLC, false)->entries.items[0];
    assert_int_equal(entry->games.count, 3);
    for (int i = 0; i < 3; i++)
        assert_string_equal(entry->games.items[i].moves, "RR");
}

TEST(a_refused_board_is_not_written_so_that_it_reads_as_spaced_cells)
{
    Collection *pack = pack_of("#-#-#-#-#\n#-@-$-.-#\n#-#-#-#-#\n");
    assert_string_equal(round_trip(pack, FORMAT_SOK, false)->entries.items[0].board,
                        pack->entries.items[0].board);
}
