#include "edit/document.h"
#include "edit/pack_install.h"
#include "profile/library/scenes.h"
#include "support/packs.h"
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define LONGER "######\n#@$ .#\n######\n"

TEST(an_imported_pack_outlives_its_file_and_is_not_doubled)
{
    Library library = {0};
    library_scan(&library);
    Pack *pack =
        pack_install_file(&library, put_file("in.txt", "Collection: ../Up\n\n" BOARD), NULL);
    require(pack);
    assert_ptr_equal(pack_install_file(&library, "in.txt", NULL), pack);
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

TEST(a_pack_is_read_again_in_the_encoding_that_was_named)
{
    Library library = {0};
    Pack *pack = library_visit(&library, put_file("pack.sok", "Collection: \xE4\n\n" BOARD));
    require(pack_load(pack));
    pack_set_read_options(pack, (ReadOptions){.encoding = "ISO-8859-7"});
    require(pack_load(pack));
    assert_string_equal(pack_name(pack), "δ");
    put_file("pack.sok", "Collection: \xEB\n\n" LONGER);
    require(pack_load(pack));
    assert_string_equal(pack_name(pack), "λ");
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

TEST(every_pack_of_many_is_listed_once_and_found_until_its_file_goes)
{
    enum { COUNT = 100 };
    char *paths[COUNT];
    Library library = {0};
    library_scan(&library);
    int shipped = library.packs.count;
    for (int i = 0; i < COUNT; i++) {
        paths[i] = later(path_user_data(later(string_format("levels/%d.sok", i))));
        put_file(paths[i], BOARD);
    }
    library_scan(&library);
    for (int i = 1; i < COUNT; i += 2)
        system_remove_file(paths[i]);
    library_scan(&library);
    assert_int_equal(library.packs.count, shipped + COUNT / 2);
    for (int i = 0; i < COUNT; i++)
        assert_ptr_equal(library_find(&library, paths[i]),
                         i % 2 ? NULL : library.packs.items[shipped + i / 2]);
    library_free(&library);
}

TEST(a_fifo_among_levels_or_scenes_is_never_opened)
{
    const char *path = put_file(later(path_user_data("levels/Pasted.sok")), BOARD);
    Library library = {0};
    Pack *pack = library_visit(&library, path);
    require(system_remove_file(path));
    host_make_pipe(path);
    library_scan(&library);
    assert_null(library_find(&library, path));
    assert_false(pack_load(pack));
    Error error;
    int index;
    assert_null(pack_install_pasted(&library, collection_copy(pack_of(BOARD)), &index, &error));
    assert_mentions(error.message, "Pasted.sok is not an ordinary file");
    library_free(&library);

    require(folder_make(later(path_user_data("scenes")), NULL));
    host_make_pipe(later(path_user_data("scenes/pipe.txt")));
    Strings scenes = scenes_list();
    for (int i = 0; i < scenes.count; i++)
        assert_string_not_equal(path_name(scenes.items[i]), "pipe.txt");
    strings_free(&scenes);
}

TEST(pasting_adds_to_the_end_of_the_pack_of_pasted_levels)
{
    const char *before = ":: mine\r\n\r\nFirst\r\n5#|#@$.#|5#";
    const char *path = put_file(later(path_user_data("levels/Pasted.sok")), before);
    Library library = {0};
    int index;
    require(pack_install_pasted(&library, collection_copy(pack_of(LONGER)), &index, NULL));
    assert_int_equal(index, 1);
    assert_memory_equal(file_text(path), before, strlen(before));
    assert_string_equal(pack_at(path)->entries.items[1].board, LONGER);
    library_free(&library);
}
