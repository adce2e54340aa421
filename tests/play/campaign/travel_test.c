/* A profile is copied to another folder or another system, and play goes on where it was. */
#include "play/campaign/campaign.h"
#include "profile/library/places.h"
#include "support/support.h"

#define FIRST "#####\n#@$.#\n#####\n"
#define SECOND "######\n#@$ .#\n######\n"

static Progress *open_progress(const char *path)
{
    StoreState state;
    Progress *progress = progress_open(path, PATIENCE_OF_A_COMMAND, &state, NULL);
    assert_int_equal(state, STORE_OK);
    return progress;
}

static const char *put_own_pack(void)
{
    return put_file(later(path_user_data("levels/关卡.sok")), FIRST "\n" SECOND);
}

static void leave_at_second_level(Progress *progress, const char *id)
{
    place_save(progress,
               &(Place){.pack = (char *)id, .index = 1, .board = SECOND, .title = "关卡"});
}

static void assert_resumes_in_own_pack(Progress *progress)
{
    Library library = {0};
    Pack *pack = campaign_last_pack(&library, progress);
    require(pack);
    assert_int_equal(pack->origin, PACK_PLAYERS);
    assert_int_equal(campaign_last_index(progress, pack), 1);
    library_free(&library);
}

TEST(a_place_in_the_players_own_pack_follows_the_profile)
{
    Progress *progress = open_progress("progress.db");
    Library library = {0};
    leave_at_second_level(progress, library_visit(&library, put_own_pack())->id);
    library_free(&library);
    host_set_profile(later(path_join(later(system_home_folder()), "elsewhere")));
    put_own_pack();
    assert_resumes_in_own_pack(progress);
    progress_close(progress);
}

TEST(the_paths_that_the_first_release_stored_resume_on_any_system)
{
    const char *paths[] = {"/home/nobody/.local/share/boxman/levels/关卡.sok",
                           later(system_absolute_path(put_own_pack()))};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Progress *progress = open_progress(later(string_format("%d.db", i)));
        leave_at_second_level(progress, paths[i]);
        assert_resumes_in_own_pack(progress);
        progress_close(progress);
    }
}

TEST(a_pack_from_outside_is_not_taken_for_the_players_own_of_that_name)
{
    const char *own = put_own_pack();
    Progress *progress = open_progress("progress.db");
    leave_at_second_level(progress,
                          later(system_absolute_path(put_file("levels/关卡.sok", SECOND))));
    Library library = {0};
    assert_int_equal(campaign_last_pack(&library, progress)->origin, PACK_VISITING);
    assert_int_equal(campaign_last_index(progress, library_visit(&library, own)), 0);
    library_free(&library);
    progress_close(progress);
}

TEST(progress_is_kept_and_can_be_salvaged_in_a_deep_folder_with_any_name)
{
    const char *home = later(system_home_folder());
    /* Two slashes at the start must not be read as a host's name. */
    const char *path = later(string_format("%s%s/%0150d/100%%41 #é/%0150d/progress.db",
                                           *home == '/' ? "/" : "", home, 0, 0));
    Progress *progress = open_progress(path);
    leave_at_second_level(progress, "somewhere");
    assert_true(progress_close(progress));
    Database *peeked = database_peek(later(system_native_path(path)));
    int places = 0;
    database_read_number(peeked, "SELECT count(*) FROM places", &places);
    database_close(peeked);
    assert_int_equal(places, 1);
}
