#include "skin/workshop/line_profile.h"

#include "base/array.h"

#include <math.h>

enum { MOST_SAMPLES = 400, FULL = 255, CLEAR_DIFFERENCE = 64, BACKGROUND_TOLERANCE = 24 };

typedef struct {
    SDL_Surface *picture;
    bool by_rows;
} ScanLines;

static int line_count(ScanLines view)
{
    return view.by_rows ? view.picture->h : view.picture->w;
}

static int line_length(ScanLines view)
{
    return view.by_rows ? view.picture->w : view.picture->h;
}

/* Odd, so that it does not fall into step with the usual sizes of a tile. */
static int sample_step(ScanLines view)
{
    return (line_length(view) / MOST_SAMPLES) | 1;
}

/* What is transparent may hide any colour, and is made black. */
static Pixel sample(ScanLines view, int line, int along)
{
    Pixel pixel = *pixel_at(view.picture, view.by_rows ? along : line, view.by_rows ? line : along);
    return pixel.a ? pixel : (Pixel){0};
}

static int difference(Pixel a, Pixel b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) + abs(a.a - b.a);
}

/* By brightness and not by hue, which JPEG smears over a thin gutter. */
static double spread_of(ScanLines view, int line)
{
    double sum = 0, squares = 0;
    int count = 0;
    for (int along = 0; along < line_length(view); along += sample_step(view), count++) {
        Pixel pixel = sample(view, line, along);
        double tone = (0.3 * pixel.r + 0.59 * pixel.g + 0.11 * pixel.b + pixel.a) / (2 * FULL);
        sum += tone;
        squares += tone * tone;
    }
    return sqrt(fmax(0, squares / count - (sum / count) * (sum / count)));
}

/* The colour of the first line that has but one, as round sprites on magenta; or transparent. */
static Pixel background_of(ScanLines view)
{
    const double plain = 0.004;
    for (int line = 0; line < line_count(view); line++)
        if (spread_of(view, line) < plain)
            return sample(view, line, 0);
    return (Pixel){0};
}

static bool is_ink(Pixel pixel, Pixel background)
{
    return pixel.a && difference(pixel, background) > BACKGROUND_TOLERANCE;
}

static LineTraits traits_of(ScanLines view, int line, Pixel background)
{
    LineTraits sum = {0};
    int count = 0;
    for (int along = 0; along < line_length(view); along += sample_step(view), count++) {
        Pixel pixel = sample(view, line, along), before = sample(view, MAX(line - 1, 0), along);
        double edge = (double)MIN(difference(pixel, before), CLEAR_DIFFERENCE) / CLEAR_DIFFERENCE;
        sum.edge += edge;
        sum.ink += is_ink(pixel, background);
        if (is_ink(pixel, background) && is_ink(before, background))
            sum.join += 1 - edge;
    }
    return (LineTraits){.edge = sum.edge / count,
                        .join = sum.join / count,
                        .ink = sum.ink / count,
                        .spread = spread_of(view, line)};
}

static LineProfile profile_of(ScanLines view, Pixel background)
{
    int length = line_count(view);
    LineProfile profile = {.lines = NEW_ARRAY(LineTraits, length), .length = length};
    for (int line = 0; line < length; line++) {
        LineTraits traits = traits_of(view, line, background);
        profile.lines[line] = traits;
        profile.mean.edge += traits.edge / length;
        profile.mean.join += traits.join / length;
        profile.mean.ink += traits.ink / length;
        profile.mean.spread += traits.spread / length;
    }
    return profile;
}

void line_profiles_of(SDL_Surface *picture, LineProfile *columns, LineProfile *rows)
{
    ScanLines by_columns = {.picture = picture}, by_rows = {.picture = picture, .by_rows = true};
    Pixel background = background_of(by_columns);
    *columns = profile_of(by_columns, background);
    *rows = profile_of(by_rows, background);
}

/* The share of the variance in ink, or else in edges, that a line's place within the pitch accounts
 * for, less the share that chance would give. */
static double explained(const LineProfile *profile, int pitch, bool by_ink)
{
    const double least_variance = 1e-4;
    double total = 0, squares = 0, between = 0;
    for (int phase = 0; phase < pitch; phase++) {
        double sum = 0;
        int count = 0;
        /* The first line has none before it, so it stands out of any rhythm. */
        for (int line = phase + 1; line < profile->length; line += pitch, count++) {
            double value = by_ink ? profile->lines[line].ink : profile->lines[line].edge;
            sum += value;
            squares += value * value;
        }
        total += sum;
        between += sum * sum / count;
    }
    int count = profile->length - 1;
    double variance = (squares - total * total / count) / (count - 1);
    double left_over = (squares - between) / (count - pitch);
    return variance < least_variance ? 0 : 1 - left_over / variance;
}

double line_profile_rhythm(const LineProfile *profile, int pitch)
{
    if (profile->length < pitch + pitch / 2 + 2)
        return 0;
    return fmax(0, fmax(explained(profile, pitch, false), explained(profile, pitch, true)));
}
