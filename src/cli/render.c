#include "cli/render.h"

#include "cli/complain.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "render/board/board.h"
#include "render/board/box_homes.h"
#include "skin/load/skin_load.h"

enum { USUAL_TILE = 64, LARGEST_TILE = 1024, MOST_PIXELS = PICTURE_LIMIT * PICTURE_LIMIT };

static Status draw(const Call *call, const SokPosition *position, PlayerMotion stride, int tile)
{
    if ((int64_t)position->grid.width * position->grid.height * tile * tile > MOST_PIXELS)
        return complain(
            STATUS_WRONG,
            "the picture would be past the limit of %d × %d pixels; choose a smaller --tile",
            PICTURE_LIMIT, PICTURE_LIMIT);
    Error error;
    Skin *skin = skin_load(string_or(call->options[OPTION_SKIN], SKIN_DEFAULT), NULL, &error);
    if (!skin)
        return complain(STATUS_WRONG, "%s", error.message);
    for (int i = 0; i < skin->problems.count; i++)
        complain(STATUS_DONE, "%s", skin->problems.items[i]);
    Tiles *tiles = tiles_new(skin);
    SDL_Surface *image = board_image_of_stride(tiles, position, tile, stride, true);
    bool saved = picture_save_png(image, call->options[OPTION_OUTPUT], &error);
    SDL_FreeSurface(image);
    tiles_free(tiles);
    skin_free(skin);
    return saved ? STATUS_DONE : complain(STATUS_WRONG, "%s", error.message);
}

static Status draw_level(const Call *call, const Collection *collection, int index, char *letters,
                         int tile)
{
    SokLevel *level = level_or_complain(call, collection, index);
    Status status = STATUS_NO;
    SokPosition position;
    if (level && position_after_moves(level, letters, &position)) {
        SokDirection facing =
            string_is_empty(letters) ? SOK_DOWN : sok_move_direction(letters[strlen(letters) - 1]);
        int *homes = box_homes_after(&position, letters, letters ? (int)strlen(letters) : 0, false);
        status = draw(call, &position, (PlayerMotion){.facing = facing, .homes = homes}, tile);
        free(homes);
        sok_position_free(&position);
    }
    sok_level_free(level);
    return status;
}

Status command_render(const Call *call)
{
    if (!call->options[OPTION_OUTPUT])
        return complain(STATUS_WRONG, "render needs -o OUT.png");
    int tile = USUAL_TILE;
    char *letters = NULL;
    if (!option_int(call, OPTION_TILE, 1, LARGEST_TILE, &tile) || !option_moves(call, &letters))
        return STATUS_WRONG;
    Range range;
    Collection *collection = load_levels(call, &range);
    Status status = STATUS_WRONG;
    if (collection)
        status = draw_level(call, collection, range.first, letters, tile);
    collection_free(collection);
    free(letters);
    return status;
}
