#include "play/lines/spoiler_policy.h"

#include "play/session/star_costs.h"

SpoilerPolicy spoiler_policy_of(const Session *session, const Knowledge *knowledge, int revision,
                                SpoilerSettings settings)
{
    if (settings.light || run_is_helped(session))
        return (SpoilerPolicy){.knowledge = knowledge, .revision = revision, .tells_stuck = true};
    return (SpoilerPolicy){.tells_stuck = settings.stuck_warning};
}
