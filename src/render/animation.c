#include "render/animation.h"

#include "base/random.h"

uint32_t animation_seed(int x, int y)
{
    Random random = {.state = (uint64_t)(uint32_t)y << 32 | (uint32_t)x};
    return (uint32_t)random_next(&random);
}

static int duration_of(const Frame *frame)
{
    return MAX(frame->milliseconds, 1);
}

static int frame_showing(const Film *film, Clock *clock, int64_t since)
{
    int64_t length = duration_of(&film->items[0]);
    for (int i = 1; i < film->count; i++)
        length += duration_of(&film->items[i]);
    int64_t into = MAX(clock->milliseconds - since, 0) % length;
    int frame = 0;
    while (into >= duration_of(&film->items[frame])) {
        into -= duration_of(&film->items[frame]);
        frame++;
    }
    int64_t change = clock->milliseconds - into + duration_of(&film->items[frame]);
    clock->next_change = MIN(clock->next_change, change);
    return frame;
}

Cel animation_cel(const Skin *skin, Sprite sprite, uint32_t seed, Clock *clock, int64_t since)
{
    const Look *look = &skin->looks[sprite];
    Cel cel = {.sprite = (int)sprite};
    if (!look->variants.count)
        return cel;
    cel.variant = (int)(seed % (uint32_t)look->variants.count);
    const Film *film = &look->variants.items[cel.variant];
    if (clock && film->count > 1)
        cel.frame = frame_showing(film, clock, since);
    return cel;
}

const Picture *animation_picture(const Skin *skin, Cel cel)
{
    const Look *look = &skin->looks[cel.sprite];
    if (!look->variants.count)
        return skin_picture(skin, (Sprite)cel.sprite);
    return &look->variants.items[cel.variant].items[cel.frame].picture;
}
