#include "play/campaign/road.h"

#include "play/campaign/chapters.h"

#include <math.h>

/* From stop to stop the road is a Bézier curve, whose handles are `before` and `after`. */
typedef struct {
    MapPoint before, at, after;
} RoadStop;

/* clang-format off */
static const RoadStop stops[ALL_CHAPTERS] = {
    {.before = {.x =  290, .y = 800}, .at = {.x =  290, .y = 800}, .after = {.x =  480, .y = 730}},
    {.before = {.x =  500, .y = 860}, .at = {.x =  690, .y = 830}, .after = {.x =  900, .y = 797}},
    {.before = {.x =  960, .y = 760}, .at = {.x = 1170, .y = 830}, .after = {.x = 1520, .y = 900}},
    {.before = {.x = 1600, .y = 560}, .at = {.x = 1330, .y = 565}, .after = {.x = 1150, .y = 568}},
    {.before = {.x = 1080, .y = 520}, .at = {.x =  880, .y = 565}, .after = {.x =  700, .y = 605}},
    {.before = {.x =  680, .y = 560}, .at = {.x =  510, .y = 555}, .after = {.x =   40, .y = 590}},
    {.before = {.x =   40, .y = 330}, .at = {.x =  300, .y = 320}, .after = {.x =  520, .y = 312}},
    {.before = {.x =  540, .y = 235}, .at = {.x =  750, .y = 280}, .after = {.x =  960, .y = 325}},
    {.before = {.x = 1090, .y = 340}, .at = {.x = 1270, .y = 280}, .after = {.x = 1400, .y = 330}},
    {.before = {.x = 1480, .y = 345}, .at = {.x = 1655, .y = 335}, .after = {.x = 1655, .y = 335}},
};
/* clang-format on */

static MapPoint between(MapPoint from, MapPoint to, double part)
{
    return (MapPoint){.x = from.x + (to.x - from.x) * part, .y = from.y + (to.y - from.y) * part};
}

MapPoint road_at(double along)
{
    int leg = CLAMP((int)along, 0, ALL_CHAPTERS - 2);
    double part = CLAMP(along - leg, 0, 1);
    const RoadStop *from = &stops[leg], *to = &stops[leg + 1];
    MapPoint first = between(from->at, from->after, part);
    MapPoint middle = between(from->after, to->before, part);
    MapPoint last = between(to->before, to->at, part);
    return between(between(first, middle, part), between(middle, last, part), part);
}

int road_chapter_toward(int from, SokDirection direction)
{
    int best = NO_CHAPTER, dx = sok_direction_x(direction), dy = sok_direction_y(direction);
    double best_distance = INFINITY;
    for (int i = 0; i < ALL_CHAPTERS; i++) {
        double x = stops[i].at.x - stops[from].at.x, y = stops[i].at.y - stops[from].at.y;
        double ahead = x * dx + y * dy, aside = fabs(x * dy + y * dx);
        if (ahead > aside && ahead + aside < best_distance) {
            best = i;
            best_distance = ahead + aside;
        }
    }
    return best;
}
