#include "profile/document.h"
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define LONGER "######\n#@$ .#\n######\n"

TEST(an_imported_pack_outlives_its_file_and_is_not_doubled)
{
    Library library = {0};
    library_scan(&library);
    Pack *pack = library_import(&library, put_file("in.txt", "Collection: ../Up\n\n" BOARD), NULL);
    require(pack);
    assert_ptr_equal(library_import(&library, "in.txt", NULL), pack);
    const char *id = later(string_copy(pack->id));
    library_free(&library);
    put_file("in.txt", "");

    library = (Library){0};
    library_scan(&library);
    pack = library_find(&library, id);
    require(pack && pack_load(pack));
    assert_string_equal(pack_name(pack), "../Up");
    assert_string_equal(later(path_parent(pack->path)), later(path_user_data("levels")));
    library_free(&library);
}

TEST(a_pack_is_read_again_when_its_file_changes)
{
    Library library = {0};
    Pack *pack = library_visit(&library, put_file("pack.sok", BOARD));
    require(pack_load(pack));
    put_file("pack.sok", LONGER);
    require(pack_load(pack));
    assert_string_equal(pack->collection->entries.items[0].board, LONGER);
    library_free(&library);
}

TEST(editing_a_shipped_level_saves_a_copy_and_notices_other_writers)
{
    Library library = {0};
    library_scan(&library);
    require(pack_load(library.packs.items[0]));
    Document document = document_open(library.packs.items[0], 0);
    document_set_board(&document, LONGER);
    assert_true(document_save(&document, NULL));
    assert_string_equal(document.path, later(path_user_data("levels/My levels.sok")));
    assert_string_equal(pack_at(document.path)->entries.items[0].board, LONGER);
    assert_false(document_changed_on_disk(&document));
    put_file(document.path, BOARD);
    assert_true(document_changed_on_disk(&document));
    document_free(&document);
    library_free(&library);
}

TEST(an_unfinished_level_survives_as_a_draft_and_in_its_pack)
{
    Document document = document_open(NULL, 0), again;
    document_set_board(&document, "##\n $ .\n");
    assert_true(draft_save(&document, NULL));
    require(draft_load(&again));
    assert_string_equal(again.entry.board, "##\n $ .\n");
    assert_true(document_save(&again, NULL));
    assert_string_equal(pack_at(again.path)->entries.items[0].board, "##\n $ .\n");
    document_free(&document);
    document_free(&again);
}
