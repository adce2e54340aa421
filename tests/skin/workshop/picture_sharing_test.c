#include "skin/load/skin_load.h"
#include "skin/workshop/picture_sharing.h"
#include "support/skin_releases.h"
#include "support/support.h"

static const SDL_Surface *backdrop_of(const Skin *skin)
{
    return skin_picture(skin, SPRITE_BACKDROP)->pixels;
}

TEST(only_the_same_pictures_are_shared_and_they_outlive_their_first_skin)
{
    Skin *first = skin_load("world-meadow", NULL, NULL);
    Skin *same = later_with(skin_load("world-meadow", NULL, NULL), release_skin);
    Skin *other = later_with(skin_load("world-dock", NULL, NULL), release_skin);
    skin_share_pictures(same, first);
    skin_share_pictures(other, first);
    assert_ptr_equal(backdrop_of(same), backdrop_of(first));
    assert_ptr_not_equal(backdrop_of(other), backdrop_of(first));
    skin_free(first);
    assert_int_equal(backdrop_of(same)->refcount, 1);
}
