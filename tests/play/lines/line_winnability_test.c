#include "base/system.h"
#include "play/lines/line_judge.h"
#include "play/lines/line_winnability.h"
#include "play/session/session_moves.h"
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
} Fixture;

static Fixture *sit_down(void)
{
    Fixture *fixture = later(NEW(Fixture));
    require(session_open(&fixture->session, NULL, NULL, 0, &(Entry){.board = BOARD}, NULL));
    known_solutions_add(&fixture->knowledge.solutions, &fixture->session.level->start, SOLUTION);
    return fixture;
}

static void leave(Fixture *fixture)
{
    line_winnability_free(&fixture->line);
    tasks_free(&fixture->tasks);
    knowledge_free(&fixture->knowledge);
    session_close(&fixture->session);
}

static SpoilerPolicy spoilers(const Fixture *fixture, SpoilerSettings settings)
{
    return spoiler_policy_of(&fixture->session, &fixture->knowledge, fixture->revision, settings);
}

static void follow(Fixture *fixture, SpoilerSettings settings)
{
    line_winnability_follow(&fixture->line, &fixture->session, spoilers(fixture, settings),
                            &fixture->tasks);
}

static void assert_range(Fixture *fixture, SpoilerSettings settings, int winnable_until,
                         int lost_from)
{
    for (follow(fixture, settings); fixture->line.task; follow(fixture, settings))
        system_sleep(0.001);
    assert_int_equal(fixture->line.range.winnable_until, winnable_until);
    assert_int_equal(fixture->line.range.lost_from, lost_from);
}

TEST(what_the_coach_knows_shows_only_with_the_light_or_after_help)
{
    Fixture *fixture = sit_down();
    session_play(&fixture->session, "RR");
    assert_range(fixture, plain, -1, -1);
    assert_range(fixture, lit, 2, -1);
    assert_range(fixture, plain, -1, -1);
    session_mark_helped(&fixture->session);
    assert_range(fixture, plain, 2, -1);
    session_rewind(&fixture->session, 0); /* the next move begins a run without help */
    assert_range(fixture, plain, -1, -1);
    leave(fixture);
}

TEST(a_win_and_the_stuck_warning_are_repeated_for_free)
{
    Fixture *fixture = sit_down();
    session_play(&fixture->session, SOLUTION);
    session_seek(&fixture->session, 1);
    assert_range(fixture, plain, 7, -1);
    session_play(&fixture->session, "RRRul");
    assert_range(fixture, plain, -1, 4);
    assert_range(fixture, (SpoilerSettings){0}, -1, -1);
    leave(fixture);
}

TEST(a_mark_never_outlives_the_moves_that_it_was_for)
{
    Fixture *fixture = sit_down();
    session_play(&fixture->session, "RRRRl");
    assert_range(fixture, lit, 2, 4);
    session_seek(&fixture->session, 1);
    session_play(&fixture->session, "ldRRu");
    follow(fixture, lit);
    assert_true(fixture->line.range.winnable_until >= 1);
    assert_int_equal(fixture->line.range.lost_from, -1);
    leave(fixture);
}

TEST(a_walk_from_a_winnable_position_is_marked_at_once)
{
    Fixture *fixture = sit_down();
    session_play(&fixture->session, "R");
    assert_range(fixture, lit, 1, -1);
    session_play(&fixture->session, "ul");
    follow(fixture, lit);
    assert_int_equal(fixture->line.range.winnable_until, 3);
    leave(fixture);
}

TEST(going_along_a_line_starts_no_work_but_new_knowledge_does)
{
    Fixture *fixture = sit_down();
    session_play(&fixture->session, "dRR");
    assert_range(fixture, lit, 1, -1);
    session_seek(&fixture->session, 1);
    follow(fixture, lit);
    assert_null(fixture->line.task);
    known_solutions_add(&fixture->knowledge.solutions, &fixture->session.level->start, "dRRlluRR");
    fixture->revision++;
    assert_range(fixture, lit, 3, -1);
    leave(fixture);
}

/* By line: Winnable, Lost or Unknown. */
static const char *winnabilities(Fixture *fixture, SpoilerSettings settings)
{
    LineEnds ends = line_ends_of(&fixture->session, true);
    LineJudge judge =
        line_judge_new(&fixture->tasks, &fixture->session, spoilers(fixture, settings));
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
    Fixture *fixture = sit_down();
    static const char *const lines[] = {SOLUTION, "RRRR", "dR"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        session_seek(&fixture->session, 0);
        session_play(&fixture->session, lines[i]);
    }
    assert_string_equal(winnabilities(fixture, (SpoilerSettings){0}), "WUU");
    assert_string_equal(winnabilities(fixture, plain), "WLU");
    assert_string_equal(winnabilities(fixture, lit), "WLW");
    leave(fixture);
}
