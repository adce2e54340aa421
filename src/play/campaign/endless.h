/* Endless play and the daily puzzle. Their levels are made in the background and added to packs in
 * the player's folder, so that they are kept, listed and resumed like any others. */
#pragma once

#include "base/date.h"
#include "base/task.h"
#include "generator/rating.h"
#include "profile/library/library.h"

typedef int Series; /* a Difficulty, or SERIES_DAILY */
enum { NO_SERIES = -1, SERIES_DAILY = DIFFICULTY_COUNT };

Series endless_series_of(const Pack *pack);
bool pack_is_endless(const Pack *pack); /* the daily puzzles are not */
bool pack_is_daily(const Pack *pack);

Pack *endless_pack(Library *library, Series which); /* loaded; NULL if it has no level yet */

/* The pack with the next unsolved level. NULL if one must be made. */
Pack *endless_find(Library *library, Progress *progress, Series series, int *index);
bool endless_runs_out(const Pack *pack, int index); /* an endless pack has no level after this */

void endless_order(Tasks *tasks, Series series, Task **order); /* unless there is one already */
Task *endless_order_daily(Tasks *tasks, Date day);             /* the same on every machine */
const Entry *endless_order_level(const Task *task);            /* NULL until it is made */

/* For a player who is waiting. An order that is NULL or has not ended gives way to one that ends
 * within a second, with the hardest level so far if none has rated as asked. */
void endless_hurry(Tasks *tasks, Series series, Task **order);

/* Adds the level of an order that has ended to its pack, and returns the pack; NULL if no level
 * could be made. `trouble` is set then, and also if the pack must live in memory for this run. */
Pack *endless_deliver(Library *library, const Task *task, Error *trouble);
