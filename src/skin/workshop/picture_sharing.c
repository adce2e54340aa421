#include "skin/workshop/picture_sharing.h"

static bool are_same(const SDL_Surface *a, const SDL_Surface *b)
{
    return a && b && a->w == b->w && a->h == b->h && a->pitch == b->pitch &&
           memcmp(a->pixels, b->pixels, (size_t)a->pitch * (size_t)a->h) == 0;
}

static void share_frames(Animation *animation, const Animation *other)
{
    for (int i = 0; i < MIN(animation->count, other->count); i++) {
        Picture *picture = &animation->items[i].picture;
        SDL_Surface *twin = other->items[i].picture.pixels;
        if (!are_same(picture->pixels, twin))
            continue;
        twin->refcount++;
        SDL_FreeSurface(picture->pixels);
        picture->pixels = twin;
    }
}

void skin_share_pictures(Skin *skin, const Skin *other)
{
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        SpriteArt *art = &skin->sprites[sprite];
        const SpriteArt *others = &other->sprites[sprite];
        for (int i = 0; i < MIN(art->variants.count, others->variants.count); i++)
            share_frames(&art->variants.items[i], &others->variants.items[i]);
    }
}
