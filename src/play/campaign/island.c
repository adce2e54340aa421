#include "play/campaign/island.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CLOSE_UP_SPAN = 520, CLOSE_UP_RISE = 60 };

IslandScene island_scene(const CampaignTally *tally)
{
    IslandScene scene = {.middle = {MAP_WIDTH / 2.0, MAP_HEIGHT / 2.0}, .span = MAP_WIDTH};
    for (int i = 0; i < ALL_CHAPTERS; i++)
        scene.solved[i] = tally->chapters[i].solved;
    if (tally->chapter_count <= SECRET_CHAPTER)
        scene.solved[SECRET_CHAPTER] = -1;
    return scene;
}

IslandScene island_close_up(IslandScene scene, int chapter)
{
    scene.middle = road_at(chapter);
    scene.middle.y -= CLOSE_UP_RISE;
    scene.span = CLOSE_UP_SPAN;
    return scene;
}

/* Takes a comment that opens in the given way off the front of a line, and reads its numbers. */
static bool take_tag(Slice *line, const char *opening, int numbers[], int count)
{
    if (!slice_starts_with_nocase(*line, opening))
        return false;
    char *next = (char *)line->data + strlen(opening);
    for (int i = 0; i < count; i++)
        numbers[i] = (int)strtol(next, &next, 10);
    *line = slice_from(*line, MIN((size_t)(next - line->data) + strlen("-->"), line->length));
    return true;
}

MapPoint island_change_at(Slice map, int chapter, int nth)
{
    int tag[4];
    for (Slice line; slice_next_line(&map, &line);)
        if (take_tag(&line, "<!--at", tag, COUNT_OF(tag)) && tag[0] == chapter && tag[1] == nth)
            return (MapPoint){tag[2], tag[3]};
    return road_at(chapter);
}

static bool is_in_scene(Slice *line, const IslandScene *scene)
{
    for (int tag[3]; take_tag(line, "<!--in", tag, COUNT_OF(tag));) {
        int count = tag[0] >= 0 && tag[0] < ALL_CHAPTERS ? scene->solved[tag[0]] : scene->dusk;
        if (count < tag[1] || count > tag[2])
            return false;
    }
    return !slice_starts_with_nocase(*line, "<!--") && !slice_starts_with_nocase(*line, "<svg");
}

char *island_shapes(Slice map, const IslandScene *scene)
{
    Text shapes = {0};
    for (Slice line; slice_next_line(&map, &line);)
        if (is_in_scene(&line, scene))
            text_add_bytes(&shapes, line.data, line.length);
    return text_take(&shapes);
}

char *island_svg(const char *shapes, const IslandScene *scene, int width, int height)
{
    double tall = scene->span * height / width;
    return string_format("<svg width=\"%d\" height=\"%d\" preserveAspectRatio=\"none\" "
                         "viewBox=\"%ld %ld %ld %ld\">%s",
                         width, height, lround(scene->middle.x - scene->span / 2),
                         lround(scene->middle.y - tall / 2), lround(scene->span), lround(tall),
                         shapes);
}
