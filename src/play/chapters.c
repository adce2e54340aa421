#include "play/chapters.h"

static const Chapter chapters[CHAPTER_COUNT] = {
    {.pack_id = SHIPPED_PREFIX "01-first-steps.sok", .world = "world-orchard"},
    {.pack_id = SHIPPED_PREFIX "02-two-of-a-kind.sok", .world = "world-dock"},
    {.pack_id = SHIPPED_PREFIX "03-corridors.sok", .world = "world-library"},
    {.pack_id = SHIPPED_PREFIX "04-going-round.sok", .world = "world-garden"},
    {.pack_id = SHIPPED_PREFIX "05-parking.sok", .world = "world-depot"},
    {.pack_id = SHIPPED_PREFIX "06-goal-order.sok", .world = "world-greenhouse"},
    {.pack_id = SHIPPED_PREFIX "07-leaving-home.sok", .world = "world-oasis"},
    {.pack_id = SHIPPED_PREFIX "08-tight-spaces.sok", .world = "world-ice-house"},
    {.pack_id = SHIPPED_PREFIX "09-master-class.sok", .world = "world-observatory"},
};

const Chapter *chapter_at(int index)
{
    return &chapters[index];
}

int chapter_of(const char *pack_id)
{
    for (int i = 0; i < CHAPTER_COUNT; i++)
        if (string_equals(pack_id, chapters[i].pack_id))
            return i;
    return NO_CHAPTER;
}

const char *chapter_world_for(const char *pack_id)
{
    int chapter = pack_id ? chapter_of(pack_id) : 0;
    if (chapter == NO_CHAPTER)
        chapter = (int)(string_hash(pack_id) % CHAPTER_COUNT);
    return chapters[chapter].world;
}
