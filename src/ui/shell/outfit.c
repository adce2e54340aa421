#include "ui/shell/outfit.h"

#include "play/campaign/rewards.h"
#include "play/campaign/tally.h"

int outfit_price(int outfit)
{
    for (int i = 0; i < REWARD_COUNT; i++)
        if (string_equals(reward_at(i)->outfit, setting_info(SETTING_OUTFIT)->names[outfit]))
            return reward_at(i)->stars;
    return 0;
}

const char *outfit_to_wear(App *app)
{
    int outfit = app_setting(app, SETTING_OUTFIT);
    if (outfit == NO_OUTFIT ||
        tally_of_campaign(&app->library, app->progress).whole.stars < outfit_price(outfit))
        return NULL;
    return setting_info(SETTING_OUTFIT)->names[outfit];
}
