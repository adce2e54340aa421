#include "formats/format.h"
#include "support/packs.h"
#include "support/support.h"

#define A "######\n#@$ .#\n######\n"
#define B "#######\n#@ $ .#\n#######\n"
#define C "########\n#@  $ .#\n########\n"

static Collection *sample(const char *name)
{
    return pack_at(later(path_join(SOURCE_DIR "/tests/formats/cases", name)));
}

/* Each as title/author, with a * if it has a solution and a ! if it is refused. */
static const char *outline(const Collection *pack)
{
    Text all = {0};
    for (int i = 0; i < pack->entries.count; i++) {
        const Entry *entry = &pack->entries.items[i];
        char *solution = entry->error ? NULL : entry_solution(entry, level_of(entry->board));
        text_add_format(&all, "%s%s%s%s%s%s", i ? "|" : "", string_or(entry->title, ""),
                        entry->author ? "/" : "", string_or(entry->author, ""), solution ? "*" : "",
                        entry->error ? "!" : "");
        free(solution);
    }
    return later(text_take(&all));
}

TEST(each_sample_gives_its_titles_authors_and_solutions_to_the_right_boards)
{
    static const char *const samples[][2] = {
        {"title-below.xsb", "Short|Middle|Long"},
        {"title-below-header.xsb", "1|2|3"},
        {"level-then-name.txt", "Level 1 'Short Hall'|Level 2 'Middle Hall'"},
        {"semicolon-keys-above.txt", "Short Hall/First Author|Middle Hall/Second Author"},
        {"number-then-commented-name.txt", "1|2 'Middle Hall'"},
        {"keys-above-blank.txt",
         "Short Hall/First Author|Middle Hall/Second Author|Long Hall/Third Author"},
        {"solution-above.txt", "Level 1*|Level 2*|Level 3*"},
        {"header-as-title.xsb", "|"},
        {"js-key-as-title.js", "*|*"},
        {"screens", "screen.1|screen.2|screen.10"},
        {"size-line", "1|2"},
        {"folder-drops-file", "1|2!|3"},
        {"java-rows.java", "!"},
        {"numbered-boxes.sok", "Numbered!"},
    };
    for (int i = 0; i < COUNT_OF(samples); i++)
        assert_string_equal(outline(sample(samples[i][0])), samples[i][1]);
    assert_mentions(sample("numbered-boxes.sok")->entries.items[0].error, "Sokoban Plus");
}

