#include "play/insight.h"

#include "play/stakes.h"

Insight insight_of(const Session *session, const Knowledge *knowledge, int revision,
                   InsightSettings settings)
{
    if (settings.light || stakes_run_is_helped(session))
        return (Insight){.knowledge = knowledge, .revision = revision, .tells_stuck = true};
    return (Insight){.tells_stuck = settings.stuck_warning};
}
