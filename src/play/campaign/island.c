#include "play/campaign/island.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CLOSE_UP_SPAN = 520, CLOSE_UP_RISE = 75 };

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

IslandScene island_frame_change(IslandScene scene, int chapter, MapPoint change)
{
    enum { MARGIN = 55, BUILDING_REACH = 105, BUILDING_HEIGHT = 185 };
    static const double shape = 1.4;
    MapPoint stop = road_at(chapter);
    double left = fmin(change.x - MARGIN, stop.x - BUILDING_REACH);
    double right = fmax(change.x + MARGIN, stop.x + BUILDING_REACH);
    double top = fmin(change.y - MARGIN, stop.y - BUILDING_HEIGHT);
    double bottom = fmax(change.y + MARGIN, stop.y);
    scene.middle = (MapPoint){(left + right) / 2, (top + bottom) / 2};
    scene.span = fmax(right - left, (bottom - top) * shape);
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

static bool is_in_scene(Slice *line, const IslandScene *scene, bool *is_light)
{
    *is_light = false;
    for (int tag[3]; take_tag(line, "<!--in", tag, COUNT_OF(tag));) {
        int count = tag[0] >= 0 && tag[0] < ALL_CHAPTERS ? scene->solved[tag[0]] : scene->dusk;
        *is_light |= tag[0] == ALL_CHAPTERS;
        if (count < tag[1] || count > tag[2])
            return false;
    }
    return !slice_starts_with_nocase(*line, "<!--") && !slice_starts_with_nocase(*line, "<svg");
}

/* Squaring deepens the colours, where a dark veil would turn them grey. Red lends to blue, so that
 * sand turns violet. */
static unsigned moonlit(unsigned long channel, double darkest, double range)
{
    double level = (double)(channel & 0xFF) / 0xFF;
    return (unsigned)(darkest + range * level * level);
}

static void add_moonlit(Text *shapes, Slice line)
{
    enum { COLOR_LENGTH = sizeof "#rrggbb" - 1 };
    for (const char *hash; (hash = memchr(line.data, '#', line.length));) {
        size_t before = (size_t)(hash - line.data);
        unsigned long rgb = strtoul(hash + 1, NULL, 16);
        text_add_bytes(shapes, line.data, before);
        text_add_format(shapes, "#%02x%02x%02x", moonlit(rgb >> 16, 8, 105),
                        moonlit(rgb >> 8, 16, 118),
                        moonlit(((rgb >> 16) + (rgb & 0xFF)) / 2, 52, 150));
        line = slice_from(line, MIN(before + COLOR_LENGTH, line.length));
    }
    text_add_bytes(shapes, line.data, line.length);
}

char *island_shapes(Slice map, const IslandScene *scene)
{
    Text shapes = {0};
    for (Slice line; slice_next_line(&map, &line);) {
        bool is_light;
        if (!is_in_scene(&line, scene, &is_light))
            continue;
        if (scene->dusk && !is_light)
            add_moonlit(&shapes, line);
        else
            text_add_bytes(&shapes, line.data, line.length);
    }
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
