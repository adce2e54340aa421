/* Every margin and spacing is tried with every size of cell, across and down. A way to cut earns
 * evidence if the picture repeats at its pitch and little is drawn across its seams. It loses for
 * gutters that are not plain and for a remainder, and the habits of artists settle close calls. */
#include "skin/workshop/grid_guess.h"

#include "base/paths.h"
#include "skin/workshop/line_profile.h"

#include <ctype.h>
#include <math.h>

enum { LEAST_CELL = 8, LARGEST_CELL = 512, WIDEST_GUTTER = 16, LARGEST_LONE_TILE = 128 };

/* An exponent: a double pitch has the same evidence as the true one, and must lose. */
static const double more_cells_power = 0.3;
/* Stands in for the evidence along an axis that is one cell long. */
static const double uncut_evidence = 0.45;
static const double rough_gutter_cost = 0.6, any_gutter_cost = 0.02;
static const double remainder_cost = 0.15, drawn_remainder_cost = 0.3;
static const double usual_size_bonus = 0.12, round_size_bonus = 0.05, named_size_bonus = 0.5;
static const double square_bonus = 0.2, slender_cost = 0.4;
/* Needed along each axis that is cut, for a picture to be a sheet. */
static const double enough_evidence = 0.33, chance_evidence = 0.07;

typedef struct {
    LineProfile profile;
    double rhythms[LARGEST_CELL + WIDEST_GUTTER + 1]; /* by pitch */
    int drawn_length;                                 /* up to the last line that is not plain */
    int widest_margin, widest_spacing;                /* that its plain lines allow */
    int named_cell;                                   /* or 0 */
} SheetAxis;

typedef struct {
    int cell, margin, spacing;
} AxisCut;

typedef struct {
    SheetGrid grid;
    double score;
} ScoredGrid;

static int cell_count(const SheetAxis *axis, AxisCut cut)
{
    SheetGrid grid = {.width = cut.cell, .margin = cut.margin, .spacing = cut.spacing};
    return sheet_grid_columns(grid, axis->profile.length);
}

static double evidence(const SheetAxis *axis, AxisCut cut)
{
    const double faint = 0.01;
    const LineProfile *profile = &axis->profile;
    int pitch = cut.cell + cut.spacing, seams = cell_count(axis, cut) - 1;
    double join = 0;
    for (int seam = 1; seam <= seams; seam++) {
        int start = cut.margin + seam * pitch;
        join += (profile->lines[start].join + profile->lines[start - cut.spacing].join) / 2;
    }
    double parted = (profile->mean.join - join / seams) / (profile->mean.join + faint);
    return (axis->rhythms[pitch] + fmax(parted, 0)) / 2;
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

static double misfit(const SheetAxis *axis, AxisCut cut)
{
    const LineProfile *profile = &axis->profile;
    int pitch = cut.cell + cut.spacing, count = cell_count(axis, cut);
    double gutters = 0;
    for (int cell = 1; cell < count; cell++)
        gutters += roughness(profile, cut.margin + cell * pitch - cut.spacing, cut.spacing);
    double cost = rough_gutter_cost * (gutters / MAX(count - 1, 1));
    cost += rough_gutter_cost * roughness(profile, 0, cut.margin);
    cost += any_gutter_cost * ((cut.margin > 0) + (cut.spacing > 0));

    int end = cut.margin + count * pitch - cut.spacing, rest = profile->length - end;
    if (rest != cut.margin)
        cost += rest == cut.spacing ? any_gutter_cost : remainder_cost;
    return end < axis->drawn_length ? cost + drawn_remainder_cost : cost;
}

static double size_bonus(const SheetAxis *axis, int cell)
{
    static const int usual[] = {8, 16, 24, 32, 48, 64, 96, 128, 256};
    double bonus = cell % 4 == 0 || cell % 10 == 0 ? round_size_bonus : 0;
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (cell == usual[i])
            bonus = usual_size_bonus;
    return cell == axis->named_cell ? bonus + named_size_bonus : bonus;
}

static double score_of(const SheetAxis *axis, AxisCut cut)
{
    int count = cell_count(axis, cut);
    if (!count)
        return -INFINITY;
    double earned = count > 1 ? evidence(axis, cut) * pow(count, more_cells_power) : uncut_evidence;
    return earned + size_bonus(axis, cut.cell) - misfit(axis, cut);
}

static double shape_bonus(int width, int height)
{
    double twice_as_long = MAX(width, height) / (2.0 * MIN(width, height));
    if (twice_as_long > 1)
        return -slender_cost * log2(twice_as_long);
    return width == height ? square_bonus : 0;
}

static void try_gutters(const SheetAxis *across, const SheetAxis *down, AxisCut cut,
                        ScoredGrid *best)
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
                *best = (ScoredGrid){.grid = grid, .score = score};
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
static bool is_convincing(const SheetAxis *axis, int cell, SheetGrid grid)
{
    enum { FEW_CELLS = 3 };
    AxisCut cut = {.cell = cell, .margin = grid.margin, .spacing = grid.spacing};
    int count = cell_count(axis, cut);
    if (count == 1 || cell == axis->named_cell)
        return true;
    double needed = chance_evidence + enough_evidence * FEW_CELLS / MAX(count, FEW_CELLS);
    return evidence(axis, cut) - misfit(axis, cut) / count >= needed;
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

static void survey(SheetAxis *axis)
{
    const double plain = 0.5;
    for (int pitch = LEAST_CELL; pitch < COUNT_OF(axis->rhythms); pitch++)
        axis->rhythms[pitch] = line_profile_rhythm(&axis->profile, pitch);
    for (int line = 0, run = 0; line < axis->profile.length; line++) {
        run = roughness(&axis->profile, line, 1) < plain ? run + 1 : 0;
        if (!run)
            axis->drawn_length = line + 1;
        if (run == line + 1)
            axis->widest_margin = MIN(run, WIDEST_GUTTER);
        axis->widest_spacing = CLAMP(run, axis->widest_spacing, WIDEST_GUTTER);
    }
}

bool grid_guess(SDL_Surface *picture, const char *name, SheetGrid *grid)
{
    SDL_Point named = size_in_name(path_name(name), picture);
    SheetAxis across = {.named_cell = named.x}, down = {.named_cell = named.y};
    line_profiles_of(picture, &across.profile, &down.profile);
    survey(&across);
    survey(&down);
    ScoredGrid best = {.grid = {.width = picture->w, .height = picture->h}, .score = -INFINITY};
    for (int margin = 0; margin <= MIN(across.widest_margin, down.widest_margin); margin++)
        for (int spacing = 0; spacing <= MAX(across.widest_spacing, down.widest_spacing); spacing++)
            try_gutters(&across, &down, (AxisCut){.margin = margin, .spacing = spacing}, &best);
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
