#include "render/board/figure.h"

/* The first sprite offered that the skin has is kept. */
typedef struct {
    const Skin *skin;
    SokDirection facing;
    Figure figure;
    bool made;
} Choice;

static bool has(const Choice *choice, Sprite sprite)
{
    return picture_exists(skin_picture(choice->skin, sprite));
}

static void offer(Choice *choice, Sprite sprite, bool mirrored)
{
    if (choice->made || !has(choice, sprite))
        return;
    choice->figure = (Figure){.sprite = sprite, .mirrored = mirrored};
    choice->made = true;
}

static void offer_facing(Choice *choice, Sprite first, bool may_mirror)
{
    offer(choice, first + (unsigned)choice->facing, false);
    if (may_mirror && sok_direction_x(choice->facing))
        offer(choice, first + (unsigned)sok_direction_opposite(choice->facing), true);
}

Figure figure_of_player(const Skin *skin, SokDirection facing, Pose pose, bool on_goal)
{
    Choice choice = {.skin = skin, .facing = facing, .figure.sprite = SPRITE_PLAYER};
    /* A side that has been drawn for itself may not be the other's mirror image. */
    bool alike = !has(&choice, SPRITE_STAND_FACING + (unsigned)facing);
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
