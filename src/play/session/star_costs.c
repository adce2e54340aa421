#include "play/session/star_costs.h"

StarState star_after_win(const Session *session, Par par, Award award)
{
    if (!par_is_held(par, session->standing, award))
        return STAR_MISSING;
    return par_is_held(par, session->before_win, award) ? STAR_KEPT : STAR_NEW;
}

bool run_is_helped(const Session *session)
{
    bool starts_afresh =
        sok_game_moves(session->now.game) == 0 && session->helped_revision != session->revision;
    return session->now.helped && !starts_afresh;
}

int star_cost_of_help(const Session *session)
{
    Par par = par_of(&session->entry);
    if (!session->pack || !par.moves || run_is_helped(session))
        return 0;
    return !par_is_held(par, session->standing, AWARD_PUSHES) +
           !par_is_held(par, session->standing, AWARD_MOVES);
}

const char *star_cost_text(int stars)
{
    if (stars == 1)
        return _("With help, this run cannot earn your last star. A later run on your own can.");
    return _("With help, this run earns only the first star. A later run on your own can earn the "
             "other two.");
}
