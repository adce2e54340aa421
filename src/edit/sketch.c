#include "edit/sketch.h"

#include "base/text.h"
#include "core/level.h"

static const Area sheet = {.right = SOK_GRID_LIMIT - 1, .bottom = SOK_GRID_LIMIT - 1};

Area area_between(Point a, Point b)
{
    return (Area){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

Area area_join(Area a, Area b)
{
    return (Area){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                  MAX(a.bottom, b.bottom)};
}

Area area_widen(Area area, int margin)
{
    return (Area){MAX(area.left - margin, 0), MAX(area.top - margin, 0),
                  MIN(area.right + margin, sheet.right), MIN(area.bottom + margin, sheet.bottom)};
}

bool area_holds(Area area, Point point)
{
    return point.x >= area.left && point.x <= area.right && point.y >= area.top &&
           point.y <= area.bottom;
}

Point area_centre(Area area)
{
    return (Point){(area.left + area.right) / 2, (area.top + area.bottom) / 2};
}

void sketch_clear(Sketch *sketch)
{
    memset(sketch->cells, ' ', sizeof sketch->cells);
}

bool sketch_bounds(const Sketch *sketch, Area *area)
{
    bool any = false;
    for (int y = 0; y < SOK_GRID_LIMIT; y++) {
        for (int x = 0; x < SOK_GRID_LIMIT; x++) {
            if (sketch->cells[y][x] == ' ')
                continue;
            Area cell = {x, y, x, y};
            *area = any ? area_join(*area, cell) : cell;
            any = true;
        }
    }
    return any;
}

char *sketch_rows(const Sketch *sketch, Area area)
{
    Text rows = {0};
    int width = area.right - area.left + 1;
    for (int y = area.top; y <= area.bottom; y++) {
        text_add_bytes(&rows, &sketch->cells[y][area.left], (size_t)width);
        text_add_char(&rows, '\n');
    }
    return text_take(&rows);
}

static void remove_player(Sketch *sketch)
{
    for (const char *player = "@+"; *player; player++) {
        char *cell;
        while ((cell = memchr(sketch->cells, *player, sizeof sketch->cells)))
            *cell = *player == '+' ? '.' : ' ';
    }
}

void sketch_paint(Sketch *sketch, Point point, Brush brush)
{
    /* What each brush makes of each of these symbols. */
    static const char symbols[] = "# .$*@+";
    static const char *const results[BRUSH_COUNT] = {
        [BRUSH_WALL] = "#######", [BRUSH_FLOOR] = "       ",  [BRUSH_GOAL] = "...**++",
        [BRUSH_BOX] = "$$*$*$*",  [BRUSH_PLAYER] = "@@+@+@+",
    };
    if (!area_holds(sheet, point))
        return;
    if (brush == BRUSH_PLAYER)
        remove_player(sketch);
    char *cell = &sketch->cells[point.y][point.x];
    *cell = results[brush][strchr(symbols, *cell) - symbols];
}

/* length × step / steps, to the nearest whole number. */
static int share_of(int length, int step, int steps)
{
    return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
}

void sketch_line(Sketch *sketch, Point from, Point to, Brush brush)
{
    int dx = to.x - from.x, dy = to.y - from.y, steps = MAX(MAX(abs(dx), abs(dy)), 1);
    for (int step = 0; step <= steps; step++)
        sketch_paint(
            sketch, (Point){from.x + share_of(dx, step, steps), from.y + share_of(dy, step, steps)},
            brush);
}

void sketch_rectangle(Sketch *sketch, Area area, Brush brush)
{
    if (brush == BRUSH_PLAYER)
        area = (Area){area.right, area.bottom, area.right, area.bottom};
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (brush != BRUSH_WALL || !area_holds(area_widen(area, -1), (Point){x, y}))
                sketch_paint(sketch, (Point){x, y}, brush);
}

void sketch_fill(Sketch *sketch, Point point, Area within, Brush brush)
{
    char replaced = sketch->cells[point.y][point.x];
    sketch_paint(sketch, point, brush);
    if (brush == BRUSH_PLAYER || sketch->cells[point.y][point.x] == replaced)
        return;
    ARRAY(Point) edge = {0};
    ARRAY_PUSH(&edge, point);
    while (edge.count) {
        Point from = ARRAY_LAST(&edge);
        edge.count--;
        SOK_EACH_DIRECTION (direction) {
            Point next = {from.x + sok_direction_x(direction), from.y + sok_direction_y(direction)};
            if (!area_holds(within, next) || sketch->cells[next.y][next.x] != replaced)
                continue;
            sketch_paint(sketch, next, brush);
            ARRAY_PUSH(&edge, next);
        }
    }
    ARRAY_FREE(&edge);
}

Area sketch_stamp(Sketch *sketch, const char *rows, Point centre)
{
    SokCensus census = sok_board_census(rows);
    int width = CLAMP(census.width, 1, SOK_GRID_LIMIT);
    int height = CLAMP(census.height, 1, SOK_GRID_LIMIT);
    int left = CLAMP(centre.x - (width - 1) / 2, 0, SOK_GRID_LIMIT - width);
    int top = CLAMP(centre.y - (height - 1) / 2, 0, SOK_GRID_LIMIT - height);
    if (census.players)
        remove_player(sketch);
    Slice rest = slice_of(rows), row;
    for (int y = 0; y < height && slice_next_line(&rest, &row); y++)
        for (int x = 0; x < MIN((int)row.length, width); x++)
            if (row.data[x] != ' ')
                sketch->cells[top + y][left + x] = row.data[x];
    return (Area){left, top, left + width - 1, top + height - 1};
}
