#include "render/board/figure.h"

/* The first sprite offered that the skin has is kept. */
typedef struct {
    const Skin *skin;
    SokDirection facing;
    Figure figure; /* the plain player, until then */
} PoseChoice;

static void offer(PoseChoice *choice, Sprite sprite, bool mirrored)
{
    if (choice->figure.sprite == SPRITE_PLAYER && skin_has(choice->skin, sprite))
        choice->figure = (Figure){.sprite = sprite, .mirrored = mirrored};
}

static void offer_facing(PoseChoice *choice, Sprite first, bool may_mirror)
{
    offer(choice, first + (unsigned)choice->facing, false);
    if (may_mirror && sok_direction_x(choice->facing))
        offer(choice, first + (unsigned)sok_direction_opposite(choice->facing), true);
}

Figure figure_of_player(const Skin *skin, SokDirection facing, Pose pose, bool on_goal)
{
    PoseChoice choice = {.skin = skin, .facing = facing, .figure.sprite = SPRITE_PLAYER};
    /* A side that has been drawn for itself may not be the other's mirror image. */
    bool alike = !skin_has(skin, SPRITE_STAND_FACING + (unsigned)facing);
    bool moving = pose != POSE_STAND && pose != POSE_CHEER;
    if (pose == POSE_CHEER)
        offer(&choice, SPRITE_CHEER, false);
    if (pose == POSE_PUSH) {
        offer_facing(&choice, SPRITE_PUSH_FACING, alike);
        offer(&choice, SPRITE_PUSH, false);
    }
    if (moving)
        offer_facing(&choice, SPRITE_WALK_FACING, true);
    if (pose == POSE_WALK_1)
        offer_facing(&choice, SPRITE_WALK_1_FACING, alike);
    if (pose == POSE_WALK_2)
        offer_facing(&choice, SPRITE_WALK_2_FACING, alike);
    if (moving)
        offer(&choice, SPRITE_WALK, false);
    if (on_goal) {
        offer_facing(&choice, SPRITE_ON_GOAL_FACING, alike);
        offer(&choice, SPRITE_PLAYER_ON_GOAL, false);
    }
    offer_facing(&choice, SPRITE_STAND_FACING, true);
    return choice.figure;
}
