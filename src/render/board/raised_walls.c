/* Each pixel is tinted by its distance from the wall's edge, which depends on the three cells that
 * touch its quarter: the one beside it, the one beyond it (above or below) and the diagonal one.
 *
 *     +------+    a dark outline, with a light bevel inside it
 *     |      |    the top, as the skin drew it
 *     |======|    the front face, darkened, wherever no wall lies below */
#include "render/board/raised_walls.h"

#include "base/array.h"

#include <math.h>

/* In tiles. */
static const double face_top = 0.75, outline_width = 0.03, bevel_width = 0.05, corner_radius = 0.11;
static const double shadow_down = 0.26, shadow_right = 0.16;
static const double far_away = 1e6;

static Uint8 toward(Uint8 value, double target, double amount)
{
    return (Uint8)lrint(value + (target - value) * amount);
}

/* Positive lightens and negative darkens, both a little warmly. */
static void tint(Pixel *pixel, double amount)
{
    if (amount == 0)
        return;
    pixel->r = toward(pixel->r, amount > 0 ? 255 : 14, fabs(amount));
    pixel->g = toward(pixel->g, amount > 0 ? 244 : 8, fabs(amount));
    pixel->b = toward(pixel->b, amount > 0 ? 228 : 20, fabs(amount));
}

/* How much of a pixel at this distance from an edge lies within width of it. */
static double within(double distance, double width)
{
    return CLAMP(width + 0.5 - distance, 0, 1);
}

/* From a point in one quarter of the cell to the wall's edge. Negative outside a rounded corner. */
static double edge_distance(double dx, double dy, bool beside, bool beyond, bool diagonal,
                            double radius)
{
    if (beside && beyond)
        return diagonal ? far_away : hypot(dx, MAX(dy, 0));
    if (beside || beyond)
        return beside ? dy : dx;
    return dx < radius && dy < radius ? radius - hypot(radius - dx, radius - dy) : MIN(dx, dy);
}

void raised_wall_draw(SDL_Surface *wall, int walls_around, bool smooth)
{
    double size = wall->w, face = round(size * face_top),
           radius = smooth ? size * corner_radius : 0;
    double outline = smooth ? size * outline_width : 1,
           bevel = outline + (smooth ? size * bevel_width : 1);
    for (int y = 0; y < wall->h; y++) {
        for (int x = 0; x < wall->w; x++) {
            int side = 2 * x < wall->w ? -1 : 1, end = 2 * y < wall->h ? -1 : 1;
            bool beside = walls_around & around(side, 0), beyond = walls_around & around(0, end),
                 diagonal = walls_around & around(side, end);
            if (beside && beyond && diagonal)
                continue;
            double dx = side < 0 ? x + 0.5 : size - x - 0.5,
                   dy = end < 0 ? y + 0.5 : size - y - 0.5;
            double to_edge = edge_distance(dx, dy, beside, beyond, diagonal, radius);
            double to_top_edge =
                end < 0 ? to_edge
                        : edge_distance(dx, face - y - 0.5, beside, beyond, diagonal, radius);
            Pixel *pixel = pixel_at(wall, x, y);
            bool has_face = end > 0 && !beyond;
            double on_face = has_face ? within(to_top_edge, 0) : 0;
            bool meets_face = has_face && (beside || face - y < dx); /* where there is no outline */
            double slope = smooth ? 0.2 * CLAMP((y - face) / (size - face), 0, 1) : 0;
            bool is_inner_corner = end > 0 && beside && beyond && y >= face;
            if (on_face < 1)
                tint(pixel, 0.26 * within(to_top_edge, meets_face ? bevel - outline : bevel));
            tint(pixel, -on_face * (0.36 + slope));
            tint(pixel, -0.62 * within(is_inner_corner ? dx : to_edge, outline));
            pixel->a = (Uint8)lrint(pixel->a * (1 - within(to_edge, 0)));
        }
    }
}

static double fade(double fraction, bool smooth)
{
    double left = MAX(1 - fraction, 0);
    return smooth ? left * left * (3 - 2 * left) : fraction < 0.55 ? 0.7 : 0;
}

void raised_wall_shadow(SDL_Surface *ground, int walls_around, bool smooth)
{
    bool above = walls_around & around(0, -1), left = walls_around & around(-1, 0),
         corner = walls_around & around(-1, -1);
    double size = ground->w;
    for (int y = 0; y < ground->h; y++) {
        for (int x = 0; x < ground->w; x++) {
            double down = (y + 0.5) / size / shadow_down, right = (x + 0.5) / size / shadow_right;
            if (down > 1 && right > 1)
                break;
            /* The light comes from the upper left, so a shadow begins a little way along its wall.
             */
            double from_above =
                fade(down, smooth) * (corner || left || !smooth ? 1 : 1 - fade(right, smooth));
            double from_left =
                fade(right, smooth) * (corner || above || !smooth ? 1 : 1 - fade(down, smooth));
            double depth = MAX(above ? from_above : 0, left ? from_left : 0);
            if (corner && !above && !left)
                depth = smooth ? fade(down, true) * fade(right, true)
                               : MIN(fade(down, false), fade(right, false));
            Pixel *pixel = pixel_at(ground, x, y);
            *pixel = pixel_over((Pixel){.r = 24, .g = 12, .b = 20, .a = (Uint8)lrint(84 * depth)},
                                *pixel);
        }
    }
}
