/* What the marks on a line may tell. They give away nothing that the player would otherwise pay a
 * star for: without the light or help, they only repeat a win or the stuck warning. */
#pragma once

#include "play/session.h"
#include "solver/knowledge.h"

typedef struct Insight {
    const Knowledge *knowledge; /* borrowed; NULL while the coach must keep it to itself */
    int revision;               /* of the knowledge */
    bool tells_stuck;
} Insight;

typedef struct {
    bool light, stuck_warning;
} InsightSettings;

Insight insight_of(const Session *session, const Knowledge *knowledge, int revision,
                   InsightSettings settings);
