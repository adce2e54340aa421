/* A first plan for a pack that has no skin.ini, from the names and shapes of its files. */
#pragma once

#include "skin/workshop/skin_plan.h"

void skin_propose(SkinPlan *plan, const ArtPack *pack);
