/* The cards of the roles: the main six, or all of them. */
#pragma once

#include "ui/kit/list.h"
#include "ui/screens/workshop/workbench.h"

typedef struct {
    List list;
    bool shows_all;
} RoleCards;

/* Cuts the room that it needs off the top of `side`. */
void role_cards_frame(RoleCards *cards, Workbench *bench, App *app, Rect *side);
