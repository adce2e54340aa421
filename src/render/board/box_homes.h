/* For the cell of each box, the cell where that box began. A box takes its variant from its home,
 * so it looks the same wherever it goes. The caller frees the array. */
#pragma once

#include "core/position.h"

/* `position` is where the moves led. `reverse` says that they were played backward. */
int *box_homes_after(const SokPosition *position, const char *letters, int count, bool reverse);

/* Does or undoes one move. Either way, `after` is the position that follows it. */
void box_homes_follow(int *homes, const SokPosition *after, char letter, bool reverse);
