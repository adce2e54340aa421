/* Every margin and spacing is tried with every size of cell, across and down. A way to cut earns
 * evidence if the picture repeats at its pitch and little is drawn across its seams. It loses for
 * gutters that are not plain and for a remainder, and the habits of artists settle close calls. */
#include "skin/workshop/grid_guess.h"

#include "base/paths.h"
#include "skin/workshop/line_profile.h"

#include <ctype.h>
#include <math.h>

enum { LEAST_CELL = 8, LARGEST_CELL = 512, WIDEST_GUTTER = 16, LARGEST_LONE_TILE = 128 };

static const struct {
    double more_cells; /* an exponent: a double pitch has the same evidence, and must lose */
    double uncut;      /* stands in for the evidence along a side that is one cell long */
    double rough_gutter, any_gutter, remainder, drawn_remainder;
    double usual_size, round_size, named_size, square, slender;
    double enough, chance; /* evidence along each side that is cut, for a picture to be a sheet */
} weights = {.more_cells = 0.3,
             .uncut = 0.45,
             .rough_gutter = 0.6,
             .any_gutter = 0.02,
             .remainder = 0.15,
             .drawn_remainder = 0.3,
             .usual_size = 0.12,
             .round_size = 0.05,
             .named_size = 0.5,
             .square = 0.2,
             .slender = 0.4,
             .enough = 0.33,
             .chance = 0.07};

typedef struct {
    LineProfile profile;
    double rhythms[LARGEST_CELL + WIDEST_GUTTER + 1]; /* by pitch */
    int drawn_length;                                 /* up to the last line that is not plain */
    int widest_margin, widest_spacing;                /* that its plain lines allow */
    int named_cell;                                   /* or 0 */
} Side;

typedef struct {
    int cell, margin, spacing;
} Cut;

typedef struct {
    SheetGrid grid;
    double score;
} Candidate;

static int cell_count(const Side *side, Cut cut)
{
    SheetGrid grid = {.width = cut.cell, .margin = cut.margin, .spacing = cut.spacing};
    return sheet_grid_columns(grid, side->profile.length);
}

static double evidence(const Side *side, Cut cut)
{
    const double faint = 0.01;
    const LineProfile *profile = &side->profile;
    int pitch = cut.cell + cut.spacing, seams = cell_count(side, cut) - 1;
    double join = 0;
    for (int seam = 1; seam <= seams; seam++) {
        int start = cut.margin + seam * pitch;
        join += (profile->lines[start].join + profile->lines[start - cut.spacing].join) / 2;
    }
    double parted = (profile->mean.join - join / seams) / (profile->mean.join + faint);
    return (side->rhythms[pitch] + fmax(parted, 0)) / 2;
}

/* 0 if the lines are plain, and about 1 if they are like any others. */
static double roughness(const LineProfile *profile, int first, int count)
{
    const double faint = 0.001;
    double most = 0;
    for (int line = first; line < first + count; line++)
        most = MAX(most, profile->lines[line].spread);
    return most / (profile->mean.spread + faint);
}

static double misfit(const Side *side, Cut cut)
{
    const LineProfile *profile = &side->profile;
    int pitch = cut.cell + cut.spacing, count = cell_count(side, cut);
    double gutters = 0;
    for (int cell = 1; cell < count; cell++)
        gutters += roughness(profile, cut.margin + cell * pitch - cut.spacing, cut.spacing);
    double cost = weights.rough_gutter * (gutters / MAX(count - 1, 1));
    cost += weights.rough_gutter * roughness(profile, 0, cut.margin);
    cost += weights.any_gutter * ((cut.margin > 0) + (cut.spacing > 0));

    int end = cut.margin + count * pitch - cut.spacing, rest = profile->length - end;
    if (rest != cut.margin)
        cost += rest == cut.spacing ? weights.any_gutter : weights.remainder;
    return end < side->drawn_length ? cost + weights.drawn_remainder : cost;
}

static double metadata(const Side *side, int cell)
{
    static const int usual[] = {8, 16, 24, 32, 48, 64, 96, 128, 256};
    double bonus = cell % 4 == 0 || cell % 10 == 0 ? weights.round_size : 0;
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (cell == usual[i])
            bonus = weights.usual_size;
    return cell == side->named_cell ? bonus + weights.named_size : bonus;
}

static double score_of(const Side *side, Cut cut)
{
    int count = cell_count(side, cut);
    if (!count)
        return -INFINITY;
    double earned =
        count > 1 ? evidence(side, cut) * pow(count, weights.more_cells) : weights.uncut;
    return earned + metadata(side, cut.cell) - misfit(side, cut);
}

static double shape_bonus(int width, int height)
{
    double twice_as_long = MAX(width, height) / (2.0 * MIN(width, height));
    if (twice_as_long > 1)
        return -weights.slender * log2(twice_as_long);
    return width == height ? weights.square : 0;
}

