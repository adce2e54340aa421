#include "base/system.h"
#include "play/lines/line_judge.h"
#include "play/lines/line_winnability.h"
#include "support/support.h"

#define BOARD "########\n#      #\n#@$ .  #\n# $ .  #\n#      #\n########\n"
#define SOLUTION "RRlldRR"

static const SpoilerSettings plain = {.stuck_warning = true}, lit = {.light = true};

typedef struct {
    Tasks tasks;
    Session session;
    Knowledge knowledge;
    int revision;
    LineWinnability line;
} Table;

static Table *sit_down(void)
{
    Table *table = later(NEW(Table));
    require(session_open(&table->session, NULL, NULL, 0, &(Entry){.board = BOARD}, NULL));
    known_solutions_add(&table->knowledge.solutions, &table->session.level->start, SOLUTION);
    return table;
}

static void leave(Table *table)
{
    line_winnability_free(&table->line);
    tasks_free(&table->tasks);
    knowledge_free(&table->knowledge);
    session_close(&table->session);
}

static SpoilerPolicy spoilers(const Table *table, SpoilerSettings settings)
{
    return spoiler_policy_of(&table->session, &table->knowledge, table->revision, settings);
}

static void follow(Table *table, SpoilerSettings settings)
{
    line_winnability_follow(&table->line, &table->session, spoilers(table, settings),
                            &table->tasks);
}

static void assert_fate(Table *table, SpoilerSettings settings, int winnable_until, int lost_from)
{
    for (follow(table, settings); table->line.task; follow(table, settings))
        system_sleep(0.001);
    assert_int_equal(table->line.range.winnable_until, winnable_until);
    assert_int_equal(table->line.range.lost_from, lost_from);
}

TEST(what_the_coach_knows_shows_only_with_the_light_or_after_help)
{
    Table *table = sit_down();
    session_play(&table->session, "RR");
    assert_fate(table, plain, -1, -1);
    assert_fate(table, lit, 2, -1);
    assert_fate(table, plain, -1, -1);
    session_mark_helped(&table->session);
    assert_fate(table, plain, 2, -1);
    session_rewind(&table->session, 0); /* the next move begins a run without help */
    assert_fate(table, plain, -1, -1);
    leave(table);
}

TEST(a_win_and_the_stuck_warning_are_repeated_for_free)
{
    Table *table = sit_down();
    session_play(&table->session, SOLUTION);
    session_seek(&table->session, 1);
    assert_fate(table, plain, 7, -1);
    session_play(&table->session, "RRRul");
    assert_fate(table, plain, -1, 4);
    assert_fate(table, (SpoilerSettings){0}, -1, -1);
    leave(table);
}

TEST(a_mark_never_outlives_the_moves_that_it_was_for)
{
    Table *table = sit_down();
    session_play(&table->session, "RRRRl");
    assert_fate(table, lit, 2, 4);
    session_seek(&table->session, 1);
    session_play(&table->session, "ldRRu");
    follow(table, lit);
    assert_true(table->line.range.winnable_until >= 1);
    assert_int_equal(table->line.range.lost_from, -1);
    leave(table);
}

TEST(a_walk_from_a_winnable_position_is_marked_at_once)
{
    Table *table = sit_down();
    session_play(&table->session, "R");
    assert_fate(table, lit, 1, -1);
    session_play(&table->session, "ul");
    follow(table, lit);
    assert_int_equal(table->line.range.winnable_until, 3);
    leave(table);
}

TEST(going_along_a_line_starts_no_work_but_new_knowledge_does)
{
    Table *table = sit_down();
    session_play(&table->session, "dRR");
    assert_fate(table, lit, 1, -1);
    session_seek(&table->session, 1);
    follow(table, lit);
    assert_null(table->line.task);
    known_solutions_add(&table->knowledge.solutions, &table->session.level->start, "dRRlluRR");
    table->revision++;
    assert_fate(table, lit, 3, -1);
    leave(table);
}

/* By line: Winnable, Lost or Unknown. */
static const char *outlooks(Table *table, SpoilerSettings settings)
{
    LineEnds ends = line_ends_of(&table->session, true);
    LineJudge judge = line_judge_new(&table->tasks, &table->session, spoilers(table, settings));
    do {
        system_sleep(0.001);
        line_judge_tick(&judge, &ends, 0, ends.count);
    } while (judge.task);
    char *letters = later(NEW_ARRAY(char, ends.count + 1));
    for (int i = 0; i < ends.count; i++)
        letters[ends.items[i].line] = "UWL"[ends.items[i].winnability];
    line_judge_free(&judge);
    line_ends_free(&ends);
    return letters;
}

TEST(the_solver_judges_the_ends_of_lines_only_where_it_is_no_gift)
{
    Table *table = sit_down();
    static const char *const lines[] = {SOLUTION, "RRRR", "dR"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        session_seek(&table->session, 0);
        session_play(&table->session, lines[i]);
    }
    assert_string_equal(outlooks(table, (SpoilerSettings){0}), "WUU");
    assert_string_equal(outlooks(table, plain), "WLU");
    assert_string_equal(outlooks(table, lit), "WLW");
    leave(table);
}
