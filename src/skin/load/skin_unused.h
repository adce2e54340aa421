/* Tells a skin's maker which of its files were passed over. */
#pragma once

#include "skin/load/skin_files.h"

void skin_note_near_misses(
    const SkinFiles *files);                   /* such as box_on_goal.png; these are problems */
void skin_list_unused(const SkinFiles *files); /* as remarks, a few for each folder */
