#include "cli/commands.h"
#include "cli/complain.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "render/board/board.h"
#include "render/board/box_homes.h"
#include "skin/load/skin_load.h"

enum { USUAL_TILE = 64, LARGEST_TILE = 1024, MOST_PIXELS = PICTURE_LIMIT * PICTURE_LIMIT };

static Status draw(const Call *call, const SokPosition *position, PlayerMotion motion, int tile)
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
    SDL_Surface *image = board_image(tiles, position, tile, motion, true);
    bool saved = picture_save_png(image, call->options[OPTION_OUTPUT], &error);
    SDL_FreeSurface(image);
    tiles_free(tiles);
    skin_free(skin);
    return saved ? STATUS_DONE : complain(STATUS_WRONG, "%s", error.message);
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
    SokLevel *level = collection ? level_or_complain(call, collection, range.first) : NULL;
    Status status = collection ? STATUS_NO : STATUS_WRONG;
    SokPosition position;
    if (level && position_after_moves(level, letters, &position)) {
        int count = letters ? (int)strlen(letters) : 0;
        SokDirection facing = count ? sok_move_direction(letters[count - 1]) : SOK_DOWN;
        int *homes = box_homes_after(&position, letters, count, false);
        status = draw(call, &position, (PlayerMotion){.facing = facing, .homes = homes}, tile);
        free(homes);
        sok_position_free(&position);
    }
    sok_level_free(level);
    collection_free(collection);
    free(letters);
    return status;
}
