/* Where a file keeps what it says of each board. No one gap can tell; the two ends of the file do.
 *
 *     HABIT_SOK       HABIT_ABOVE       HABIT_BELOW
 *     ; One           Title: One        #####
 *     #####           Solution: R       #@$.#
 *     #@$.#           #####             #####
 *     #####           #@$.#             ; One
 *     Author: Ann     #####
 */
#pragma once

#include "base/array.h"
#include "formats/gap.h"

typedef enum { HABIT_SOK, HABIT_ABOVE, HABIT_BELOW } Habit;

typedef ARRAY(Lines) Gaps; /* one before each board, and one after the last */

typedef struct {
    Habit habit;
    int boards; /* that follow it: Boxman may have added some after them, in its own way */
    int paragraphs_above; /* each board, for HABIT_ABOVE */
} Layout;

Layout habit_of(const Gaps *gaps);
