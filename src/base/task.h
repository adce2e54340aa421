/* Work on another thread. Its owner is woken when it ends, and never waits for it. */
#pragma once

#include "base/array.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    void (*run)(void *work, const atomic_bool *cancel);
    void (*clear)(void *work); /* frees what the work owns */
} TaskType;

typedef struct Task Task;
typedef struct {
    ARRAY(Task *) list;
    void (*wake)(void); /* called on a task's thread when it ends; may be NULL */
} Tasks;

/* Takes work from NEW(), which must own everything that it refers to. If the system has no thread
 * to give, the work is done before this returns, so it must end without being cancelled. */
Task *task_start(Tasks *tasks, const TaskType *type, void *work);
void *task_result(const Task *task); /* the work once it has ended; NULL before, and for NULL */
void task_drop(Task **task);         /* cancels it if need be, and sets the pointer to NULL */

void tasks_sweep(Tasks *tasks); /* frees the dropped tasks that have ended */
void tasks_free(Tasks *tasks);  /* cancels them all, and waits */
