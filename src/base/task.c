#include "base/task.h"

#include "base/system.h"

struct Task {
    const TaskType *type;
    void *work;
    void (*wake)(void);
    Thread *thread;
    atomic_bool dropped, ended;
};

static void run(void *argument)
{
    Task *task = argument;
    task->type->run(task->work, &task->dropped);
    task->ended = true;
    if (task->wake)
        task->wake();
}

Task *task_start(Tasks *tasks, const TaskType *type, void *work)
{
    Task *task = NEW(Task);
    *task = (Task){.type = type, .work = work, .wake = tasks->wake};
    task->thread = system_thread_start(run, task);
    if (!task->thread)
        run(task);
    ARRAY_PUSH(&tasks->list, task);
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
    for (int i = tasks->list.count - 1; i >= 0; i--) {
        if (!tasks->list.items[i]->dropped || !tasks->list.items[i]->ended)
            continue;
        task_free(tasks->list.items[i]);
        ARRAY_REMOVE(&tasks->list, i);
    }
}

void tasks_free(Tasks *tasks)
{
    for (int i = 0; i < tasks->list.count; i++)
        tasks->list.items[i]->dropped = true;
    for (int i = 0; i < tasks->list.count; i++)
        task_free(tasks->list.items[i]);
    ARRAY_FREE(&tasks->list);
}
