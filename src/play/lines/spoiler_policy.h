/* What the marks on a line may tell. They give away nothing that the player would otherwise pay a
 * star for: without the light or help, they only repeat a win or the stuck warning. */
#pragma once

#include "play/session/session.h"
#include "solver/coach/knowledge.h"

typedef struct SpoilerPolicy {
    const Knowledge *knowledge; /* borrowed; NULL while the coach must keep it to itself */
    int revision;               /* of the knowledge */
    bool tells_stuck;
} SpoilerPolicy;

typedef struct {
    bool light, stuck_warning;
} SpoilerSettings;

SpoilerPolicy spoiler_policy_of(const Session *session, const Knowledge *knowledge, int revision,
                                SpoilerSettings settings);
