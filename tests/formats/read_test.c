#include "base/files.h"
#include "base/utf8.h"
#include "support/packs.h"
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define ROOM "  ####\n###  #\n#@$*.#\n######\n"

static const Entry *first(const char *text)
{
    return &pack_of(text)->entries.items[0];
}

TEST(titles_authors_notes_and_games_go_to_their_board)
{
    Collection *pack = pack_of("Collection: Set\nAuthor: Ann\n:: hidden\n\n; One\n\n" BOARD
                               "\nBest\nR\n\nTwo\n" ROOM
                               "title:Real\nAUTHOR: Bo\nComment:\nhello\nComment-End:\n");
    assert_string_equal(pack->title, "Set");
    assert_string_equal(pack->author, "Ann");
    assert_int_equal(pack->entries.count, 2);
    const Entry *one = &pack->entries.items[0], *two = &pack->entries.items[1];
    assert_string_equal(one->title, "One");
    assert_string_equal(one->games.items[0].title, "Best");
    assert_string_equal(later(entry_solution(one, level_of(BOARD))), "R");
    assert_string_equal(two->title, "Real");
    assert_string_equal(two->author, "Bo");
    assert_mentions(two->notes, "hello");
    assert_false(string_contains_nocase(string_or(pack->notes, ""), "hidden"));
}

TEST(every_way_to_write_a_board_gives_the_same_one)
{
    static const char *const forms[] = {
        "  ####\r\n###  #\r\n#@$*.#\r\n######\r\n",
        "  ####\r###  #\r#@$*.#\r######",
        ("\xEF\xBB\xBF" ROOM),
        "      ####  \n    ###  #\t\n    #@$*.# \n    ######\n",
        "\xC2\xA0\xC2\xA0####\n###\xC2\xA0 #\n#@$*.#\n######\n",
        ("```text\n" ROOM "```\n"),
        ">   ####\n> ###  #\n> #@$*.#\n> ######\n",
        "--WWWW\nWWW__W\nWpbB.W\nWWWWWW\n",
        "2-4#|3#2-#|#@$*.#|2(3#)\n",
        "[12]\n001111\n111221\n164531\n111111\n",
        "001111\n111001\n123541\n111111\n",
        "int map[4][6] = {\n{0,0,1,1,1,1},\n{1,1,1,0,0,1},\n{1,2,3,5,4,1},\n{1,1,1,1,1,1}};\n",
        "  ####\n###  #\n#@bi*#\n######\n",
        "\"  ####\",\n\"###  #\",\n\"#@bi*#\",\n\"######\"\n",
        "<SokobanLevels><LevelCollection><Level Width='9'><L>  ####</L><L>###  #</L><L>#@$*.#</L><L>######</L></Level></LevelCollection></SokobanLevels>",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(first(forms[i])->board, ROOM);
        assert_null(first(forms[i])->error);
    }
}

TEST(a_title_may_follow_a_board_directly)
{
    Collection *pack = pack_of("One\n" BOARD "Two\n" ROOM);
    assert_string_equal(pack->entries.items[0].title, "One");
    assert_string_equal(pack->entries.items[1].title, "Two");
}

TEST(notes_that_look_like_boards_or_moves_stay_notes)
{
    Collection *pack = pack_of("##########\n\nDull\n\n" BOARD "\n;-----\n\nDull\n" ROOM);
    assert_int_equal(pack->entries.count, 2);
    assert_string_equal(pack->entries.items[1].title, "Dull");
    assert_int_equal(pack->entries.items[0].games.count, 0);
}

TEST(a_title_in_a_c_comment_loses_its_slashes)
{
    assert_string_equal(first("// Cellar //\n" BOARD)->title, "Cellar");
}

TEST(an_slc_that_claims_latin_1_may_be_windows_1252)
{
    assert_string_equal(
        first("<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><LevelCollection>"
              "<Level Id='\x93\xE9\x94'><L>#####</L><L>#@$.#</L><L>#####</L></Level>"
              "</LevelCollection></SokobanLevels>")
            ->title,
        "“é”");
}

TEST(a_bad_level_keeps_its_number_and_names_its_line)
{
    static const char *const cases[][3] = {
        {"#####\n#@@.#\n#####\n", "line 5", "2 players"},
        {"#####\n#@\t$.#\n#####\n", "line 6", "tab"},
        {"999999999#|#@$.#|5#\n", "line 5", "255"},
        {"#####\n#@$.#\n#####\nGame: Hexoban\n", "line 5", "Hexoban"},
        {" # # # #\n# @ $ . #\n # # # #\n", "line 5", "Hexoban"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Collection *pack = pack_of(later(string_format(BOARD "\n%s\n" ROOM, cases[i][0])));
        assert_int_equal(pack->entries.count, 3);
        assert_mentions(pack->entries.items[1].error, cases[i][1]);
        assert_mentions(pack->entries.items[1].error, cases[i][2]);
        assert_string_equal(pack->entries.items[2].board, ROOM);
    }
}

TEST(a_file_that_cannot_be_read_is_named_with_the_cause)
{
    assert_mentions(refusal_of("just words\n"), "pack.txt: no level");
    assert_mentions(refusal_of("<SokobanLevels>\n<Level>\n</Oops>"), "line 3");
}

TEST(a_folder_is_read_in_natural_order_with_its_solutions)
{
    put_file("set/a10.sok", ROOM);
    put_file("set/a2.sok", BOARD);
    put_file("set/a2.sol", "r\n");
    Collection *pack = pack_at("set");
    assert_int_equal(pack->entries.count, 2);
    assert_string_equal(later(entry_solution(&pack->entries.items[0], level_of(BOARD))), "R");
}

TEST(a_file_that_is_not_text_is_never_read_as_levels)
{
    static const char sound[] = "RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\n" BOARD;
    put_file("set/a.txt", ROOM);
    assert_true(file_write("set/b.wav", (Slice){sound, sizeof sound - 1}, NULL));
    Error error;
    assert_null(collection_load("set/b.wav", &error));
    assert_mentions(error.message, "b.wav: it is a sound");
    assert_null(collection_parse((Slice){sound + 1, sizeof sound - 2}, "c", &error));
    assert_mentions(error.message, "c: no level was found in it, as it is not text");
    assert_int_equal(pack_at("set")->entries.count, 1);
}