TEST(a_habit_holds_however_the_file_is_spaced)
{
    static const char *const files[][2] = {
        {A "One\n" B "Two\n" C "Three\n", "One|Two|Three"},
        {A "\n; One\n\n" B "\n; Two\n", "One|Two"},
        {"About\n\n" A "One\nAuthor: Ann\n\n" B "Two\nAuthor: Bo\n", "One/Ann|Two/Bo"},
        {"; One\n" A "\n; Two\n" B "the end\n", "One|Two"},
        {"About\n\nOne\n\nSolution\nRR\n\n" A "\nTwo\n\nSolution\nrRR\n\n" B, "One*|Two*"},
        {"Title: One\nAuthor: Ann\n" A "Title: Two\nAuthor: Bo\n" B, "One/Ann|Two/Bo"},
        {"Author: Ann\n\n; One\n" A "Author: Bo\n\n; Two\n" B, "One/Bo|Two/Ann"},
        {"1\nOne\n\n" A "\n2\nTwo\n\n" B, "1 One|2 Two"},
        {"6\n3\n" A "\n3 7\n" B "\n3 7\n" C, "||3 7"},
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(outline(pack_of(files[i][0])), files[i][1]);
}

TEST(levels_added_in_our_own_way_leave_the_habit_as_it_was)
{
    assert_string_equal(outline(pack_of(A "; One\n\n" B "; Two\n\n; New\n\n" C "Title: New\n")),
                        "One|Two|New");
    assert_string_equal(
        outline(pack_of("Title: One\n\n" A "\nTitle: Two\n\n" B "\n; New\n\n" C "Title: New\n")),
        "One|Two|New");
}

TEST(a_folder_keeps_a_numbered_file_that_it_cannot_read_and_no_other)
{
    put_file("set/1.txt", "to do\n");
    put_file("set/2.txt", A);
    put_file("set/2.png", "no level\n");
    put_file("set/readme.txt", "hello\n");
    Collection *pack = pack_at("set");
    assert_string_equal(outline(pack), "1!|2");
    assert_mentions(pack->entries.items[0].error, "1.txt: no level");
}

TEST(what_is_not_used_is_mentioned)
{
    static const char *const files[][2] = {
        {A "Solution:\n=(C2-E2)\n", "1 thing was not used: line 5, which looks like a game"},
        {A "Solution: C2-E2\n", "line 4, which looks like a game"},
        {A "[5,2]Ll\n\n; Solution\n; rRRlld\n", "2 things were not used: line 4, which"},
        {A "Steps: rRRlxdRR\n", "line 4"},
        {"uuRRddLL\nMoves: 8\n\n" A, "line 1"},
        {A "\nXXXXX\nXPO.X\nXXXXX\n\n" B, "line 5, which looks like a level"},
        {"{\"map\": \"#####|#@$.#|#####\", \"solution\": \"C2-D2\"}", "JSON text"},
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_mentions(pack_of(files[i][0])->warning, files[i][1]);
    assert_null(pack_of("########\n# Dull #\n########\n\n" A
                        "Solution: unknown\nMoves: 97/230\nTip: RR\nURL: LURD\n")
                    ->warning);
    put_file("set/a.txt", A "[5,2]Ll\n");
    put_file("set/b.sol", "RR\n");
    put_file("set/c.txt", "Solution\nrRRlld\n");
    assert_string_equal(
        pack_at("set")->warning,
        "3 things were not used: a.txt, line 4, which looks like a game but cannot be read as moves; b.sol, which "
        "solves no level; c.txt, line 2, which looks like a game but cannot be read as moves");
    put_file("set/more/d.txt", A);
    assert_mentions(pack_at("set")->warning, "more, which must be opened by itself");
    assert_mentions(pack_of(A "boxorder: 1\n")->warning, "Sokoban Plus");
    assert_null(sample("screens")->warning);
}

TEST(slc_keeps_its_addresses_and_its_largest_size)
{
    Collection *pack =
        pack_of("<SokobanLevels><Description>Hi</Description><Email>a@b.invalid</Email>"
                "<Url>b.invalid</Url><LevelCollection><Level><L>######</L>"
                "<L>#@$ .#</L><L>######</L></Level></LevelCollection></SokobanLevels>");
    pack = pack_of(later(collection_write(pack, FORMAT_SOK, false)));
    const char *written = later(collection_write(pack, FORMAT_SLC, false));
    assert_mentions(written, "<Description>Hi</Description>");
    assert_mentions(written, "<Email>a@b.invalid</Email>");
    assert_mentions(written, "<Url>b.invalid</Url>");
    assert_mentions(written, "MaxWidth=\"6\" MaxHeight=\"3\"");
}

TEST(a_board_is_read_whole_from_code_and_json)
{
    static const char *const samples[] = {"one-line.json", "digits-square-brackets.js",
                                          "bare-level.slc"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        assert_int_equal(sample(samples[i])->entries.count, 1);
        assert_string_equal(sample(samples[i])->entries.items[0].board, A);
    }
    static const char *const texts[] = {
        "{\"a\": [{\"map\": [[1,1,1,1,1,1], [1,2,3,0,4,1], [1,1,1,1,1,1]]}]}",
        "[\"######\\n#@$ .#\\n######\"]",
        "rows = [\n  '######',\n  '#@$ .#',\n  '######']\n",
        "\"######\\n\" +\n\"#@$ .#\\n\" +\n\"######\\n\";\n",
        "{\n\"######\"\n,\n\"#@$ .#\"\n,\n\"######\"\n}\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(pack_of(texts[i])->entries.count, 1);
        assert_string_equal(pack_of(texts[i])->entries.items[0].board, A);
    }
    assert_string_equal(
        outline(pack_of("[{\"name\": \"One\", \"author\": \"Ann\", \"solution\": "
                        "\"RR\", \"rows\": [\"######\", \"#@$ .#\", \"######\"]}]")),
        "One/Ann*");
}

TEST(json_that_is_not_well_formed_is_refused_with_its_line)
{
    assert_mentions(refusal_of("{\"size\": 3,\n\"rows\": [\"######\", \"#@$ .#\", \"######\",]}"),
                    "line 2: the JSON");
    assert_string_equal(
        pack_of("```json\n[\"######\", \"#@$ .#\", \"######\"]\n```\n")->entries.items[0].board, A);
}

TEST(the_keys_that_open_a_file_are_the_packs_and_shift_nothing)
{
    static const char *const files[][2] = {
        {"Title: P\nAuthor: Ann\n\nOne\n\n" A "\nAuthor: Bo\n\nSolution 2/2\nRR\n\nTwo\n\n" B,
         "One/Bo*|Two/Ann"},
        {"Title: P\nAuthor: Ann\n\n" A "\nAuthor: Bo\n\n" B, "/Bo|/Ann"},
        {"Author: Ann\n\nOne\n\n" A "\nAuthor: Bo\n\nTwo\n\n" B, "One/Bo|Two/Ann"},
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(outline(pack_of(files[i][0])), files[i][1]);
    assert_string_equal(pack_of(files[0][0])->title, "P");
}

TEST(what_follows_the_moves_of_a_game_is_its_notes)
{
#define NOTES                                                                 \
    "Solution name: Dull\nOwn solution: yes\nSolution comment: try\nlr\n\n" C \
    "Solution comment end:"
    Collection *pack = pack_of(A "\nSavegame:\nR\n\nSolution 2/2\nRR\n" NOTES
                                 "\n\nSolution\nRlrR\nSolution name: last\n" B);
    assert_string_equal(outline(pack), "*|");
    const Entry *entry = &pack->entries.items[0];
    assert_int_equal(entry->games.count, 3);
    assert_string_equal(entry->games.items[0].title, "Savegame");
    assert_string_equal(entry->games.items[1].notes, NOTES);
    assert_string_equal(entry->games.items[2].notes, "Solution name: last");
}

TEST(moves_belong_to_the_neighbour_that_they_solve)
{
    static const char *const files[][2] = {
        {A "\n; Solution\n; RR\n\n" B "\n; Solution\n; r\n; RR\n", "*|*"},
        {A "; RR\n\n" B "; rRR\n", "*|*"},
        {A "\n; RR\n\n" B, "*|"},
        {A "\n; Solution\n; R\n; R\n\n" B, "*|"},
        {A "\n; Solution\n; R\n; R\n; Two\n" B, "*|Two"},
        {A "; Solution\n; RR\n" B, "*|"},
        {"One\n" A "Steps = \"2R\";\n\nTwo\n" B "<!-- rRR -->\n", "One*|Two*"},
        {"RR\nMoves: 2\n\n" A "\n" B, "*|"},
        {A "\nSolution: rrRR\n\n" B "\nSolution: rrRR\n\n" C, "||*"},
        {"Title: One\n\n" A "\nSolution: RR\n\nTitle: Two\n\n" B "\nSolution: rRR\n", "One*|Two*"},
        {B "\nSaved game\nrR\n\n" A, "|"},
        {"[{\"x\": \"RR\", \"map\": \"######|#@$ .#|######\"}, {\"y\": \"d\", \"level\": {\"map\": "
         "\"#######|#@ $ .#|#######\"}, \"all\": [\"rRR\", \"rlrRR\", \"rRlrR\"]}]",
         "*|*"},
        {"a = [{\nlrud: 'RR',\nmap: [\n'######',\n'#@$ .#',\n'######'\n],\n}, {\nx: 'rRR',\nmap: [\n"
         "'#######',\n'#@ $ .#',\n'#######'\n],\n}];\n",
         "*|*"},
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(outline(pack_of(files[i][0])), files[i][1]);
}

TEST(a_sol_file_serves_the_levels_that_it_solves)
{
    assert_string_equal(outline(sample("pack-with-sol")), "1*|2*");
    assert_null(sample("pack-with-sol/pack.xsb")->warning);
    put_file("p.txt", A "\n" B "\n" C);
    put_file("p.sol", "3: rr\nRR\n\nRR\nrRR\n\nuuu\n");
    assert_string_equal(outline(pack_at("p.txt")), "*|*|*");
    assert_mentions(pack_at("p.txt")->warning, "line 7 of p.sol");
}

TEST(a_separator_is_no_title_and_no_row)
{
    static const char *const marks[] = {"%", "-", "--", "---", "=", "*", ".", "!", "§", "───"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        const char *m = marks[i];
        Collection *titled = pack_of(later(string_format("One\n" A "%s\nTwo\n" B "%s\n", m, m)));
        Collection *bare = pack_of(later(string_format(A "%s\n" B "%s\n", m, m)));
        assert_string_equal(outline(titled), "One|Two");
        assert_string_equal(outline(bare), "|");
        assert_string_equal(titled->entries.items[0].board, A);
        assert_string_equal(bare->entries.items[1].board, B);
    }
    assert_string_equal(outline(pack_of("???\n" A "-\n  *\n")), "???");
}

TEST(a_file_that_begins_with_its_number_keeps_its_place)
{
    put_file("set/01-hall.txt", A);
    put_file("set/02-well.txt", "<><><>\n");
    put_file("set/03-yard.txt", B);
    assert_string_equal(outline(pack_at("set")), "01-hall|02-well!|03-yard");
}

TEST(cells_may_be_spaced_or_in_one_array)
{
#define CELLS "[1,1,1,1,1,1, 1,2,3,0,4,1, 1,1,1,1,1,1]"
    assert_string_equal(pack_of("# # # # # #\n# @ $   . #\n# # # # # #\n")->entries.items[0].board,
                        A);
    assert_string_equal(pack_of("{\"width\": 6, \"cells\": " CELLS "}")->entries.items[0].board, A);
    assert_string_equal(outline(pack_of("[\"#\", \"#\", \"@\", \"$\", \".\", \"#\"]")), "!");
}

TEST(json_with_a_comma_too_many_is_not_half_read)
{
    assert_mentions(
        refusal_of("{\"title\": \"One\", \"rows\": [\n\"######\",\n\"#@$ .#\",\n\"######\"\n],\n}"),
        "line 5: the JSON");
}

TEST(prose_and_tags_in_json_are_no_boards_and_pass_no_title_on)
{
    assert_string_equal(
        outline(
            pack_of("[{\"map\": \"#####|#@$.#|#####\"}, {\"title\": \"Two\", \"about\": \"a\\nb\", "
                    "\"tags\": [\"easy\", \"small\", \"new\"], \"map\": \"#####|#@$.#|#####\"}]")),
        "|Two");
}
