#include "image/animation.h"

Animation animation_still(Picture picture)
{
    Animation animation = {0};
    ARRAY_PUSH(&animation, (Frame){.picture = picture});
    return animation;
}

void animation_free(Animation *animation)
{
    for (int i = 0; i < animation->count; i++)
        picture_free(&animation->items[i].picture);
    ARRAY_FREE(animation);
}
