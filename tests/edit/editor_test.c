#include "edit/editor.h"
#include "edit/pack_change.h"
#include "support/support.h"

#define ONE "; One\n######\n#@$ .#\n######\n"
#define TWO "; Two\n#####\n#@$.#\n#####\n"

static Pack *own_pack(Library *library)
{
    Pack *pack =
        library_visit(library, put_file(later(path_user_data("levels/mine.sok")), ONE "\n" TWO));
    require(pack_load(pack));
    return pack;
}

TEST(unsaved_work_becomes_a_draft_and_the_next_editor_takes_it_up)
{
    Library library = {0};
    Pack *pack = own_pack(&library);
    Editor *editor = later(NEW(Editor));
    assert_false(editor_start(editor, document_open(pack, 0)).resumed);
    painter_transform(&editor->painter, SOK_BOARD_MIRROR_X);
    assert_true(editor_take_drawing(editor));
    assert_true(editor_keep_draft(editor, 100, NULL));
    assert_null(editor->draft.path);
    assert_true(editor_keep_draft(editor, editor->draft_due, NULL));
    assert_mentions(file_text(editor->draft.path), "#. $@#");
    assert_true(editor_end(editor, NULL));

    editor = later(NEW(Editor));
    assert_true(editor_start(editor, document_open(pack, 0)).resumed);
    assert_true(editor_save(editor, NULL));
    assert_true(editor_end(editor, NULL));
    assert_string_equal(file_text(pack->path), "; One\n######\n#. $@#\n######\n\n" TWO);
    assert_false(draft_exists());
    library_free(&library);
}

TEST(a_pack_that_changed_on_disk_is_read_again_and_not_rearranged)
{
    Library library = {0};
    Pack *pack = own_pack(&library);
    int index = 0;
    assert_true(pack_change(pack, &index, CHANGE_LATER, NULL));
    assert_int_equal(index, 1);
    assert_string_equal(pack->collection->entries.items[1].title, "One");

    put_file(pack->path, ONE "\n" TWO "\n" ONE);
    Error error;
    assert_false(pack_change(pack, &index, CHANGE_DELETE, &error));
    assert_mentions(error.message, "changed on disk");
    assert_int_equal(pack->collection->entries.count, 3);
    library_free(&library);
}
