#include "edit/draft.h"
#include "formats/bytes/archive.h"
#include "formats/bytes/encoding.h"
#include "profile/progress/par.h"
#include "support/packs.h"
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define LONGER "######\n#@$ .#\n######\n"
#define ONE "#######\n#@$  .#\n#     #\n#######\n"
#define ONE_MIRRORED "#######\n#.  $@#\n#     #\n#######\n"
#define ONE_REDRAWN "#######\n# @$ .#\n##    #\n#######\n"

static const char *own_path(void)
{
    return later(path_user_data("levels/mine.sok"));
}

static const char *annotated(void)
{
    return file_text(SOURCE_DIR "/tests/profile/annotated.sok");
}

static Document open_level(int index)
{
    Library library = {0};
    Pack *pack = library_visit(&library, own_path());
    require(pack_load(pack));
    Document document = document_open(pack, index);
    library_free(&library);
    return document;
}

static Document open_text(const char *text, int index)
{
    put_file(own_path(), text);
    return open_level(index);
}

static const char *save(Document *document)
{
    Error error;
    if (!document_save(document, &error))
        fail_msg("%s", error.message);
    return file_text(document->path);
}

static const char *with(const char *text, const char *part, const char *other)
{
    const char *at = strstr(text, part);
    require(at);
    return later(string_format("%.*s%s%s", (int)(at - text), text, other, at + strlen(part)));
}

static const char *after_redrawing(const char *text, int index, const char *board)
{
    Document document = open_text(text, index);
    document_set_board(&document, board);
    const char *saved = save(&document);
    document_free(&document);
    return saved;
}

static const char *after_naming(const char *text, const char *title, const char *author)
{
    Document document = open_text(text, 0);
    string_set(&document.entry.title, title);
    string_set(&document.entry.author, author);
    const char *saved = save(&document);
    document_free(&document);
    return saved;
}

TEST(a_level_that_is_mirrored_back_or_not_changed_is_saved_as_it_was)
{
    for (int index = 0; index < 3; index++) {
        Document document = open_text(annotated(), index);
        assert_string_equal(save(&document), annotated());
        const char *board = later(string_copy(document.entry.board));
        document_set_board(&document, later(sok_board_transform(board, SOK_BOARD_MIRROR_X)));
        document_set_board(&document, board);
        assert_string_equal(save(&document), annotated());
        document_free(&document);
    }
}

TEST(a_mirrored_level_keeps_its_par_and_its_games_are_mirrored_in_place)
{
    const char *wanted =
        with(with(with(annotated(), ONE, ONE_MIRRORED), "RRR", "LLL"), "dru", "dlu");
    assert_string_equal(after_redrawing(annotated(), 0, ONE_MIRRORED), wanted);
    assert_string_equal(after_redrawing(wanted, 0, ONE), annotated());
    assert_string_equal(after_redrawing(ONE "Solution: RRR\nPar: 3/3\n", 0, ONE_MIRRORED),
                        ONE_MIRRORED "Solution: LLL\nPar: 3/3\n");
}

TEST(solutions_follow_every_turn)
{
    const char *board = "#####\n#@  #\n# $ #\n#  .#\n#####\n";
    for (int symmetry = 0; symmetry < SOK_BOARD_SYMMETRIES; symmetry++) {
        const char *turned = later(sok_board_transform(board, symmetry));
        const char *text = later(string_format("%sSolution: dRu\nrD\n", board));
        const Entry *entry = &pack_of(after_redrawing(text, 0, turned))->entries.items[0];
        assert_non_null(later(entry_solution(entry, level_of(turned))));
    }
}

TEST(a_new_board_costs_only_the_par_and_the_games_that_do_not_fit_it)
{
    const char *wanted = with(with(annotated(), ONE, ONE_REDRAWN), "Par: 3/3\n", "");
    wanted = with(with(wanted, "\nSolution\nRRR\n", ""), "\nSaved game, half way\ndru\n", "");
    assert_string_equal(after_redrawing(annotated(), 0, ONE_REDRAWN), wanted);

    const char *wider = "########\n#@$  .##\n#     #\n#######\n";
    const char *playable = with(annotated(), "dru", "dr");
    assert_string_equal(after_redrawing(playable, 0, wider),
                        with(with(playable, ONE, wider), "Par: 3/3\n", ""));
}

TEST(undoing_a_saved_change_brings_back_the_par_and_the_games)
{
    Document document = open_text(annotated(), 0);
    document_set_board(&document, ONE_REDRAWN);
    save(&document);
    document_set_board(&document, ONE);
    const Entry *entry = &pack_of(save(&document))->entries.items[0];
    assert_int_equal(par_of(entry).moves, 3);
    assert_int_equal(entry->games.count, 2);
    document_free(&document);
}

TEST(a_new_board_is_written_in_the_manner_of_the_old)
{
    assert_string_equal(after_redrawing("5#|#@$.#|5#\n", 0, LONGER), "6#|#@$-.#|6#\n");
    assert_string_equal(after_redrawing("5#\n#@$.#\n5#\n", 0, LONGER), "6#\n#@$-.#\n6#\n");
    assert_string_equal(after_redrawing("  #####\n  #@$.#_\n  #####\n", 0, LONGER),
                        "  ######\n  #@$_.#\n  ######\n");
}

TEST(a_title_and_an_author_are_changed_where_they_stand)
{
    assert_string_equal(after_naming(";Old\n" BOARD, "New", NULL), ";New\n" BOARD);
    assert_string_equal(after_naming(BOARD "title:  Old\nAuthor: A\n", "New", "B"),
                        BOARD "title:  New\nAuthor: B\n");
    assert_string_equal(after_naming("Title: Old\nAuthor: A\n" BOARD, "New", "B"),
                        "Title: New\nAuthor: B\n" BOARD);
    assert_string_equal(after_naming("; 7\n" BOARD "Title: Old\n", "New", NULL),
                        "; 7\n" BOARD "Title: New\n");
    assert_string_equal(after_naming(BOARD, "New", "B"), BOARD "Title: New\nAuthor: B\n");
}

