#include "core/level.h"
#include "edit/sketch.h"
#include "support/support.h"

static Sketch *room(void)
{
    Sketch *sketch = later(NEW(Sketch));
    sketch_clear(sketch);
    sketch_rectangle(sketch, area_between((Point){15, 13}, (Point){10, 10}), BRUSH_WALL);
    return sketch;
}

static const char *board_of(const Sketch *sketch)
{
    Area bounds = {0};
    sketch_bounds(sketch, &bounds);
    return later(sok_board_crop(later(sketch_rows(sketch, bounds))));
}

TEST(pieces_share_a_cell_with_goals_and_there_is_one_player)
{
    Sketch *sketch = room();
    sketch_line(sketch, (Point){11, 11}, (Point){13, 11}, BRUSH_GOAL);
    sketch_paint(sketch, (Point){12, 11}, BRUSH_BOX);
    sketch_paint(sketch, (Point){14, 12}, BRUSH_PLAYER);
    sketch_paint(sketch, (Point){11, 11}, BRUSH_PLAYER);
    assert_string_equal(board_of(sketch), "######\n#+*. #\n#    #\n######\n");
}

TEST(a_fill_stops_at_walls_and_the_board_grows_on_any_side)
{
    Sketch *sketch = room();
    sketch_fill(sketch, (Point){11, 11}, (Area){0, 0, 30, 30}, BRUSH_GOAL);
    sketch_paint(sketch, (Point){9, 9}, BRUSH_WALL);
    assert_string_equal(board_of(sketch), "#\n ######\n #....#\n #....#\n ######\n");
}
