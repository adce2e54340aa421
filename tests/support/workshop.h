/* Art, and the plan that the workshop opens it with. Both are freed when the test ends. */
#pragma once

#include "skin/workshop/skin_proposal.h"
#include "support/skin_releases.h"
#include "support/support.h"

typedef struct {
    ArtPack *pack;
    SkinPlan *plan;
} Work;

static inline Work work_on(const char *path)
{
    ArtPack *pack = art_pack_open(path, NULL);
    require(pack);
    SkinPlan *plan = skin_plan_new(pack);
    if (!plan->ini)
        skin_propose(plan, pack);
    return (Work){.pack = later_with(pack, release_pack), .plan = later_with(plan, release_plan)};
}
