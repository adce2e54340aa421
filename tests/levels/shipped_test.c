#include "base/system.h"
#include "profile/library/scenes.h"
#include "profile/progress/par.h"
#include "solver/solver.h"
#include "support/packs.h"
#include "support/support.h"

typedef ARRAY(uint64_t) Fingerprints;

static Collection *shipped(const char *name)
{
    return pack_at(later(path_join(SOURCE_DIR "/levels", name)));
}

static Collection *campaign_and_extras(void)
{
    Strings names = {0};
    require(system_list_folder(SOURCE_DIR "/levels", &names));
    Collection *all = shipped(names.items[0]);
    for (int i = 1; names.items[i][0] == '0'; i++)
        require(collection_absorb(all, collection_copy(shipped(names.items[i])), NULL));
    strings_free(&names);
    require(collection_absorb(all, collection_copy(shipped("10-hidden-cove.sok")), NULL));
    require(collection_absorb(all, collection_copy(shipped("extras.sok")), NULL));
    return all;
}

static bool holds(const Fingerprints *prints, uint64_t print)
{
    for (int i = 0; i < prints->count; i++)
        if (prints->items[i] == print)
            return true;
    return false;
}

static Fingerprints original_levels(void)
{
    Collection *all = campaign_and_extras();
    require(collection_absorb(all, collection_copy(shipped("map.txt")), NULL));
    Fingerprints prints = {0};
    for (int i = 0; i < all->entries.count; i++) {
        uint64_t print = sok_board_fingerprint(all->entries.items[i].board);
        assert_false(holds(&prints, print));
        ARRAY_PUSH(&prints, print);
    }
    later(prints.items);
    return prints;
}

static void assert_none_is_in(const char *folder)
{
    if (!system_file_info(folder).exists)
        skip_because("the levels to compare with are not installed");
    Fingerprints ours = original_levels();
    Collection *theirs = pack_at(folder);
    assert_true(theirs->entries.count > 100);
    for (int i = 0; i < theirs->entries.count; i++)
        if (!theirs->entries.items[i].error)
            assert_false(holds(&ours, sok_board_fingerprint(theirs->entries.items[i].board)));
}

TEST(every_level_has_a_name_and_solutions_that_make_par)
{
    Collection *all = campaign_and_extras();
    assert_true(all->entries.count >= 120);
    assert_true(shipped("01-first-steps.sok")->entries.count >= 20);
    for (int i = 0; i < all->entries.count; i++) {
        const Entry *entry = &all->entries.items[i];
        assert_false(string_is_empty(entry->title));
        Par best = {INT32_MAX, INT32_MAX};
        for (int game = 0; game < entry->games.count; game++) {
            char *letters = later(sok_moves_parse(entry->games.items[game].moves, NULL, NULL));
            SokOutcome outcome = sok_moves_replay(&level_of(entry->board)->start, letters);
            assert_int_equal(outcome.verdict, SOK_VERDICT_SOLVED);
            best = (Par){MIN(best.moves, outcome.moves), MIN(best.pushes, outcome.pushes)};
        }
        assert_int_equal(par_of(entry).moves, best.moves);
        assert_int_equal(par_of(entry).pushes, best.pushes);
    }
}

TEST(no_two_levels_share_a_name)
{
    Collection *all = campaign_and_extras();
    for (int i = 0; i < all->entries.count; i++)
        for (int earlier = 0; earlier < i; earlier++)
            assert_string_not_equal(all->entries.items[i].title, all->entries.items[earlier].title);
}

TEST(the_classics_have_their_known_best_results)
{
    static const Par known[] = {{50, 11}, {10, 6}};
    Collection *classics = shipped("classics.sok");
    assert_int_equal(classics->entries.count, COUNT_OF(known));
    for (int i = 0; i < COUNT_OF(known); i++) {
        SokLevel *level = level_of(classics->entries.items[i].board);
        assert_int_equal(strlen(later(entry_solution(&classics->entries.items[i], level))),
                         known[i].moves);
        Answer answer = solve(&level->start, false, FEWEST_PUSHES, (Limits){0});
        later(answer.letters);
        assert_int_equal(answer.pushes, known[i].pushes);
    }
}

TEST(every_level_of_map_txt_has_a_solution_in_the_tests)
{
    Collection *map = shipped("map.txt"),
               *solved = pack_at(SOURCE_DIR "/tests/levels/map-solutions.sok");
    assert_int_equal(map->entries.count, solved->entries.count);
    for (int i = 0; i < map->entries.count; i++)
        later(entry_solution(&solved->entries.items[i], level_of(map->entries.items[i].board)));
}

TEST(no_two_levels_are_the_same_turned_or_mirrored)
{
    assert_true(original_levels().count >= 120);
}

TEST(no_level_is_in_debians_packs)
{
    assert_none_is_in(SYSTEM_LEVELS);
}

TEST(no_level_is_in_the_shared_text_corpus)
{
    assert_none_is_in(SHARED_DIR "/corpus/text");
}

TEST(no_level_is_in_the_shared_slc_corpus)
{
    assert_none_is_in(SHARED_DIR "/corpus/slc");
}

TEST(every_scene_loads_and_the_classic_one_has_37_beans)
{
    Strings paths = scenes_list();
    assert_true(paths.count >= 6);
    for (int i = 0; i < paths.count; i++) {
        Scene *scene = scene_load(paths.items[i], NULL);
        require(scene);
        if (i == 0)
            assert_int_equal(scene->beans.count, 37);
        scene_free(scene);
    }
    strings_free(&paths);
}
