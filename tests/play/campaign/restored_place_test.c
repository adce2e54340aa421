#include "play/campaign/campaign.h"
#include "profile/players.h"
#include "profile/transfer/backup.h"
#include "profile/transfer/restore.h"
#include "support/played.h"

/* A new profile, whose player has won the first levels of the campaign. */
static Progress *win_levels(Library *library, const char *profile, int count)
{
    host_set_profile(later(path_join(later(system_home_folder()), profile)));
    Progress *progress = progress_open(later(player_progress_path(TOP_PLAYER)),
                                       PATIENCE_OF_A_COMMAND, &(StoreState){0}, NULL);
    Pack *pack = campaign_chapter_pack(library, 0);
    for (int i = 0; i < count; i++) {
        const Entry *entry = &pack->collection->entries.items[i];
        win_as(progress, entry->board, later(entry_solution(entry, level_of(entry->board))),
               ORIGIN_OWN);
        campaign_remember_win(progress, pack, i);
    }
    return progress;
}

static int continues_at(const char *profile, int wins)
{
    Library library = {0};
    Progress *progress = win_levels(&library, profile, wins);
    require(restore_backup(TOP_PLAYER, "backup.zip", &(RestoreReport){0}, NULL));
    int index = campaign_continue(&library, progress).index;
    progress_close(progress);
    library_free(&library);
    return index;
}

TEST(a_place_gives_way_only_if_the_backup_solves_its_level)
{
    Library library = {0};
    Progress *progress = win_levels(&library, "first", 2);
    Database *snapshot = backup_snapshot(progress_store(progress), NULL);
    require(backup_write(snapshot, TOP_PLAYER, "backup.zip", NULL));
    database_close(snapshot);
    progress_close(progress);
    library_free(&library);
    assert_int_equal(continues_at("behind", 1), 2);
    assert_int_equal(continues_at("ahead", 3), 3);
}