TEST(a_solution_file_is_not_copied_into_its_pack)
{
    put_file(later(path_user_data("levels/mine.sol")), "R\n");
    assert_string_equal(after_naming(BOARD, "New", NULL), BOARD "Title: New\n");
    const char *wider = "######\n#@$.##\n######\n";
    assert_string_equal(after_redrawing(BOARD, 0, wider), wider);
}

static Text stored_as(const char *text, const char *encoding, bool gzipped)
{
    Text bytes = {0};
    require(encoding_add(&bytes, slice_of(text), encoding));
    if (gzipped)
        archive_gzip(&bytes);
    later(bytes.data);
    return bytes;
}

TEST(a_file_keeps_its_encoding_its_line_ends_and_its_wrapping)
{
    static const struct {
        const char *encoding, *mark, *old, *new;
    } cases[] = {
        {NULL, "\xEF\xBB\xBF", "Caf\u00e9", "\u4ed3\u5e93"},
        {"UTF-16LE", "\xEF\xBB\xBF", "\u4e0a\u4e0d", "\u4ed3\u5e93"},
        {"UTF-16BE", "\xEF\xBB\xBF", "\u4e0a\u4e0d", "\u4ed3\u5e93"},
        {"UTF-32LE", "\xEF\xBB\xBF", "\u4e0a\u4e0d", "\u4ed3\u5e93"},
        {"WINDOWS-1252", "", "“Déjà vu” – München", "“Crème” – München"},
        {"GB18030", "", "推箱子第一关", "仓库管理员的一天"},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *encoding = cases[i / 2].encoding, *old = cases[i / 2].old;
        const char *text = later(string_format("%s; %s\r\n5#|#@$.#|5#\r\n\r\n; %s \n" LONGER "\x1A",
                                               cases[i / 2].mark, old, old));
        Text before = stored_as(text, encoding, i % 2), after = {0};
        put_file(own_path(), "");
        require(file_write(own_path(), (Slice){before.data, before.length}, NULL));
        Document document = open_level(0);
        string_set(&document.entry.title, cases[i / 2].new);
        document_set_board(&document, LONGER);
        save(&document);
        document_free(&document);
        text = with(with(text, old, cases[i / 2].new), "5#|#@$.#|5#", "6#|#@$-.#|6#");
        Text wanted = stored_as(text, encoding, i % 2);
        require(file_read(own_path(), &after, NULL));
        assert_int_equal(after.length, wanted.length);
        assert_memory_equal(later(after.data), wanted.data, wanted.length);
    }
}

TEST(a_title_that_the_encoding_cannot_hold_is_refused)
{
    const char *text = "; Caf\xE9\n" BOARD;
    Document document = open_text(text, 0);
    string_set(&document.entry.title, "\u4ed3\u5e93");
    Error error;
    assert_false(document_save(&document, &error));
    assert_mentions(error.message, "mine.sok: its encoding");
    assert_string_equal(file_text(own_path()), text);
    document_free(&document);
}

TEST(a_read_only_pack_is_not_written_and_its_levels_open_as_copies)
{
    Document document = open_text(BOARD, 0);
    document_set_board(&document, LONGER);
    host_set_read_only(own_path(), true);
    Error error;
    assert_false(document_save(&document, &error));
    assert_mentions(error.message, "mine.sok is read-only");
    assert_string_equal(file_text(own_path()), BOARD);
    document_free(&document);

    document = open_level(0);
    assert_string_equal(path_name(document.path), "My levels.sok");
    document_free(&document);
}

#define AS_OPENED ONE "Title: Old\nAuthor: Ann\nPar: 9/5\nTip: Old tip.\n\nSolution\nduRRR\n"
#define ON_DISK "Title: New\nAuthor: Bob\nPar: 3/3\nTip: New tip.\nA note.\n\nSolution\n"

TEST(what_was_not_edited_is_not_written_over_a_change_on_disk)
{
    Document document = open_text(AS_OPENED, 0);
    put_file(own_path(), ONE ON_DISK "RRR\n");
    assert_string_equal(save(&document), ONE ON_DISK "RRR\n");
    document_set_board(&document, ONE_MIRRORED);
    assert_string_equal(save(&document), ONE_MIRRORED ON_DISK "LLL\n");
    document_free(&document);
}

TEST(an_edit_joins_a_change_on_disk_and_does_not_raise_its_par)
{
    Document document = open_text(AS_OPENED, 0);
    put_file(own_path(), ONE ON_DISK "RRR\n");
    entry_set_note(&document.entry, "Tip:", "My tip.");
    entry_set_note(&document.entry, "Par:", "5/3");
    const Entry *entry = &pack_of(save(&document))->entries.items[0];
    assert_string_equal(later(entry_note(entry, "Tip:")), "My tip.");
    assert_string_equal(entry->title, "New");
    assert_int_equal(par_of(entry).moves, 3);
    document_free(&document);
}

TEST(a_draft_remembers_what_was_edited)
{
    Document document = open_text(AS_OPENED, 0);
    string_set(&document.entry.author, "Cy");
    Draft draft = {0};
    require(draft_save(&draft, &document, NULL));
    draft_release(&draft);
    put_file(own_path(), ONE ON_DISK "RRR\n");
    require(draft_adopt(&draft, &document));
    assert_string_equal(save(&document), with(ONE ON_DISK "RRR\n", "Bob", "Cy"));
    draft_release(&draft);
    document_free(&document);
}
