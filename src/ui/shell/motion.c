#include "ui/shell/motion.h"

#include <math.h>

enum { MILLISECONDS = 1000 };
static const double seconds_before_rest = 4;

double motion_seconds(const Motion *motion)
{
    return motion->seconds;
}

void motion_next_frame(Motion *motion, double after_seconds)
{
    int64_t change = motion->clock.milliseconds + (int64_t)ceil(after_seconds * MILLISECONDS);
    motion->clock.next_change = MIN(motion->clock.next_change, change);
}

void motion_stir(Motion *motion, double now)
{
    motion->rests_at = now + seconds_before_rest;
}

void motion_advance(Motion *motion, double now, bool focused, bool reduced)
{
    if (motion->running)
        motion->seconds += MAX(MIN(now, motion->rests_at) - motion->read_at, 0);
    if (reduced)
        motion->seconds = 0;
    /* To open the window, or to come back to it, is to act. */
    if (!focused || motion->read_at == 0)
        motion_stir(motion, now);
    motion->read_at = now;
    motion->running = focused && !reduced && now < motion->rests_at;
    motion->clock.milliseconds = (int64_t)(motion->seconds * MILLISECONDS);
}

void motion_begin_frame(Motion *motion)
{
    motion->clock.next_change = CLOCK_NEVER;
}

double motion_due(const Motion *motion)
{
    if (!motion->running || motion->clock.next_change == CLOCK_NEVER)
        return INFINITY;
    int64_t wait = motion->clock.next_change - motion->clock.milliseconds;
    double due = motion->read_at + (double)wait / MILLISECONDS;
    return due < motion->rests_at ? due : INFINITY;
}
