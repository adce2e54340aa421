#include "ui/screens/workshop/live_board.h"

#include "render/board/backdrop.h"
#include "render/board/board.h"

static const char sample[] = " ######\n"
                             "##  . #\n"
                             "# @$ *#\n"
                             "#  # ##\n"
                             "###### \n";

/* The player shows the pose that is being chosen. */
static PlayerMotion stride_for(Sprite sprite)
{
    static const struct {
        Sprite first;
        Pose pose;
    } facing_poses[] = {
        {.first = SPRITE_STAND_FACING, .pose = POSE_STAND},
        {.first = SPRITE_WALK_1_FACING, .pose = POSE_WALK_1},
        {.first = SPRITE_WALK_2_FACING, .pose = POSE_WALK_2},
        {.first = SPRITE_WALK_FACING, .pose = POSE_WALK_1},
        {.first = SPRITE_PUSH_FACING, .pose = POSE_PUSH},
    };
    for (int i = 0; i < COUNT_OF(facing_poses); i++) {
        int way = (int)sprite - (int)facing_poses[i].first;
        if (way >= 0 && way < SOK_DIRECTION_COUNT)
            return (PlayerMotion){.facing = (SokDirection)way, .pose = facing_poses[i].pose};
    }
    if (sprite == SPRITE_WALK || sprite == SPRITE_PUSH)
        return (PlayerMotion){.facing = SOK_RIGHT,
                              .pose = sprite == SPRITE_WALK ? POSE_WALK_1 : POSE_PUSH};
    return (PlayerMotion){.facing = SOK_DOWN,
                          .pose = sprite == SPRITE_CHEER ? POSE_CHEER : POSE_STAND};
}

typedef struct {
    const Skin *skin;
    SDL_Rect room;
} Scenery;

static SDL_Surface *paint_scenery(void *context)
{
    const Scenery *scenery = context;
    SDL_Surface *image = pixels_new(scenery->room.w, scenery->room.h);
    backdrop_paint(scenery->skin, image);
    return image;
}

void live_board_draw(LiveBoard *board, const Workbench *bench, App *app, Rect area)
{
    Canvas *canvas = &app->canvas;
    if (canvas->dry || !bench->draft)
        return;
    if (!board->tiles)
        board->tiles = tiles_new(bench->draft);
    canvas_fill(canvas, area, ROUNDING, bench->draft->colors[COLOR_BACKGROUND]);
    canvas_outline(canvas, area, ROUNDING, 1, app->ui.colors[COLOR_BUTTON]);
    area = inset(area, 4, 4);
    SDL_Rect room = canvas_pixels(canvas, area);
    canvas_image(canvas, bench->draft_key, area, paint_scenery,
                 &(Scenery){.skin = bench->draft, .room = room});

    SokPosition position = sok_position_from_text(sample);
    Placement placement = board_fit(board->tiles, &position.grid, room, room.h / 20);
    Target target = {.renderer = canvas->renderer, .clock = &app->motion.clock};
    canvas_clip(canvas, &area);
    board_draw_ground(board->tiles, target, &placement, &position.grid);
    board_draw_pieces(board->tiles, &placement, &position, stride_for(role_at(bench->role).sprite));
    canvas_clip(canvas, NULL);
    sok_position_free(&position);
}

void live_board_free(LiveBoard *board)
{
    tiles_free(board->tiles);
    *board = (LiveBoard){0};
}
