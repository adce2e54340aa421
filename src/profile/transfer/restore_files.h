/* Merging a backup's files into the profile. One whose name is taken gets a number, as in
 * "yard 2.sok", and whatever in the backup pointed at it is changed to follow. */
#pragma once

#include "profile/store/update.h"
#include "profile/transfer/restored_items.h"

/* One player's part of a backup. */
typedef struct {
    Member *name, *settings; /* each may be NULL */
    Updates updates;
    int player; /* who takes it */
} RestoredPlayer;
typedef ARRAY(RestoredPlayer) RestoredPlayers;

/* It leaves the settings and the places to the caller, but changes the names in them. */
bool restore_files(Members *members, RestoredPlayers *players, RestoreReport *report, Error *error);
