#include "play/campaign/rewards.h"

static const Reward rewards[REWARD_COUNT] = {
    {.stars = 30, .outfit = "gardener", .name = N_("Gardener's outfit")},
    {.stars = 75, .outfit = "sailor", .name = N_("Sailor's outfit")},
    {.stars = SECRET_STARS, .name = N_("A secret place")},
    {.stars = 200, .outfit = "explorer", .name = N_("Explorer's outfit")},
    {.stars = 300, .outfit = "stargazer", .name = N_("Stargazer's outfit")},
};

const Reward *reward_at(int index)
{
    return &rewards[index];
}

const Reward *reward_after(int stars)
{
    for (int i = 0; i < REWARD_COUNT; i++)
        if (rewards[i].stars > stars)
            return &rewards[i];
    return NULL;
}
