#include "ui/task.h"

#include "base/system.h"

#include <SDL.h>

struct Task {
    const TaskType *type;
    void *work;
    Thread *thread;
    atomic_bool dropped, ended;
};

static void run(void *argument)
{
    Task *task = argument;
    task->type->run(task->work, &task->dropped);
    task->ended = true;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

Task *task_start(Tasks *tasks, const TaskType *type, void *work)
{
    Task *task = NEW(Task);
    *task = (Task){type, work};
    task->thread = system_thread_start(run, task);
    if (!task->thread)
        run(task);
    ARRAY_PUSH(tasks, task);
    return task;
}

void *task_result(const Task *task)
{
    return task && task->ended ? task->work : NULL;
}

void task_drop(Task **task)
{
    if (*task)
        (*task)->dropped = true;
    *task = NULL;
}

static void task_free(Task *task)
{
    system_thread_join(task->thread);
    task->type->clear(task->work);
    free(task->work);
    free(task);
}

void tasks_sweep(Tasks *tasks)
{
    for (int i = tasks->count - 1; i >= 0; i--) {
        if (!tasks->items[i]->dropped || !tasks->items[i]->ended)
            continue;
        task_free(tasks->items[i]);
        ARRAY_REMOVE(tasks, i);
    }
}

void tasks_free(Tasks *tasks)
{
    for (int i = 0; i < tasks->count; i++)
        tasks->items[i]->dropped = true;
    for (int i = 0; i < tasks->count; i++)
        task_free(tasks->items[i]);
    ARRAY_FREE(tasks);
}
