#include "edit/draft.h"
#include "profile/progress/par.h"
#include "support/packs.h"
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define LONGER "######\n#@$ .#\n######\n"
#define UNFINISHED "##\n $ .\n"

static Draft draft_of(const char *board)
{
    Draft draft = {0};
    Document document = document_new(NULL, NULL);
    document_set_board(&document, board);
    assert_true(draft_save(&draft, &document, NULL));
    document_free(&document);
    return draft;
}

static Document adopted(Draft *draft)
{
    Document document = document_new(NULL, NULL);
    require(draft_adopt(draft, &document));
    return document;
}

TEST(a_draft_belongs_to_its_editor_until_that_is_gone)
{
    Draft first = draft_of(UNFINISHED), second = draft_of(BOARD), third = {0};
    assert_false(draft_exists());
    draft_discard(&third);
    draft_discard(&second);
    draft_release(&first);
    assert_true(draft_exists());

    second = draft_of(LONGER);
    Document document = adopted(&third);
    assert_string_equal(document.entry.board, UNFINISHED);
    assert_false(draft_exists());
    assert_true(document_save(&document, NULL));
    assert_string_equal(pack_at(document.path)->entries.items[0].board, UNFINISHED);
    document_free(&document);
    draft_release(&second);
    draft_release(&third);
}

TEST(a_draft_keeps_the_games_the_par_and_the_place_of_its_level)
{
    const char *text = BOARD "\n" BOARD "Par: 1/1\n\nSolution\nR\n";
    const char *path = put_file(later(path_user_data("levels/mine.sok")), text);
    Library library = {0};
    Pack *pack = library_visit(&library, path);
    require(pack_load(pack));
    Document document = document_open(pack, 1);
    document_set_board(&document, LONGER);
    Draft draft = {0};
    assert_true(draft_save(&draft, &document, NULL));
    draft_release(&draft);
    document_free(&document);

    document = adopted(&draft);
    assert_true(document_save(&document, NULL));
    assert_string_equal(file_text(path), BOARD "\n" LONGER);
    document_set_board(&document, BOARD);
    assert_int_equal(par_of(&document.entry).moves, 1);
    assert_int_equal(document.entry.games.count, 1);
    draft_release(&draft);
    document_free(&document);
    library_free(&library);
}

TEST(a_draft_of_version_1_0_opens)
{
    const char *path = put_file(later(path_user_data("levels/mine.sok")), "; Old\n" BOARD);
    put_file(later(path_user_data("draft.sok")),
             "Collection: mine.sok\n\n; New\n\n" LONGER "Title: New\n\n" BOARD);
    Draft draft = {0};
    Document document = adopted(&draft);
    assert_true(document_save(&document, NULL));
    assert_string_equal(file_text(path), "; New\n" LONGER);
    document_free(&document);
    draft_release(&draft);
}

TEST(a_draft_waits_until_its_pack_can_take_it)
{
    const char *path = put_file(later(path_user_data("levels/My levels.sok")), BOARD);
    host_set_read_only(path, true);
    Draft draft = draft_of(LONGER);
    draft_release(&draft);
    Strings packs = {0};
    assert_false(drafts_move_to_packs(&packs, NULL));
    draft = draft_of(UNFINISHED);
    draft_discard(&draft);

    host_set_read_only(path, false);
    assert_true(drafts_move_to_packs(&packs, NULL));
    assert_string_equal(file_text(path), BOARD "\n" LONGER);
    assert_int_equal(packs.count, 1);
    assert_false(draft_exists());
    strings_free(&packs);
}

TEST(what_cannot_be_read_as_a_draft_is_left_alone)
{
    const char *damaged = put_file(later(path_user_data("draft-2.sok")), "torn");
    host_make_pipe(later(path_user_data("draft.sok")));
    assert_false(draft_exists());
    Draft draft = draft_of(BOARD);
    draft_discard(&draft);
    assert_string_equal(file_text(damaged), "torn");
}
