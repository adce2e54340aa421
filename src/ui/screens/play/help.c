#include "ui/screens/play/help.h"

#include "play/session/losing_cells.h"
#include "play/session/star_costs.h"

static const double progress_step = 0.1; /* seconds */

void help_show_solution_if_known(App *app, Session *session, Coach *coach)
{
    char *letters = coach_take_solution(coach, session);
    if (letters)
        app_go(app, (Route){.kind = ROUTE_REPLAY,
                            .session = session,
                            .name = _("Solution"),
                            .text = letters,
                            .index = sok_game_moves(session->now.game)});
    free(letters);
}

/* To hear why is free where the game has said "stuck" by itself. */
static bool cost_is_news(const App *app, const Hud *hud, const Session *session, const Coach *coach)
{
    if (!star_cost_of_help(session) || hud_banner_kind(app, hud, session, coach) == BANNER_COST)
        return false;
    return !coach->asked && !hud_loss_offer(app, session).is_stuck;
}

/* Where stars are at stake, the first press only says so. */
static void ask_for_help(App *app, Hud *hud, Session *session, Coach *coach, Action help)
{
    if (session->won || session_is_backward(session))
        return;
    bool tells_cost = cost_is_news(app, hud, session, coach);
    hud->offered_help = tells_cost ? help : ACTION_NONE;
    hud->offered_at = session->revision;
    if (tells_cost)
        return;
    if (help == ACTION_HINT) {
        coach_press_hint(coach, session);
    } else {
        coach_ask_for_solution(coach, session);
        help_show_solution_if_known(app, session, coach);
    }
}

/* Wherever the game is lost or in doubt, this key goes back and the hint key tells more. */
static bool go_back(App *app, Hud *hud, Session *session, Coach *coach)
{
    BannerKind banner = hud_banner_kind(app, hud, session, coach);
    if (banner != BANNER_STUCK && banner != BANNER_HINT)
        return false;
    if (hud_loss_offer(app, session).is_stuck)
        session_rewind(session,
                       moves_before_stuck(session->now.game, session->level, session->live));
    else if (coach_can_rewind(coach))
        coach_rewind(coach, session);
    else
        return false;
    return true;
}

bool help_act(App *app, Hud *hud, Session *session, Coach *coach, const BoardView *view,
              Action action)
{
    if (coach->revision != session->revision)
        coach_tick(coach, session); /* a push since the last tick has ended what was asked */
    BannerKind banner = hud_banner_kind(app, hud, session, coach);
    if (banner == BANNER_HINT && action == ACTION_HINT && hints_offer_attempt(coach)) {
        ghost_start(&hud->ghost, app, &coach->found.position, &coach->found.explanation,
                    view->camera);
        hud->ghost_at = session->revision;
        return true;
    }
    switch (action) {
    case ACTION_HINT:
    case ACTION_SHOW_SOLUTION:
        ask_for_help(app, hud, session, coach, action);
        return true;
    case ACTION_CONFIRM:
        return go_back(app, hud, session, coach);
    case ACTION_BACK:
        hud->offered_help = ACTION_NONE;
        return banner == BANNER_COST || coach_dismiss(coach, session);
    default:
        return false;
    }
}

bool help_end_ghost(Hud *hud, Action action)
{
    if (!hud->ghost.letters)
        return false;
    ghost_end(&hud->ghost);
    return action == ACTION_BACK || action == ACTION_CONFIRM ||
           action_info(action)->group != GROUP_GENERAL;
}

void help_tick(App *app, Hud *hud, Session *session, Coach *coach)
{
    coach->watches = app_setting(app, SETTING_WINNABLE_LIGHT);
    if (coach_tick(coach, session))
        app_redraw(app);
    if (coach->asked && coach_time_used(coach) >= 0) {
        if (app->now >= app->drawn_at + progress_step)
            app_redraw(app);
        app_wake_at(app, app->now + progress_step);
    }
    if (hud->ghost.letters && hud->ghost_at != session->revision)
        ghost_end(&hud->ghost);
    ghost_tick(&hud->ghost, app);
}
