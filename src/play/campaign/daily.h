/* What the player has made of the daily puzzles. Their pack, which may be NULL, has the days that
 * he has begun, each with its date for a title. */
#pragma once

#include "base/date.h"
#include "profile/library/library.h"

#define DAILY_FILE "daily-puzzles.sok"

bool daily_is_pack_id(const char *id);

typedef struct {
    int index; /* in the pack; -1 if it was never begun */
    Standing standing;
    int stars;
} DailyResult;

DailyResult daily_result(const Pack *pack, Progress *progress, Date day);

/* From 1 on Monday to 7 on Sunday. A day that was begun is graded by the puzzle that it has. */
int daily_grade(const Entry *begun, Date day);

/* Solved days in a row, up to today, or to yesterday while today's is still to do. A missed day can
 * be made up later. */
int daily_streak(const Pack *pack, Progress *progress, Date today);

/* A solved day in a few lines for a friend, which give nothing of the solution away. */
Label daily_result_text(const Pack *pack, Progress *progress, int index, Date today);
Label daily_streak_text(int streak);