static void try_gutters(const Side *across, const Side *down, Cut cut, Candidate *best)
{
    double widths[LARGEST_CELL + 1], heights[LARGEST_CELL + 1];
    int best_width = LEAST_CELL, best_height = LEAST_CELL;
    int largest = MIN(MAX(across->profile.length, down->profile.length), LARGEST_CELL);
    for (cut.cell = LEAST_CELL; cut.cell <= largest; cut.cell++) {
        widths[cut.cell] = score_of(across, cut);
        heights[cut.cell] = score_of(down, cut);
        if (widths[cut.cell] > widths[best_width])
            best_width = cut.cell;
        if (heights[cut.cell] > heights[best_height])
            best_height = cut.cell;
    }
    for (int cell = LEAST_CELL; cell <= largest; cell++) {
        const SDL_Point sizes[] = {
            {.x = cell, .y = cell}, {.x = cell, .y = best_height}, {.x = best_width, .y = cell}};
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            int width = sizes[i].x, height = sizes[i].y;
            double score = widths[width] + heights[height] + shape_bonus(width, height);
            SheetGrid grid = {
                .width = width, .height = height, .margin = cut.margin, .spacing = cut.spacing};
            if (score > best->score)
                *best = (Candidate){.grid = grid, .score = score};
        }
    }
}

/* As in "tiles_16x24.png" or "tiles-32px.png". That of the whole picture tells nothing. */
static SDL_Point size_in_name(const char *name, const SDL_Surface *picture)
{
    SDL_Point size = {0};
    for (const char *at = name; *at;) {
        if (!isdigit((unsigned char)*at)) {
            at++;
            continue;
        }
        char *end = NULL;
        long width = strtol(at, &end, 10), height = 0;
        if (slice_starts_with_nocase(slice_of(end), "px"))
            height = width;
        else if (slice_starts_with_nocase(slice_of(end), "x") && isdigit((unsigned char)end[1]))
            height = strtol(end + 1, &end, 10);
        bool is_cell = MIN(width, height) >= LEAST_CELL && width <= picture->w &&
                       height <= picture->h && (width < picture->w || height < picture->h);
        if (is_cell)
            size = (SDL_Point){.x = (int)width, .y = (int)height};
        at = end;
    }
    return size;
}

/* Tiles of terrain run into each other, but faint evidence at many seams is no accident. */
static bool is_convincing(const Side *side, int cell, SheetGrid grid)
{
    enum { FEW_CELLS = 3 };
    Cut cut = {.cell = cell, .margin = grid.margin, .spacing = grid.spacing};
    int count = cell_count(side, cut);
    if (count == 1 || cell == side->named_cell)
        return true;
    double needed = weights.chance + weights.enough * FEW_CELLS / MAX(count, FEW_CELLS);
    return evidence(side, cut) - misfit(side, cut) / count >= needed;
}

/* A lone tile of bricks or planks has a rhythm too, but it is square and its parts are few. */
static bool has_cells_enough(const SDL_Surface *picture, SheetGrid grid)
{
    enum { FEWEST_CELLS = 9, LEAST_SIZE = 16 };
    int cells = sheet_grid_columns(grid, picture->w) * sheet_grid_rows(grid, picture->h);
    if (picture->w != picture->h || picture->w > LARGEST_LONE_TILE)
        return cells > 1;
    return cells >= FEWEST_CELLS && grid.width == grid.height && grid.width >= LEAST_SIZE;
}

static void survey(Side *side)
{
    const double plain = 0.5;
    for (int pitch = LEAST_CELL; pitch < COUNT_OF(side->rhythms); pitch++)
        side->rhythms[pitch] = line_profile_rhythm(&side->profile, pitch);
    for (int line = 0, run = 0; line < side->profile.length; line++) {
        run = roughness(&side->profile, line, 1) < plain ? run + 1 : 0;
        if (!run)
            side->drawn_length = line + 1;
        if (run == line + 1)
            side->widest_margin = MIN(run, WIDEST_GUTTER);
        side->widest_spacing = CLAMP(run, side->widest_spacing, WIDEST_GUTTER);
    }
}

bool grid_guess(SDL_Surface *picture, const char *name, SheetGrid *grid)
{
    SDL_Point named = size_in_name(path_name(name), picture);
    Side across = {.named_cell = named.x}, down = {.named_cell = named.y};
    line_profiles_of(picture, &across.profile, &down.profile);
    survey(&across);
    survey(&down);
    Candidate best = {.grid = {.width = picture->w, .height = picture->h}, .score = -INFINITY};
    for (int margin = 0; margin <= MIN(across.widest_margin, down.widest_margin); margin++)
        for (int spacing = 0; spacing <= MAX(across.widest_spacing, down.widest_spacing); spacing++)
            try_gutters(&across, &down, (Cut){.margin = margin, .spacing = spacing}, &best);
    *grid = best.grid;
    /* Cells as wide as the picture is high are one row of squares, whatever is drawn across them.
     */
    if (grid->width == picture->h && picture->w > picture->h && !grid->margin && !named.y)
        grid->height = grid->width;
    bool is_sheet = has_cells_enough(picture, *grid) &&
                    is_convincing(&across, grid->width, *grid) &&
                    is_convincing(&down, grid->height, *grid);
    free(across.profile.lines);
    free(down.profile.lines);
    return is_sheet;
}
