#include "base/files.h"
#include "edit/pack_install.h"
#include "support/packs.h"
#include "support/support.h"

#define LEVELS "\n\n#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n"

static const char *shelved_names(void)
{
    Strings names = {0};
    system_list_folder(later(path_user_data("levels")), &names);
    Text all = {0};
    for (int i = 0; i < names.count; i++)
        text_add_format(&all, "%s;", names.items[i]);
    strings_free(&names);
    return later(text_take(&all));
}

TEST(packs_of_one_name_are_numbered_and_none_is_stored_twice_or_over_another)
{
    const char *mine = put_file(later(path_user_data("levels/SET 2.sok")), "mine");
    static const char *const authors[] = {"Ann", "Bob", "Ann", "Cy"};
    for (int i = 0; i < COUNT_OF(authors); i++)
        put_file(label("in/%d.sok", i).text,
                 label("Collection: Set\nAuthor: %s" LEVELS, authors[i]).text);
    Library library = {0};
    Pack *first = pack_install_file(&library, "in", NULL);
    const char *names = shelved_names();
    assert_int_equal(strlen(names), strlen("Set.sok;SET 2.sok;Set 3.sok;Set 4.sok;"));
    assert_string_equal(pack_at(later(path_user_data("levels/Set 4.sok")))->author, "Cy");
    assert_string_equal(file_text(mine), "mine");
    assert_ptr_equal(pack_install_file(&library, "in", NULL), first);
    assert_string_equal(shelved_names(), names);
    library_free(&library);
}
